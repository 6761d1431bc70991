"""Read a CSV file or a workbook as text, and write a CSV file that a spreadsheet can open."""

import csv
import io
import re
import unicodedata
import zipfile
from dataclasses import dataclass
from pathlib import Path

from bs4 import UnicodeDammit
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from ...loading.errors import TableError, check_limit, reading
from ...loading.excel import inspect_workbook
from .headings import columns_called, likeness

type Rows = list[list[str]]
SEPARATORS = ",;\t|"
MAX_BYTES = 20_000_000
HEAD_ROWS = 20  # a title may stand above the headings
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Where Excel expects semicolons, it starts a new cell after each one.
FORMULA_START = re.compile("(^|;)(?=[-=+@－＝＋＠])")
INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\ufeff]")


@dataclass
class Spreadsheet:
    path: Path
    rows: Rows  # every row, as it was saved
    top: int  # the index of the row of headings
    separator: str

    @property
    def headings(self) -> list[str]:
        return self.rows[self.top]

    def records(self) -> dict[int, list[str]]:
        """The filled rows below the headings, by their numbers in a spreadsheet."""
        below = enumerate(self.rows[self.top + 1 :], start=self.top + 2)
        return {n: row for n, row in below if any(map(tidy, row)) and row != self.headings}

    def column(self, name: str) -> int:
        found = columns_called(name, self.headings)
        if not found:
            raise ValueError(f"{self.path} has no column {name}. Add it, or correct its heading.")
        if len(found) > 1:
            raise self.ambiguity(name, found)
        return found[0]

    def ambiguity(self, name: str, columns: list[int]) -> ValueError:
        first, second = (shorten(tidy(self.headings[j])) for j in columns[:2])
        return ValueError(
            f'In {self.path}, "{first}" and "{second}" could both be the column {name}. '
            "Rename the one that is not."
        )


def read_spreadsheet(path: Path, names: list[str]) -> Spreadsheet:
    """Of all the ways to read the file, take the one whose headings are most like `names`."""
    try:
        check_limit(path.stat().st_size, MAX_BYTES, "bytes")
        content = path.read_bytes()
        if not content:
            raise TableError("It is empty.")
        if content.startswith(WORKBOOK_SIGNATURES):
            return _read_workbook(path, names)
        return _read_text(path, content, names)
    except TableError as error:
        raise ValueError(f"{path} cannot be read. {error}") from None


def _read_text(path: Path, content: bytes, names: list[str]) -> Spreadsheet:
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "gb2312", "cp1252"])
    text = decoded.unicode_markup or ""
    readings = [_with_headings(path, _split(text, s), s, names) for s in SEPARATORS]
    best = max(readings, key=lambda sheet: likeness(sheet.headings, names))
    # An open quotation mark takes in the rest of the file, even a line that is added to it.
    if _split(f"{text}\nend", best.separator)[-1] != ["end"]:
        raise TableError(f"A quotation mark in row {len(best.rows)} is not closed.")
    return best


def _split(text: str, separator: str) -> Rows:
    usual_limit = csv.field_size_limit(MAX_BYTES)  # one long cell must not stop the class
    try:
        lines = io.StringIO(text, newline="")
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    finally:
        csv.field_size_limit(usual_limit)


def _read_workbook(path: Path, names: list[str]) -> Spreadsheet:
    sheets = []
    with reading("a password-free Excel workbook"), path.open("rb") as stream:
        if zipfile.is_zipfile(path):
            for warning in inspect_workbook(
                path
            ):  # it also refuses a sheet that would fill the memory
                print(f"{path}: {warning}")
        book = CalamineWorkbook.from_filelike(stream)
        for tab in book.sheets_metadata:
            if tab.visible == SheetVisibleEnum.Visible:
                cells = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
                rows = [[_as_shown(cell) for cell in row] for row in cells]
                sheets.append(_with_headings(path, rows, ",", names))
    counts = [likeness(sheet.headings, names)[0] for sheet in sheets]
    if not any(counts):
        raise TableError("None of its sheets has a column id.")
    if counts.count(max(counts)) > 1:
        raise TableError("Several of its sheets could be the table. Save the right one alone.")
    return sheets[counts.index(max(counts))]


def _as_shown(cell: object) -> str:
    """Excel keeps 15 figures, so a longer id shows as rounded, and not as someone else's."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _with_headings(path: Path, rows: Rows, separator: str, names: list[str]) -> Spreadsheet:
    rows = rows or [[]]
    scores = [likeness(row, names) for row in rows[:HEAD_ROWS]]
    return Spreadsheet(path, rows, scores.index(max(scores)), separator)


def cell_at(row: list[str], column: int) -> str:
    return tidy(row[column]) if column < len(row) else ""


def tidy(cell: str) -> str:
    """The cell on one line, without the differences that a reader cannot see."""
    return unicodedata.normalize("NFC", INVISIBLE.sub("", " ".join(cell.split()))).strip()


def shorten(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[:most] + "..."


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return FORMULA_START.sub(r"\1'", cell)


def to_csv(rows: Rows, separator: str = ",") -> bytes:
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    text = stream.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark
