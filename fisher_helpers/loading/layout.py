"""Find the header and the samples among the rows of a text file or a sheet."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Set
from statistics import mode

import numpy as np
import pandas as pd

from .errors import TableError
from .grid import NO_NUMBER, Grid, is_word, read_column, resembles_number, tidy

type Rows = Iterable[tuple[int, list]]  # each with its number in the file
HEAD_ROWS = 100  # the layout is judged on this many rows
MODEL_ROWS = 12  # the last of them show what a row of data looks like
_CLOSING_ROWS = 6  # room for a total, and for rows such as SD and Max below it
_TOTAL = re.compile(
    r"(?i)((grand )?totals?|sum|averages?|avg|mean|median|[合总]计|平?均值?)[:：]?|source:.*|# .*"
)
_REMARK = re.compile(r"# |\D+(: |：)")  # such as "Source: the market"


class Layout:
    """For new rows, the header has the most `known` names, and every row below it is data."""

    def __init__(self, head: dict[int, list[str]], known: Set[str], separator: str = "") -> None:
        matches = {n: len(known & set(map(tidy, row))) for n, row in head.items() if known}
        top = max((n for n in matches if matches[n]), key=matches.__getitem__, default=0)
        rows = [row for n, row in head.items() if n > top and (known or any(row[1:]))]
        if len(rows) < (1 if known else 2):
            raise TableError("It has no rows of numbers divided into columns.")
        model = rows[len(rows) // 2 :][-MODEL_ROWS:]
        self.width = width = mode(sorted(map(_filled, model), reverse=True))  # a tie: the wider
        self.n_cells = n_cells = max(width, mode(map(len, model)))  # with empty cells at the end
        self.start = top + 1 if known else _first_data_row(head, model, width)
        above = [n for n in head if n < self.start and any(head[n])]
        # Titles, group names and (units) have fewer different names than the header has.
        names = {n: len({c for c in head[n] if c and c[0] not in "(["}) for n in above}
        named = [n for n in above if names[n] > width / 2 or _filled(head[n]) == width]
        top = top or max(named, key=lambda n: (len(head[n]) == n_cells, names[n], n), default=0)
        header = head.get(top, [])
        if header and len(header) == width - 1 and separator != "," and "." not in model[0][0]:
            header = ["", *header]  # R gives its row names no heading
        if header and (len(header) < width or _filled(header) > n_cells):
            if separator != " " and top == self.start - 1 and header[0][:1] != "#":
                cause = f"Its header names {len(header)} columns, but its rows have {n_cells}."
                raise TableError(f"{cause} Decimal commas need semicolons. In R, use write.csv.")
            header, top = [], 0  # it is a title
        self.header, self.titles, self.is_new = header, [n for n in above if n != top], bool(known)

    def gather(self, rows: Rows, decimal: str = ".") -> Grid:
        """Pass over blank rows and remarks, and refuse any other row of the wrong length."""
        cells, numbers, remarks, n = [], array("q"), [], self.n_cells
        for number, row in (pair for pair in rows if pair[0] >= self.start):
            if len(row) != n or row[self.width - 1] == "":
                row = list(map(tidy, row))
                if self._is_no_sample(row):
                    remarks += [number] if any(row) else []
                    continue
                if 0 < len(row) < self.width or _filled(row) > n:
                    advice = "Correct it. If it is a remark, start it with # and a space."
                    raise TableError(f"Row {number} has {len(row)} cells, and not {n}. {advice}")
                row = (row + [""] * n)[:n]
            cells += row
            numbers.append(number)
        columns = (np.array(cells[j::n], dtype=object) for j in range(n))
        grid = self.trim(columns, np.array(numbers), decimal)
        grid.note("a remark", remarks, "row ")
        return grid

    def _is_no_sample(self, row: list[str]) -> bool:
        if self.is_new:  # a new row stays even if it is all gaps
            return row in ([], [""]) and self.n_cells > 1
        is_lone_text = not any(row[1:]) and not re.match(r"[-+−.]*\d", "".join(row))
        return is_lone_text or bool(_REMARK.match(row[0] + " "))

    def trim(self, cells: Iterable[np.ndarray], rows: np.ndarray, decimal: str) -> Grid:
        """Read the columns, without margins, closing totals or a header that looks like data."""
        columns, start, end = [read_column(column, decimal) for column in cells], 0, len(rows)
        header = (self.header + [""] * len(columns))[: len(columns)]
        if not self.is_new:
            for edge in (0, -1):
                while not header[edge] and pd.isna(columns[edge]).all():
                    del header[edge], columns[edge]
            end = next((i for i in range(1, end)[-_CLOSING_ROWS:] if _is_total(columns, i)), end)
            if not self.header and _starts_with_header([column[:end] for column in columns]):
                header, start = ["" if pd.isna(c[0]) else c[0] for c in columns], 1
        if end - start < len(rows):
            columns = [read_column(column[start:end], decimal) for column in columns]
        grid = Grid(columns, header, rows[start:end])
        grid.note("above the data", self.titles, "row ")
        grid.note("taken for the header", rows[:start], "row ")
        grid.note("from a total or a source onwards", rows[end:], "row ")
        return grid


def _filled(row: list[str]) -> int:
    """The row's length, without the empty cells at its end."""
    return next((i for i in range(len(row), 0, -1) if row[i - 1]), 0)


def _first_data_row(head: dict[int, list[str]], model: list[list[str]], width: int) -> int:
    """Data has numbers where the model rows do, and fills its last cell, often with a class."""
    numeric = [j for j in range(width)[:50] if _balance(r[j] for r in model if j < len(r)) > 0]
    last = {n: row[width - 1] for n, row in head.items() if len(row) >= width and row[width - 1]}

    def is_data(n: int) -> bool:
        n_uses = min(list(last.values()).count(last.get(n, "")), 2)
        balance = _balance(head[n][j] for j in numeric if j < len(head[n]))
        return n_uses + balance > 0 and not head[n][0].startswith("# ")

    full = next(filter(is_data, last), min(head))  # rows just above it may lack their last cell
    top = max((n for n in head if n < full and not is_data(n)), default=0)
    return min(n for n in head if n > top)


def _balance(cells: Iterable[str]) -> int:
    """How many more numbers than words there are."""
    return sum(1 if resembles_number(c) else -1 for c in cells if c.strip() not in NO_NUMBER)


def _is_total(columns: list[np.ndarray], i: int) -> bool:
    """It has a word such as Total, and no word that comes again, as a class would."""
    text = [column for column in columns if is_word(column[i])]
    return any(_TOTAL.fullmatch(c[i]) for c in text) and all((c == c[i]).sum() == 1 for c in text)


def _starts_with_header(columns: list[np.ndarray]) -> bool:
    """Recognise the 0, 1, 2 that pandas writes, and wavelengths with a word above the classes."""
    numbers = [c[0] for c in columns if not isinstance(c[0], str) and pd.notna(c[0])]
    if len(numbers) > 2 and numbers == list(range(len(numbers))):
        return len(numbers) > 9 or any(column.dtype.kind == "f" for column in columns)
    sizes = [list(Counter(c[pd.notna(c)]).values()) for c in columns if is_word(c[0])]
    is_new = all(n[0] == 1 for n in sizes) and any(min(n[1:], default=0) > 1 for n in sizes)
    return is_new and sorted(numbers) in (numbers, numbers[::-1])
