"""Excel workbooks."""

import re
import zipfile
from collections.abc import Set
from pathlib import Path

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from .errors import MAX_BYTES, TableError, check_limit, check_shape, listing, reading
from .grid import Grid, tidy
from .layout import HEAD_ROWS, Layout

type Sheet = str | int | None
# The address of a cell with a value or a formula inside. One that is only formatted has neither.
_FILLED_CELL = re.compile(rb' r="([A-Z]+)(\d+)"[^<]*<(?:\w+:)?(?:v|is|f)\b')
# A program that writes formulas need not work them out. A text result (t="str") may be empty.
_NO_RESULT = re.compile(rb'<c (?![^>]*t="str")[^>]*><f[^<]*</f>(<v ?/>|<v></v>)?</c>')
_SAVE_AGAIN = "Some formulas have no result, and count as empty. Open and save the file in Excel."


def read_excel(file: Path, sheet: Sheet, known: Set[str] = frozenset()) -> Grid:
    """Read the sheet that was asked for, or the only one, or the only one with numbers."""
    with reading("a password-free Excel workbook"), file.open("rb") as stream:
        notes = inspect_workbook(file) if zipfile.is_zipfile(file) else []
        book = CalamineWorkbook.from_filelike(stream)
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if sheet is None:
            tables = names if len(names) == 1 else [n for n in names if _has_numbers(book, n)]
            sheet = tables[0] if len(tables) == 1 else None
        if sheet is None or sheet not in (*book.sheet_names, *range(-len(names), len(names))):
            raise TableError(f"Choose one of the sheets {listing(names)} with sheet=.")
        page = book.get_sheet_by_name(sheet if isinstance(sheet, str) else names[sheet])
        rows = list(enumerate(page.to_python(), page.start[0] + 1 if page.start else 1))
        grid = Layout({n: list(map(tidy, row)) for n, row in rows[:HEAD_ROWS]}, known).gather(rows)
    grid.notes += notes
    grid.note(f"only sheet {page.name} was read", [name for name in names if name != page.name])
    return grid


def _has_numbers(book: CalamineWorkbook, name: str) -> bool:
    rows = book.get_sheet_by_name(name).to_python(nrows=HEAD_ROWS)
    return any(float in map(type, row) for row in rows)


def inspect_workbook(file: Path) -> list[str]:
    """calamine sets aside room for a sheet's whole rectangle, and ends Python if it cannot."""
    notes = []
    with zipfile.ZipFile(file) as archive:
        n_bytes = sum(member.file_size for member in archive.infolist())
        check_limit(n_bytes, MAX_BYTES, "bytes when unpacked", "Save the table as CSV.")
        for part in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
            xml, last, n_rows = archive.read(part), b"A", 0
            for cell in _FILLED_CELL.finditer(xml):
                last = max(last.rjust(3), cell[1].rjust(3)).strip()  # so that AA comes after Z
                n_rows = max(n_rows, int(cell[2]))
            n_columns = sum(26**i * (letter - ord("A") + 1) for i, letter in enumerate(last[::-1]))
            advice = f"A sheet reaches cell {last.decode()}{n_rows}. Delete any stray cells."
            check_shape(n_rows, n_columns, advice)
            if b"</f>" in xml and _NO_RESULT.search(xml):
                notes = [_SAVE_AGAIN]
    return notes
