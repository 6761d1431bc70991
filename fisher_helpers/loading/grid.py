"""The grid that every reader fills. A cell holds a number, a word, or NaN for nothing."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pandas as pd

from .errors import TableError, listing

type Column = str | int
BLANKS = {"", "?", "nan", "NaN", "#N/A"}
# "NA" and "None" can name a class, so they mean "missing" only among numbers.
NO_NUMBER = BLANKS | {"NA", "N/A", "n/a", "na", "None", "null", "NULL", "NAN", "-", "--", "."}
NO_NUMBER |= {"#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"}
LABEL_NAME = re.compile(r"(^|[._])(y|gnd|class|classes|group|species)$|label|target", re.I)
# What a person would take for a number, such as 1,5 or $1,200 or 12%.
_DIGITS = r"(\d+|\d{1,3}([.,'\s]\d{3})+|(?=[.,]\d))([.,．]\d*)?(e[-+]?\d+)?|inf(inity)?"
resembles_number = re.compile(rf"[-+−($€£¥ ]*({_DIGITS})[-)%$€£¥\s]*", re.I).fullmatch


class Grid:
    """Named columns. `rows` holds the file's own row numbers, and `notes` go into the summary."""

    def __init__(self, columns: list, headings: list, rows: np.ndarray) -> None:
        self.headings: dict[str, str] = {}  # each column's name, and what the file calls it
        for number, heading in enumerate(map(tidy, headings), 1):
            name = heading or f"column {number}"
            self.headings[f"{name} (column {number})" if name in self.headings else name] = heading
        self.names, self.rows = list(self.headings), rows
        self.columns: dict[str, np.ndarray] = dict(zip(self.names, columns, strict=True))
        self.notes: list[str] = []
        self.variables: set[str] = set()  # the names in a .mat that choose no single column
        self.label_vector = ""  # in a .mat, it is never a feature
        self.is_turned = False  # whether a .mat has a sample in each column

    def find(self, column: Column) -> str:
        n = len(self.names)
        if isinstance(column, str) and tidy(column) in self.headings:
            return tidy(column)
        if np.issubdtype(type(column), np.integer) and -n <= int(column) < n:
            return self.names[int(column)]
        known = f"The names are {listing(self.names)}, and the indices run from 0 to {n - 1}."
        raise TableError(f"It has no column {column!r}. {known}")

    def find_all(self, columns: list[Column]) -> list[str]:
        return [self.find(column) for column in columns if column not in self.variables]

    def describe(self, name: str) -> str:
        place = f"column {self.names.index(name) + 1} of {len(self.names)}"
        return f"{listing([name])!r} ({place})" if self.headings[name] else place

    def note(self, why: str, items: Sequence | np.ndarray, kind: str = "") -> None:
        if len(items):
            self.notes.append(f"Left out ({why}): {kind}{listing(list(items))}")

    def bad_cell(self, name: str, cell: object, cause: str) -> TableError:
        place = f"row {self.rows[np.argmax(self.columns[name] == cell)]}"
        return TableError(f"In {place}, {self.describe(name)} has {listing([cell])!r} {cause}")


def tidy(cell: object) -> str:
    """The cell as text, without the differences that a reader cannot see."""
    text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
    return unicodedata.normalize("NFC", " ".join(text.replace("\0", "").split()))


def is_word(cell: object) -> bool:
    return isinstance(cell, str) and cell not in NO_NUMBER


def read_column(cells: np.ndarray, decimal: str = ".") -> np.ndarray:
    """The column as numbers or truth values. It has the dtype `object` only if it holds text."""
    if cells.dtype.kind in "biuf":
        return cells
    with suppress(ValueError, TypeError):
        if decimal == "." and (numbers := pd.to_numeric(cells)).dtype != object:
            return numbers
    codes, distinct = pd.factorize(cells, use_na_sentinel=False)
    values = np.array([_read_cell(cell, decimal) for cell in distinct.tolist()], dtype=object)
    is_text = np.array([isinstance(value, str) for value in values], dtype=bool)
    if any(map(is_word, values)) or (is_text.any() and pd.isna(values[~is_text]).all()):
        return values[codes]
    values[is_text] = np.nan
    return np.array(values.tolist())[codes]


def _read_cell(cell: object, decimal: str) -> float | str:
    text = tidy(cell)
    # Python reads 1_2 as 12. And where commas are decimal marks, 1.234 may be over a thousand.
    if "_" not in text and not (decimal == "," and "." in text and isinstance(cell, str)):
        with suppress(ValueError):
            return float(text.replace(decimal, ".").replace("．", ".").replace("−", "-"))
    return np.nan if text in BLANKS else {"true": True, "false": False}.get(text.lower(), text)
