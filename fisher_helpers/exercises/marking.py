"""Mark an answer: is it the right one, one of the usual slips, or something else?"""

import sys
from collections.abc import Callable
from copy import deepcopy
from types import FrameType
from typing import Any

import numpy as np

from . import pointers
from .answers import agreement, by_code, by_hand, is_blank, same
from .exercise import Calculation, Coding, Verdict

N_TRIALS = 6
# Packages that would do the learner's work, where an exercise asks for NumPy alone.
READY_MADE = {"fisher_helpers", "sklearn"}
WAITING = Verdict(
    "waiting", "This is waiting for your answer. Replace every ... and run the cell again."
)


def mark(exercise: Calculation | Coding, answer: Any) -> Verdict:
    if is_blank(answer):
        return WAITING
    with np.errstate(all="ignore"):  # an answer may hold NaN, or overflow
        if isinstance(exercise, Calculation):
            return _mark_calculation(exercise, answer)
        if not callable(answer):
            return Verdict("wrong", "Give check the function itself, without calling it.")
        return _mark_function(exercise, answer)


def _mark_calculation(exercise: Calculation, answer: Any) -> Verdict:
    if same(answer, exercise.right, by_hand):
        return Verdict("right", "Your answer is right.")
    for slip in exercise.slips:
        if same(answer, slip.answer, by_hand):
            return Verdict("wrong", slip.message, slip.name)
    right = agreement(answer, exercise.right, by_hand)
    for slip in exercise.slips:  # a slip may be made in several entries and avoided in the rest
        slipped = agreement(answer, slip.answer, by_hand)
        if (
            right is not None
            and slipped is not None
            and (right | slipped).all()
            and (~right).sum() > 1
        ):
            return Verdict("wrong", slip.message, slip.name)
    return Verdict("wrong", pointers.about_calculation(answer, exercise.right))


class Attempt:
    """One call of the learner's function, on its own copy of the arguments.

    `watch` collects the packages that it calls, which makes it several times slower.
    """

    def __init__(
        self, function: Callable[..., Any], arguments: tuple[Any, ...], watch: bool = False
    ) -> None:
        self.arguments, self._copies = arguments, deepcopy(arguments)
        self.result, self.error, self.packages = None, "", set[str]()
        previous = sys.getprofile()
        sys.setprofile(self._note_package if watch else previous)
        try:
            self.result = function(*self._copies)
        except (Exception, SystemExit) as error:
            sys.setprofile(previous)
            self.error = f"Your function stopped with {pointers.about_error(error)}"
        finally:
            sys.setprofile(previous)

    def _note_package(self, frame: FrameType, event: str, _: Any) -> None:
        if event == "call":
            self.packages.add(str(frame.f_globals.get("__name__")).partition(".")[0])

    def agrees_with(self, function: Callable[..., Any]) -> bool:
        return not self.error and same(self.result, function(*self.arguments), by_code)

    def changed_its_input(self) -> bool:
        return not _identical(self._copies, self.arguments)


def _mark_function(exercise: Coding, function: Callable[..., Any]) -> Verdict:
    trials = [exercise.inputs(np.random.RandomState(seed)) for seed in range(N_TRIALS)]
    attempts = [Attempt(function, arguments, watch=exercise.numpy_alone) for arguments in trials]
    if wrong := [attempt for attempt in attempts if not attempt.agrees_with(exercise.right)]:
        return _explain(exercise, function, attempts, wrong[0])
    for edge in exercise.edges:
        if not Attempt(function, edge.arguments).agrees_with(exercise.right):
            return Verdict("wrong", edge.message, edge.name)
    if any(attempt.changed_its_input() for attempt in attempts):
        message = (
            "The values are right, but your function changes its input. Avoid -= and /= on it."
        )
        return Verdict("wrong", message, "changes-input")
    if any(attempt.packages & READY_MADE for attempt in attempts):
        message = "The values are right, but a helper did the work. Write it with NumPy alone."
        return Verdict("wrong", message, "uses-helper")
    count = len(trials) + len(exercise.edges)
    return Verdict("right", f"Your function is right on all {count} test inputs.")


def _explain(exercise: Coding, function: Any, attempts: list[Attempt], wrong: Attempt) -> Verdict:
    if all(is_blank(attempt.result) for attempt in attempts):
        return WAITING
    if all(attempt.result is None and not attempt.error for attempt in attempts):
        return Verdict("wrong", "Your function returns nothing. Does it end with `return`?")
    for slip in exercise.slips:
        if all(attempt.agrees_with(slip.answer) for attempt in attempts):
            return Verdict("wrong", slip.message, slip.name)
    problem = wrong.error or pointers.about_result(wrong.result, exercise.right(*wrong.arguments))
    given = pointers.about_arguments(function, wrong.arguments)
    return Verdict("wrong", "\n".join([*pointers.about_code(function), problem, given]))


def _identical(copy: Any, original: Any) -> bool:
    if isinstance(original, tuple):
        return all(map(_identical, copy, original, strict=True))
    return np.array_equal(copy, original)
