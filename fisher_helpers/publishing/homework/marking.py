"""The mark command: from the answers to the gradebook and each student's feedback."""

import json
from pathlib import Path

from ..updating import write_atomically
from . import pages
from .folder import with_progress, write_files
from .key import Key, Student, read_key
from .merging import Cells, Table, back_up, update_table
from .scoring import Result, percent, score_student
from .spreadsheets import as_text
from .submissions import Submission, read_submissions

# What marking last found. A cell of marks.csv that differs from this is the teacher's edit.
LAST_MARKS = "key/last-marks.json"
NO_ANSWERS = "No answers were found."


def mark_homework(folder: Path, answers: Path) -> None:
    key = read_key(folder)
    submissions = read_submissions(answers, key)
    results = {
        student_id: score_student(key.students[student_id], submission.entries)
        for student_id, submission in submissions.items()
        if submission.entries
    }
    write_files(_feedback(folder, key, results), folder)
    _write_marks(folder, key, submissions, results)
    print(f"Marked {len(results)} of {len(key.students)}. The marks are in {folder / 'marks.csv'}")
    print(f"Each student's feedback is in {folder / 'feedback'}")


def _feedback(folder: Path, key: Key, results: dict[str, list[Result]]) -> dict[str, bytes]:
    files = {}
    for student in with_progress(key.students.values(), "Writing feedback"):
        name, title = f"feedback/{student.file}.html", f"Feedback: {student}"
        if student.id in results:
            files[name] = pages.document(title, [pages.feedback(student, results[student.id])])
        elif not (folder / name).exists():  # an earlier file may have held their answers
            files[name] = pages.document(title, [pages.unmarked(student)])
    return files


def _write_marks(
    folder: Path, key: Key, submissions: dict[str, Submission], results: dict[str, list[Result]]
) -> None:
    before, marks = _last_marks(folder), {}
    for student in key.students.values():
        submission = submissions.get(student.id, Submission(notes=[NO_ANSWERS]))
        notes = " ".join(submission.notes)
        if student.id not in results and _was_marked(before.get(student.id, {})):
            marks[student.id] = before[student.id] | {"name": as_text(student.name)}
            notes += " The earlier marks stand."
        else:
            marks[student.id] = _row(student, results.get(student.id, []), notes)
        if notes:
            print(f"{student}: {notes}")
    _report_changes(folder / "marks.csv", key, before, marks)
    scores = [*_score_headings(key.kinds), "percent"]
    for student_id in update_table(folder / "marks.csv", marks, before, linked=scores):
        found = marks[student_id]["percent"] or "no"
        print(f"{key.students[student_id]}: Your edited marks stand. Marking gave {found} percent.")
    write_atomically(folder / LAST_MARKS, json.dumps({"format": 1, "marks": marks}).encode())


def _report_changes(gradebook: Path, key: Key, before: Table, marks: Table) -> None:
    """Another week's answers have the same columns, and would replace these marks unnoticed."""
    earlier = {id_: row["percent"] for id_, row in before.items() if _was_marked(row)}
    changed = [id_ for id_ in marks if earlier.get(id_) not in (None, marks[id_]["percent"])]
    for id_ in changed:
        was, now = earlier[id_], marks[id_]["percent"]
        print(f"{key.students[id_]}: Marking gave {was} percent before, and gives {now} now.")
    if changed and gradebook.exists():
        print(f"The earlier marks are in {back_up(gradebook)}.")


def _row(student: Student, results: list[Result], notes: str) -> Cells:
    headings = _score_headings([question.kind for question in student.questions])
    row = {"name": as_text(student.name), **dict.fromkeys(headings, "")}
    slips = []
    for number, result in enumerate(results, 1):
        row[headings[number - 1]] = f"{round(result.score, 3):g}"
        if result.slip:
            slips.append(f"q{number} {result.slip}")
    unmarked = "0" if notes == NO_ANSWERS else ""  # a row that needs the teacher is not a zero
    total = percent(results) if results else unmarked
    return row | {"slips": ", ".join(slips), "notes": as_text(notes), "percent": total}


def _score_headings(kinds: list[str]) -> list[str]:
    return [f"q{number}_{kind}" for number, kind in enumerate(kinds, 1)]


def _was_marked(row: Cells) -> bool:
    return bool(row.get("percent")) and row.get("notes") != NO_ANSWERS


def _last_marks(folder: Path) -> Table:
    try:
        marks = json.loads((folder / LAST_MARKS).read_bytes())["marks"]
        return {student_id: dict(cells) for student_id, cells in marks.items()}
    except FileNotFoundError, ValueError, KeyError, TypeError, AttributeError:
        return {}  # then every mark that differs counts as edited, and is kept
