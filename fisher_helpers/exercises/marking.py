"""Compare an answer with the right one, and with the slips that people usually make."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np

N_TRIALS = 6
HAND_TOLERANCE, CODE_TOLERANCE = 6e-3, 1e-6
NOT_YET = "waiting", "not attempted yet. Replace each ... with your answer, then run the cell."


@dataclass(frozen=True)
class Exercise:
    """`right` and the slips are values or, when `inputs` draws their arguments, functions."""

    right: Any
    slips: dict[str, Any]
    inputs: Callable[[np.random.RandomState], tuple[Any, ...]] | None = None


@dataclass(frozen=True, repr=False)
class Verdict:
    number: str
    state: str  # "right", "wrong" or "waiting"
    message: str

    def __bool__(self) -> bool:
        return self.state == "right"

    def __repr__(self) -> str:
        symbol = {"right": "✓", "wrong": "✗", "waiting": "○"}[self.state]
        return f"{symbol} Exercise {self.number}: {self.message}"

    def _repr_html_(self) -> str:
        colour = {"right": "#1b9e77", "wrong": "#d6336c", "waiting": "#999999"}[self.state]
        style = f"border-left:4px solid {colour};padding:4px 10px;white-space:pre-wrap"
        return f'<div style="{style}">{escape(repr(self))}</div>'


def mark(exercise: Exercise, answer: Any) -> tuple[str, str]:
    """The state and the message of a verdict."""
    if _is_blank(answer):
        return NOT_YET
    if exercise.inputs is None:
        return _mark_value(exercise, answer)
    if not callable(answer):
        return "wrong", "pass the function itself, without calling it."
    trials = [exercise.inputs(np.random.RandomState(seed)) for seed in range(N_TRIALS)]
    return _mark_function(exercise, answer, trials)


def _mark_value(exercise: Exercise, answer: Any) -> tuple[str, str]:
    if _same(answer, exercise.right, HAND_TOLERANCE):
        return "right", "right."
    for message, slip in exercise.slips.items():
        if _same(answer, slip, HAND_TOLERANCE):
            return "wrong", message
    return "wrong", _difference(answer, exercise.right, HAND_TOLERANCE)


def _mark_function(exercise: Exercise, answer: Any, trials: list[Any]) -> tuple[str, str]:
    results, changed_input = [], False
    for arguments in trials:
        given = deepcopy(arguments)
        try:
            results.append(answer(*given))
        except Exception as error:
            problem = f"{type(error).__name__}: {error}"
            return "wrong", f"{_describe(arguments)}, your function raised {problem}"
        changed_input |= not _same(given, arguments, 0)
    if all(result is None for result in results):
        return "wrong", "your function gives back nothing. Does it end with `return`?"
    if all(map(_is_blank, results)):
        return NOT_YET

    def misses(function: Any) -> list[tuple[Any, Any]]:
        pairs = zip(trials, results, strict=True)
        return [
            (args, got) for args, got in pairs if not _same(got, function(*args), CODE_TOLERANCE)
        ]

    if not (wrong := misses(exercise.right)):
        if changed_input:
            return "wrong", "the values are right, but it changes its input. Avoid -= and /= on it."
        return "right", f"right on all {len(trials)} test inputs."
    for message, slip in exercise.slips.items():
        if not misses(slip):
            return "wrong", message
    arguments, result = wrong[0]
    difference = _difference(result, exercise.right(*arguments), CODE_TOLERANCE)
    return "wrong", f"{_describe(arguments)}, {difference}"


def _is_blank(answer: Any) -> bool:
    return any(map(_is_blank, answer)) if isinstance(answer, list | tuple) else answer is ...


def _agreement(got: Any, wanted: Any, tolerance: float) -> Any:
    """Which entries agree, or None if the two cannot be compared entry by entry."""
    try:
        if np.shape(got) != np.shape(wanted):
            return None
        if np.asarray(wanted).dtype.kind == "U":
            return np.strings.upper(np.asarray(got, dtype=str)) == np.strings.upper(wanted)
        return np.isclose(np.asarray(got, dtype=float), wanted, rtol=tolerance, atol=1e-9)
    except (TypeError, ValueError):
        return None


def _same(got: Any, wanted: Any, tolerance: float) -> bool:
    if isinstance(wanted, tuple):  # several results, which may differ in shape
        parts = got if isinstance(got, list | tuple) else ()
        pairs = zip(parts, wanted, strict=False)
        return len(parts) == len(wanted) and all(_same(*pair, tolerance) for pair in pairs)
    agreement = _agreement(got, wanted, tolerance)
    return agreement is not None and bool(np.all(agreement))


def _difference(got: Any, wanted: Any, tolerance: float) -> str:
    if isinstance(wanted, tuple):
        if not isinstance(got, list | tuple) or len(got) != len(wanted):
            return f"it should give back {len(wanted)} results."
        pairs = zip(got, wanted, strict=True)
        return next(_difference(*pair, tolerance) for pair in pairs if not _same(*pair, tolerance))
    agreement = _agreement(got, wanted, tolerance)
    if agreement is None:
        return f"the answer should be {_kind(wanted)}, but yours is {_kind(got)}."
    if np.ndim(wanted) == 0:
        return f"the answer is {wanted:.6g}, but yours is {float(got):.6g}."
    if np.asarray(wanted).dtype.kind != "U" and _same(got, np.negative(wanted), tolerance):
        return "the sizes are right, but every sign is the wrong way round."
    first = ", ".join(map(str, np.argwhere(~agreement)[0]))
    count = f"{agreement.sum()} of {agreement.size} entries are right"
    return f"{count}. Look again at entry [{first}], counting from 0, or open the hint."


def _kind(value: Any) -> str:
    try:
        array = np.asarray(value)
    except ValueError:
        return "a list with parts of unequal length"
    if array.ndim == 0:
        return "a number" if array.dtype.kind in "fiu" else f"a {type(value).__name__}"
    return f"{'text' if array.dtype.kind == 'U' else 'an array'} of shape {array.shape}"


def _describe(arguments: tuple[Any, ...]) -> str:
    return "given " + " and ".join(str(a) if np.isscalar(a) else _kind(a) for a in arguments)
