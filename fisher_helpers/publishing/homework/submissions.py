"""Find each student's answers in the file that came back."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from ..entries import Entry, read_entry
from .headings import columns_mentioning
from .ids import KnownIds
from .key import Key
from .spreadsheets import Spreadsheet, as_text, cell_at, read_spreadsheet, shorten


@dataclass
class Submission:
    entries: dict[str, Entry] = field(default_factory=dict)  # by column; none if it is unusable
    notes: list[str] = field(default_factory=list)  # sentences for the teacher


def read_submissions(path: Path, key: Key) -> dict[str, Submission]:
    """By id, for the students who answered anything."""
    sheet = read_spreadsheet(path, ["id", *key.columns()])
    known = KnownIds(key.students)
    id_column = _id_column(sheet, known)
    columns = {name: sheet.column(name) for name in key.columns()}
    if len(set(columns.values())) < len(columns):
        raise ValueError(f"In {path}, one heading names several answers. Give each its own column.")
    records = sheet.records()
    if not any(known.find(cell_at(row, id_column)) for row in records.values()):
        raise ValueError(f"{path} holds no id from this class, so nothing was marked.")
    width = _usual_width(sheet)
    submissions = {}
    for student_id, rows in _rows_by_student(records, id_column, known, columns).items():
        submission = _submission(rows, columns, width, commas_are_decimal=sheet.separator == ";")
        typed_ids = {cell_at(row, id_column) for row in rows.values()}
        for typed in sorted(typed_ids - {student_id, as_text(student_id)}):
            submission.notes.insert(0, f"The id {shorten(typed)} was taken to be this student's.")
        submissions[student_id] = submission
    return submissions


def _id_column(sheet: Spreadsheet, known: KnownIds) -> int:
    """A form may have an ID column of its own, so look at which column holds the class's ids."""
    rows = sheet.records().values()
    holding = [
        j
        for j in columns_mentioning("id", sheet.headings)
        if any(known.find(cell_at(row, j)) for row in rows)
    ]
    if len(holding) > 1:
        raise sheet.ambiguity("id", holding)
    return holding[0] if holding else sheet.column("id")


def _usual_width(sheet: Spreadsheet) -> int:
    """Some programs end every row but the headings with a separator."""
    rows = sheet.records().values()
    has_spare_cell = all(row[len(sheet.headings) :] == [""] for row in rows)
    return len(sheet.headings) + has_spare_cell


def _rows_by_student(
    records: dict[int, list[str]], id_column: int, known: KnownIds, columns: dict[str, int]
) -> dict[str, dict[int, list[str]]]:
    found: dict[str, dict[int, list[str]]] = defaultdict(dict)
    for number, row in records.items():
        typed = cell_at(row, id_column)
        student_id = known.find(typed)
        if student_id is None:
            print(f"Row {number} was not marked. {_why_unknown(typed, known)}")
        elif any(cell_at(row, j) for j in columns.values()):
            found[student_id][number] = row
    return found


def _why_unknown(typed: str, known: KnownIds) -> str:
    if not typed:
        return "It has no id."
    if alike := known.like(typed):
        return f"Its id {shorten(typed)} could be {' or '.join(alike)}."
    return f"Its id {shorten(typed)} is not in the class."


def _submission(
    rows: dict[int, list[str]], columns: dict[str, int], width: int, *, commas_are_decimal: bool
) -> Submission:
    for number, row in rows.items():
        if len(row) > width:
            note = f"Row {number} has more cells than headings, so it was not marked."
            return Submission(notes=[note, "Put any number with a decimal comma in quotes."])
    first, *others = (
        {name: cell_at(row, j) for name, j in columns.items()} for row in rows.values()
    )
    repeated = f"The id is repeated, in rows {shorten(', '.join(map(str, rows)))}."
    if any(other != first for other in others):
        return Submission(notes=[repeated, "They differ, so none was marked. Keep only one."])
    submission = Submission(notes=[repeated, "They agree, and were marked."] if others else [])
    for name, text in first.items():
        entry = submission.entries[name] = read_entry(text, commas_are_decimal=commas_are_decimal)
        if entry.fault:
            submission.notes.append(f'{name} is "{shorten(text)}", which scored 0. {entry.fault}')
    return submission
