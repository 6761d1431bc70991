"""Bring answers.csv or marks.csv up to date, around whatever the teacher has typed into it."""

from itertools import count
from pathlib import Path

from ..entries import read_entry
from ..updating import write_atomically
from .headings import columns_exactly
from .ids import KnownIds
from .spreadsheets import Spreadsheet, as_text, cell_at, read_spreadsheet, tidy, to_csv

type Cells = dict[str, str]  # by heading
type Table = dict[str, Cells]  # by id
BACKUPS = "key/earlier"


def table_to_csv(table: Table) -> bytes:
    headings = ["id", *next(iter(table.values()))]
    return to_csv([headings, *([as_text(id_), *cells.values()] for id_, cells in table.items())])


def update_table(path: Path, fresh: Table, before: Table, linked: list[str]) -> list[str]:
    """Replace the cells that still hold what we wrote `before`, and add the new students.

    The `linked` columns depend on each other, so an edit to one of them keeps the whole row.
    Returns the ids of the rows that were kept so.
    """
    content = table_to_csv(fresh)
    if not path.exists() or (before and path.read_bytes() == table_to_csv(before)):
        write_atomically(path, content)
        return []
    try:
        sheet = read_spreadsheet(path, ["id", *next(iter(fresh.values()))])
        id_column = sheet.column("id")
    except ValueError:
        beside = _write_copy(content, path.with_stem(f"{path.stem}-new"))
        print(f"Kept your {path.name}, which is not a table with ids. The new one is {beside}.")
        return []
    as_found = to_csv(sheet.rows)
    kept = _merge(sheet, id_column, fresh, before, linked)
    if to_csv(sheet.rows) != as_found:
        backup = back_up(path)
        write_atomically(path, to_csv(sheet.rows, sheet.separator))
        print(f"Updated {path.name}, and kept your edits. The file as it was is {backup}.")
    return kept


def back_up(path: Path) -> Path:
    return _write_copy(path.read_bytes(), path.parent / BACKUPS / path.name)


def _merge(
    sheet: Spreadsheet, id_column: int, fresh: Table, before: Table, linked: list[str]
) -> list[str]:
    known, present, kept = KnownIds(fresh), set(), []
    for row in sheet.records().values():
        student_id = known.find(cell_at(row, id_column))
        if student_id is None:
            continue
        present.add(student_id)
        edited = _edited(sheet, row, before.get(student_id, fresh[student_id]))
        if edited.intersection(linked):
            kept.append(student_id)
        elif student_id in before and fresh[student_id] != before[student_id]:
            _fill(sheet, row, {h: cell for h, cell in fresh[student_id].items() if h not in edited})
    for student_id, cells in fresh.items():
        if student_id not in present:
            row = [""] * len(sheet.headings)
            row[id_column] = as_text(student_id)
            _fill(sheet, row, cells)
            sheet.rows.append(row)
    return kept


def _edited(sheet: Spreadsheet, row: list[str], written: Cells) -> set[str]:
    return {
        heading
        for heading, cell in written.items()
        for j in columns_exactly(heading, sheet.headings)
        if not _same(cell_at(row, j), tidy(cell))
    }


def _same(found: str, written: str) -> bool:
    """A spreadsheet may save 0.5 as 0,50, which is not an edit."""
    value = read_entry(found, commas_are_decimal=True).value
    return found == written or (value is not None and value == read_entry(written).value)


def _fill(sheet: Spreadsheet, row: list[str], cells: Cells) -> None:
    row += [""] * (len(sheet.headings) - len(row))
    for heading, cell in cells.items():
        needs_comma = sheet.separator == ";" and read_entry(cell).value is not None
        for j in columns_exactly(heading, sheet.headings):
            row[j] = cell.replace(".", ",") if needs_comma else cell


def _write_copy(content: bytes, path: Path) -> Path:
    """Under the first numbered name that holds nothing else."""
    numbered = (path.with_stem(f"{path.stem}-{n}") for n in count(1))
    free = next(name for name in numbered if not name.exists() or name.read_bytes() == content)
    write_atomically(free, content)
    return free
