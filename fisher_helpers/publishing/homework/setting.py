"""The homework command: from a roster to the sheets, the blank answers and the key."""

import secrets
from pathlib import Path

from ...exercises.problems import KINDS
from . import pages
from .dealing import Dealer
from .folder import RECORD, with_progress, write_files
from .ids import ALL, KnownIds
from .key import KEY_FILE, Key, Student, read_key, write_key
from .merging import Cells, table_to_csv, update_table
from .roster import read_roster

USUAL_KINDS = ["scatter", "criterion", "direction", "thresholds"]


def set_homework(roster: Path, folder: Path, kinds: list[str] | None = None) -> None:
    names = read_roster(roster)
    key = _open_key(folder, kinds)
    names = _with_known_ids(names, key)
    _update_students(key, names)
    _add_students(key, names)
    write_key(key, folder)  # first, so that no sheet ever exists without its key
    write_files(_files(key), folder)
    blank = {student_id: dict.fromkeys(key.columns(), "") for student_id in key.students}
    update_table(folder / "answers.csv", blank, before={}, linked=[])
    print(f"Students with a sheet: {len(key.students)}.")
    print(f"To print every sheet, open {folder / 'sheets' / ALL}.html")
    print(f"Keep {folder / 'key'} from the students, and back it up: marking needs it.")


def _open_key(folder: Path, kinds: list[str] | None) -> Key:
    for kind in kinds or []:
        if kind not in KINDS:
            raise ValueError(f"There is no kind {kind!r}. The kinds are: {', '.join(KINDS)}.")
    if not any((folder / name).exists() for name in [KEY_FILE, RECORD, f"sheets/{ALL}.html"]):
        return Key(secrets.token_hex(32), kinds or USUAL_KINDS, {})
    key = read_key(folder)
    if kinds and kinds != key.kinds:
        raise ValueError(
            f"The sheets in {folder} have the kinds {' '.join(key.kinds)}, and they may have "
            "been handed out. For other kinds, use a new folder."
        )
    return key


def _with_known_ids(names: dict[str, str], key: Key) -> dict[str, str]:
    """A roster that has been through a spreadsheet may say 7 for a student who has sheet 007."""
    absent = KnownIds(student_id for student_id in key.students if student_id not in names)
    mended: dict[str, str] = {}
    for typed, name in names.items():
        found = None if typed in key.students else absent.find(typed)
        if found and found not in mended and name in ("", key.students[found].name):
            print(f"The roster's id {typed} was taken to be {key.students[found]}.")
            mended[found] = name
        else:
            mended[typed] = name
    return mended


def _update_students(key: Key, names: dict[str, str]) -> None:
    for student in key.students.values():
        name = names.get(student.id)
        if name is None:
            print(f"{student} is not on this roster, but keeps their sheet.")
        elif name and name != student.name:
            print(f"{student} is now named {name}. The problems on the sheet are the same.")
            student.name = name


def _add_students(key: Key, names: dict[str, str]) -> None:
    dealer, are_late = Dealer(key), bool(key.students)
    new = [student_id for student_id in names if student_id not in key.students]
    for student_id in with_progress(new, "Drawing problems"):
        dealer.add_student(student_id, names[student_id])
    for kind in sorted(dealer.ran_out):
        print(f"The kind {kind} has too few problems for this class, so some students share one.")
    known = KnownIds(key.students)
    for student in (key.students[student_id] for student_id in new):
        if are_late:
            print(f"Added {student}, whose sheet is sheets/{student.file}.html.")
        for other in known.like(student.id):
            if other != student.id:
                print(f"The id of {student} is easily confused with {other}. Keep both as text.")


def _files(key: Key) -> dict[str, bytes]:
    files, sheets = {}, []
    for student in with_progress(key.students.values(), "Writing sheets"):
        sheets.append(pages.sheet(student))
        files[f"sheets/{student.file}.html"] = pages.document(f"Homework: {student}", sheets[-1:])
        solutions = pages.document(f"Solutions: {student}", [pages.solutions(student)])
        files[f"key/solutions/{student.file}.html"] = solutions
    files[f"sheets/{ALL}.html"] = pages.document("Homework", sheets)
    filled = {student.id: _right_answers(student, key) for student in key.students.values()}
    files["key/answers.csv"] = table_to_csv(filled)
    files["key/.gitignore"] = b"*\n"  # the folder may lie in a repository that gets published
    return files


def _right_answers(student: Student, key: Key) -> Cells:
    values = [value for question in student.questions for value in question.answer]
    return dict(zip(key.columns(), map(str, values), strict=True))
