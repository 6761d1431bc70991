"""Sort the columns of a grid into y, X and what is left out."""

import re

import numpy as np
import pandas as pd

from .errors import MAX_LABEL_TEXT, TableError, check_limit, check_shape, listing
from .grid import LABEL_NAME, NO_NUMBER, Column, Grid, is_word, resembles_number, tidy

type Levels = dict[str, list[str]]  # each feature's column, with its words if it holds text
MAX_CLASSES = 1000
MAX_FRACTIONAL_CLASSES = 10  # such as 0.5 and 1.5
MAX_UNASKED_CLASSES = 30  # more different numbers than this may as well be ages or pixels
MAX_UNASKED_GAPS = 0.2  # a last column that is emptier than this may be one for remarks
_ID_NAME = re.compile(  # but "leaf number" is a feature, and NO in capitals is a gas
    r"[a-z]I[dD]$|(\b|_)[Nn][or]\.?$|[编序学工考]号|(?i:(\b|_)(id(\b|_)|code$)|nummer$|^(#|index|"
    r"row(.?names)?|unnamed: 0|((code|row|sample|serial|student|patient).*)?num(ber)?)$)"
)
_AGES_AND_YEARS = {*range(3, 100), *range(1800, 2100)}


def choose_label(grid: Grid, label: Column | None, kept: list[str]) -> tuple[str, list[str]]:
    """The label's column, and all the columns that could be the label."""
    faults = {name: _fault(grid.columns[name]) for name in kept}
    filled = [name for name in kept if faults[name] != "it is empty"] or grid.names
    candidates = [name for name in kept if not faults[name]]
    try:
        name = filled[-1] if label is None else grid.find(label)
        fault, cells = faults.get(name, "it is in drop="), grid.columns[name]
        if not fault and label is None and not LABEL_NAME.search(name):
            if len(candidates) > 1 and pd.isna(cells).mean() > MAX_UNASKED_GAPS:
                fault = f"it is empty in {pd.isna(cells).sum()} of {len(cells)} rows"
            elif cells.dtype != object and (n := len(pd.unique(cells))) > MAX_UNASKED_CLASSES:
                fault = f"its {n} different numbers look like measurements"
        if fault:
            raise TableError(f"The label is not taken from {grid.describe(name)}, because {fault}.")
    except TableError as error:
        choice = f" Pass label= one of {listing([repr(name) for name in candidates])}."
        raise TableError(f"{error}{choice if candidates else ''}", candidates) from None
    return name, candidates


def _fault(cells: np.ndarray) -> str:
    """Why the column cannot be the label, if it cannot."""
    glance = {x for x in cells[:16].tolist() if isinstance(x, float) and x % 1 > 0}
    if len(glance) > MAX_FRACTIONAL_CLASSES:  # this saves going through most measurements
        return "it holds many different fractions"
    classes, n_rows = pd.unique(cells), int(pd.notna(cells).sum())
    classes = classes[pd.notna(classes)]
    most = min(MAX_CLASSES, (n_rows + 1) // 2)  # two rows for each class, on average
    if _has_fractions(classes):
        most = min(MAX_FRACTIONAL_CLASSES, n_rows // 4)
    if len(classes) > max(most, 2):
        return f"it has {len(classes)} different values in {n_rows} rows"
    return {0: "it is empty", 1: "it has only one class"}.get(len(classes), "")


def take_labels(grid: Grid, name: str) -> np.ndarray:
    """The labels as bools, ints, floats or text. Rows without one leave the grid."""
    gaps = pd.isna(grid.columns[name])
    if gaps.any():
        grid.note(f"no label, {gaps.sum()} of {len(gaps)} rows", grid.rows[gaps], "row ")
        grid.rows, grid.columns = grid.rows[~gaps], {n: c[~gaps] for n, c in grid.columns.items()}
    y = grid.columns[name].copy()
    if y.dtype != object:
        fits_int = y.dtype != bool and not _has_fractions(y) and abs(y).max() < 2**63
        return y.astype(np.int64) if fits_int else y
    codes, classes = pd.factorize(y)
    words = [value for value in classes if isinstance(value, str)]
    # Classes such as 1, 2 and "other" are fine, but a single word among numbers is a slip.
    if len(words) == 1 and len(classes) > 2 and (y == words[0]).sum() == 1:
        raise grid.bad_cell(name, words[0], "where a number belongs. Correct that cell.")
    texts = [tidy(value) for value in classes]
    check_limit(max(map(len, texts)), MAX_LABEL_TEXT // len(y), "letters in a label", "Shorten it.")
    return np.array(texts)[codes]


def _has_fractions(cells: np.ndarray) -> bool:
    return cells.dtype.kind == "f" and bool((cells > np.floor(cells)).any())


def choose_features(grid: Grid, label: str, kept: list[str], asked: list[str]) -> Levels:
    """Identifiers, text and empty columns are left out, unless the caller asked for them."""
    if label in asked:
        raise TableError(f"The label is {grid.describe(label)}. Take it out of features=.")
    chosen = set(asked or kept).intersection(kept) - {label, grid.label_vector}
    grid.note("not chosen", [name for name in grid.names if name not in chosen and name != label])
    left_out: dict[str, list[str]] = {}
    levels: Levels = {}
    for name in (name for name in asked or kept if name in chosen):
        column = grid.columns[name]
        if not asked and (why := _why_no_feature(grid, name)):
            left_out.setdefault(why, []).append(name)
        elif _holds_text(column):
            levels[name] = sorted({tidy(word) for word in pd.unique(column) if pd.notna(word)})
            grid.notes.append(f"0/1 indicators for {name}: the level left out is {levels[name][0]}")
        else:
            levels[name] = []
    for why, names in left_out.items():
        grid.note(why, names)
    if not feature_names(levels):
        raise TableError(". ".join(["It has no features", *grid.notes, "Name some in features=."]))
    return levels


def _why_no_feature(grid: Grid, name: str) -> str:
    column = grid.columns[name]
    if pd.isna(column[0]) and pd.isna(column).all():
        return "" if grid.variables else "empty"
    if column.dtype.kind not in "iuf" or _has_fractions(column[:9]) or _has_fractions(column):
        return "text" if _holds_text(column) else ""
    return "an identifier, unless named in features=" if _is_identifier(grid, name) else ""


def _holds_text(column: np.ndarray) -> bool:
    """Otherwise its words are slips, or numbers such as $1,200."""
    cells = column[pd.notna(column)][:1000] if column.dtype == object else []
    return sum(isinstance(c, str) and not resembles_number(c) for c in cells) > len(cells) / 2


def _is_identifier(grid: Grid, name: str) -> bool:
    numbers, heading, is_first = grid.columns[name], grid.headings[name], name == grid.names[0]
    if _ID_NAME.search(heading) or (is_first and not heading and grid.headings[grid.names[1]]):
        return True
    if len(numbers) < 5 or len(grid.names) == 2:  # then 1, 2, 3 may well be a made-up feature
        return False
    if numbers[0] in (0, 1) and numbers[1] == numbers[0] + 1 and (np.diff(numbers) == 1).all():
        return True
    if is_first and len(numbers) >= 10 and np.mean(np.diff(np.sort(numbers)) == 1) > 0.75:
        return np.nanmin(numbers) not in _AGES_AND_YEARS
    others = (column[0] for column in list(grid.columns.values())[1:] if column.dtype != object)
    return is_first and not heading and np.nanmedian(numbers) >= 100_000 > max(others, default=0)


def feature_names(levels: Levels) -> list[str]:
    """Text has a 0/1 indicator for each level but the first, which the others imply."""
    coded = {name: [f"{name} = {word}" for word in words[1:]] for name, words in levels.items()}
    return [new for name in levels for new in (coded[name] if levels[name] else [name])]


def take_features(grid: Grid, levels: Levels) -> np.ndarray:
    check_shape(len(grid.rows), len(feature_names(levels)), "Name less text in features=.")
    columns = []
    for name, words in levels.items():
        column = grid.columns[name]
        if not words and column.dtype == object:
            if word := next(filter(is_word, column), ""):
                raise grid.bad_cell(name, word, "where a number belongs. Correct it, or use drop=.")
            column = pd.to_numeric(column, errors="coerce")
        columns += _indicators(grid, name, words) if words else [column]
    return np.array(columns, dtype=float).T


def _indicators(grid: Grid, name: str, levels: list[str]) -> list[np.ndarray]:
    codes, cells = pd.factorize(grid.columns[name])
    places = {word: place for place, word in enumerate(levels)}
    if unseen := [cell for cell in cells if tidy(cell) not in places and cell not in NO_NUMBER]:
        raise grid.bad_cell(name, unseen[0], f"but the table has only {listing(levels)}.")
    found = np.array([*(places.get(tidy(cell), -1) for cell in cells), -1])[codes]  # -1 is a gap
    return [np.where(found < 0, np.nan, found == place) for place in range(1, len(levels))]
