"""The checks that learners call. The right answers are in `two_classes` and `beyond`."""

from typing import Any

from . import beyond, two_classes
from .marking import Verdict, mark

EXERCISES = two_classes.EXERCISES | beyond.EXERCISES


def check(number: str, answer: Any) -> Verdict:
    """Mark an answer: a value, or a function, which is tried on several inputs.

    >>> check("0.3", [2, 1, -5])
    ✓ Exercise 0.3: right.
    """
    if str(number) not in EXERCISES:
        raise ValueError(f"There is no exercise {number!r}. They are: {', '.join(EXERCISES)}.")
    return Verdict(str(number), *mark(EXERCISES[str(number)], answer))
