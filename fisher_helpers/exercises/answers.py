"""Read whatever a learner gives as a plain array, and compare it with the right one."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..formulas.validation import Array

SIGNIFICANT_FIGURES = 3
# A whole number may be off by this much, as it is when np.linalg.solve found it.
WHOLE_TOLERANCE = 1e-8
# Code may be off by this share of the largest entry: enough for a π typed as 3.1416.
CODE_TOLERANCE = 1e-4

type Rule = Callable[[Array, Array], Array]  # which of the learner's entries are right


def is_blank(answer: Any) -> bool:
    """Whether a ... is left in it."""
    try:
        if isinstance(answer, list | tuple | np.ndarray):
            return any(entry is ... or is_blank(entry) for entry in answer)
    except Exception:  # it cannot be walked through, which marking will report
        return False
    return answer is ...


def read(answer: Any, like: Any) -> Array | None:
    """The answer as numbers, or as letters if `like` is. None if it is not that."""
    try:
        array = np.array(answer)
        if np.asarray(like).dtype.kind == "U":
            return np.strings.upper(np.strings.strip(array)) if array.dtype.kind == "U" else None
        numbers = array.astype(complex)
    except Exception:  # a learner's object can fail in any way
        return None
    if numbers.imag.any():
        return None
    is_column = np.ndim(like) == 1 and array.shape == (len(like), 1)  # as the formulas write it
    return numbers.real.ravel() if is_column else numbers.real


def by_hand(given: Array, right: Array) -> Array:
    """Whole numbers are exact. Others agree to three significant figures."""
    if right.dtype.kind == "U":
        return given == right
    whole = np.abs(right - right.round()) < WHOLE_TOLERANCE
    half_a_figure = 0.5 * _last_figure(right) + WHOLE_TOLERANCE  # a final 5 may round either way
    return np.where(
        whole,
        np.abs(given - right) < WHOLE_TOLERANCE,
        np.abs(rounded(given) - right) <= half_a_figure,
    )


def by_code(given: Array, right: Array) -> Array:
    """Whole numbers are exact. Others may differ by rounding."""
    share = CODE_TOLERANCE if right.dtype.kind == "f" else 0
    return np.abs(given - right) <= share * np.abs(right).max(initial=0) + WHOLE_TOLERANCE


def rounded(values: Array, figures: int = SIGNIFICANT_FIGURES) -> Array:
    step = _last_figure(values, figures)
    return (values / step).round() * step


def agreement(answer: Any, right: Any, rule: Rule) -> Array | None:
    """Which entries agree, or None if the two cannot be compared entry by entry."""
    given = read(answer, like=right)
    if given is None or given.shape != np.shape(right):
        return None
    return np.asarray(rule(given, np.asarray(right)))


def same(answer: Any, right: Any, rule: Rule) -> bool:
    if isinstance(right, tuple):  # several results, which may differ in shape
        return has_parts(answer, len(right)) and all(
            same(*pair, rule) for pair in zip(answer, right, strict=True)
        )
    agreeing = agreement(answer, right, rule)
    return agreeing is not None and bool(agreeing.all())


def has_parts(answer: Any, count: int) -> bool:
    return isinstance(answer, list | tuple) and len(answer) == count


def _last_figure(values: Array, figures: int = SIGNIFICANT_FIGURES) -> Array:
    """What 1 in the last significant figure is worth."""
    return 10.0 ** (np.floor(np.log10(np.where(values == 0, 1, np.abs(values)))) - figures + 1)
