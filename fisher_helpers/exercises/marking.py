"""Compare an answer with the right one, and with the slips that people usually make."""

import inspect
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from itertools import chain, repeat
from typing import Any

import numpy as np

N_TRIALS = 6
ROUGH_TOLERANCE, HAND_TOLERANCE, CODE_TOLERANCE = 5e-2, 6e-3, 1e-6
# What Python's least helpful errors usually mean here.
ERROR_ADVICE = {
    "truth value of an array": "`if` cannot test a whole array. Use np.where.",
    "xor": "Powers are written **, not ^.",
    "unsupported operand type(s) for ^": "Powers are written **, not ^.",
    "ellipsis": "One ... is still to be replaced.",
}
NOT_YET = "waiting", "waiting for your answer. Replace every ... and run the cell again."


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
    if _same(answer, exercise.right, ROUGH_TOLERANCE):
        return "wrong", "close. If you rounded, keep three significant figures."
    return "wrong", _difference(answer, exercise.right, HAND_TOLERANCE, reveal=False)


def _mark_function(exercise: Exercise, answer: Any, trials: list[Any]) -> tuple[str, str]:
    results, changed_input = [], False
    for arguments in trials:
        given = deepcopy(arguments)
        try:
            results.append(answer(*given))
        except Exception as error:
            advice = [text for clue, text in ERROR_ADVICE.items() if clue in str(error)]
            problem = f"your function raised {type(error).__name__}: {error}"
            return "wrong", "\n".join([_in_context(answer, arguments, problem), *advice])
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
    return "wrong", _in_context(answer, arguments, difference)


def _is_blank(answer: Any) -> bool:
    return any(map(_is_blank, answer)) if isinstance(answer, list | tuple) else answer is ...


def _agreement(got: Any, wanted: Any, tolerance: float) -> Any:
    """Which entries agree, or None if the two cannot be compared entry by entry."""
    try:
        if np.shape(got) == (np.size(wanted), 1) and np.ndim(wanted) == 1:
            got = np.ravel(got)  # the formulas write vectors as columns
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


def _difference(got: Any, wanted: Any, tolerance: float, reveal: bool = True) -> str:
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
    first = np.argwhere(~agreement)[0].tolist()
    count = f"{agreement.sum()} of {agreement.size} entries are right"
    if not reveal:
        return f"{count}. Look again at entry {first}, counting from 0, or open the hint."
    right, yours = (np.ravel(values)[agreement.argmin()].item() for values in (wanted, got))
    return f"{count}. Entry {first} should be {right:.4g}, but yours is {float(yours):.4g}."


def _kind(value: Any) -> str:
    try:
        array = np.asarray(value)
    except ValueError:
        return f"a sequence of {len(value)} parts"
    if array.ndim == 0:
        return "a number" if array.dtype.kind in "fiu" else f"a {type(value).__name__}"
    if array.dtype.kind == "U":
        return f"a list of {array.size} strings"
    return f"an array of shape {array.shape}"


def _in_context(function: Any, arguments: tuple[Any, ...], problem: str) -> str:
    """Say what the function was given, and whether it reached for the notebook's own arrays."""
    names: Any = []
    borrowed: list[str] = []
    if inspect.isfunction(function):
        names = inspect.signature(function).parameters
        outside = inspect.getclosurevars(function).globals
        borrowed = sorted(name for name, value in outside.items() if isinstance(value, np.ndarray))
    given = " and ".join(
        f"{name} = {value if isinstance(value, int | float) else _kind(value)}"
        for name, value in zip(chain(names, repeat("input")), arguments, strict=False)
    )
    message = f"given {given}, {problem}"
    if borrowed:
        message += f"\nIt uses {', '.join(borrowed)} from the notebook. Work from its arguments."
    return message
