"""Score one student. Each question is worth 1, which its numbers share equally."""

from statistics import mean
from typing import NamedTuple

import numpy as np

from ...exercises.answers import by_hand
from ...exercises.exercise import Calculation
from ...exercises.marking import mark
from ..entries import Entry
from .key import Question, Student


class Result(NamedTuple):
    entries: list[Entry]
    right: list[bool]
    comment: str
    slip: str | None = None

    @property
    def score(self) -> float:
        return mean(self.right)


def score_student(student: Student, entries: dict[str, Entry]) -> list[Result]:
    return [
        _score(question, [entries[column] for column in columns])
        for question, columns in zip(student.questions, student.columns(), strict=True)
    ]


def percent(results: list[Result]) -> str:
    thousandths = round(1000 * mean(result.score for result in results), 6)
    return f"{int(thousandths + 0.5) / 10:g}"  # a half goes up, as in a spreadsheet


def _score(question: Question, entries: list[Entry]) -> Result:
    given = np.array([entry.value for entry in entries], dtype=float)  # None becomes NaN
    right = _agreeing(given, question.answer)
    missing = np.isnan(given)
    if all(right):
        return Result(entries, right, "Your answer is right.")
    if not missing.any():
        verdict = mark(Calculation(question.answer, question.slips), given)
        if verdict.slip:
            return Result(entries, right, verdict.message, verdict.slip)
    if all(right | missing):
        return Result(entries, right, "A number that is blank or unreadable scores nothing.")
    fitting = [slip for slip in question.slips if all(_agreeing(given, slip.answer) | missing)]
    if len(fitting) == 1:  # with numbers missing, several slips may fit
        return Result(entries, right, fitting[0].message, fitting[0].name)
    return Result(entries, right, "This is not a usual slip. Compare your steps with these.")


def _agreeing(given: np.ndarray, answer: list[float]) -> list[bool]:
    with np.errstate(all="ignore"):  # an entry may be NaN, or overflow when it is rounded
        return by_hand(given, np.array(answer, dtype=float)).tolist()
