"""The grid of cells that every reader returns, and where it lies among titles and headers."""

import re
from dataclasses import dataclass, field
from statistics import mode

import numpy as np
import pandas as pd

from .cells import NO_NUMBER, is_number, resembles_number, tidy
from .errors import TableError, listing

HEAD_ROWS = 400
_TOTAL = re.compile(r"((grand )?totals?|sum|合计|总计)[:：]?", re.IGNORECASE)


@dataclass
class Grid:
    cells: pd.DataFrame  # indexed by the file's own row numbers; NaN where a cell is empty
    names: list[str]  # "" where the file gives none
    notes: list[str] = field(default_factory=list)
    row_word: str = "row"
    decimal: str = "."
    n_label_variables: int = 0  # final columns that may be the label but are never features


@dataclass
class Layout:
    start: int  # index of the first row of data
    header: int | None
    width: int


def filled_width(row: list[str]) -> int:
    return next((i for i in range(len(row), 0, -1) if row[i - 1]), 0)


def find_layout(head: list[list[str]]) -> Layout:
    """Find the header and the data in a file's first rows, taking the later ones as the model."""
    filled = [row for row in head if sum(map(bool, row)) > 1]
    model = filled[len(filled) // 2 :]
    width = mode(sorted(map(filled_width, model), reverse=True) or [0])
    model = [row for row in model if len(row) >= width]
    numeric = [j for j in range(width) if _balance([row[j] for row in model]) > 0]
    if not numeric:
        raise TableError("it has no rows of numbers divided into columns.")

    def balance(row: list[str]) -> int:
        return _balance([row[j] for j in numeric if j < len(row)])

    full_rows = (i for i, row in enumerate(head) if filled_width(row) >= width)
    start = next((i for i in full_rows if balance(head[i]) >= 0 and not _is_remark(head[i])), 0)
    if _has_numbers_for_names(head[start][:width], head[start + 1 :]):
        return Layout(start + 1, start, width)
    while start and balance(head[start - 1]) > 0 and not _is_remark(head[start - 1]):
        start -= 1  # data too, though its last cells are empty
    # Titles, group names and units have fewer different words than the header has.
    n_names = [len({cell for cell in row if cell and cell[0] not in "(["}) for row in head[:start]]
    above = [i for i in range(start) if n_names[i] > width / 2 or filled_width(head[i]) == width]
    header = max(above, key=lambda i: (len(head[i]) == width, n_names[i], i), default=None)
    return Layout(start, header, width)


def _balance(cells: list[str]) -> int:
    """How many more numbers than words there are."""
    return sum(1 if resembles_number(cell) else -1 for cell in cells if cell not in NO_NUMBER)


def _is_remark(row: list[str]) -> bool:
    return bool(row) and row[0].startswith("#") and row[0] not in NO_NUMBER


def _has_numbers_for_names(row: list[str], below: list[list[str]]) -> bool:
    """Recognise a header of years or wavelengths, or the 0, 1, 2 that pandas writes."""
    numbers = np.array([float(cell) for cell in row if re.fullmatch(r"\d+(\.\d+)?", cell)])
    if len(numbers) < 2 or abs(np.sign(np.diff(numbers)).sum()) < len(numbers) - 1:
        return False
    fractions_below = any(re.search(r"[.,]\d", cell) for other in below for cell in other)
    stands_out = len(numbers) >= 10 or (fractions_below and not (numbers % 1).any())
    counts_columns = np.array_equal(numbers, np.arange(len(numbers)))
    if len(numbers) == sum(map(bool, row)):
        return stands_out and counts_columns and len(numbers) > 2
    words = [(j, cell) for j, cell in enumerate(row) if cell and not resembles_number(cell)]
    is_class = any(other[j : j + 1] == [word] for j, word in words for other in below)
    return stands_out and (counts_columns or len(numbers) > 2) and bool(words) and not is_class


def trimmed_grid(cells: pd.DataFrame, head: list[list[str]], layout: Layout, row_word: str) -> Grid:
    """Name the columns, and drop blank margins, blank rows, remarks and a closing total."""
    names = [] if layout.header is None else [tidy(cell) for cell in head[layout.header]]
    names = (names + [""] * cells.shape[1])[: cells.shape[1]]
    filled = cells.notna().to_numpy()
    used = np.flatnonzero(filled.any(axis=0) | [bool(name) for name in names])
    span = slice(used[0], used[-1] + 1)
    cells, names, filled = cells.iloc[:, span], names[span], filled[:, span]

    skipped = [i + 1 for i in range(layout.start) if i != layout.header and any(head[i])]
    keep = filled[:, 1:].any(axis=1)
    for i in np.flatnonzero(filled[:, 0] & ~keep):
        first = cells.iat[i, 0]
        keep[i] = is_number(first) or (len(names) == 2 and bool(tidy(first)))
        if not keep[i] and tidy(first):
            skipped.append(cells.index[i])
    for last in np.flatnonzero(keep)[-1:]:
        for j, cell in enumerate(cells.iloc[last]):
            is_total = isinstance(cell, str) and _TOTAL.fullmatch(cell.strip())
            if is_total and (cells.iloc[:, j] == cell).sum() == 1:
                keep[last] = False
                skipped.append(cells.index[last])
    notes = [f"Left out (title, remark or total): {row_word} {listing(skipped)}"] if skipped else []
    return Grid(cells if keep.all() else cells[keep], names, notes, row_word)
