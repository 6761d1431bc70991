"""What to say about a wrong answer that is none of the known slips."""

import dis
import inspect
from itertools import chain, repeat
from typing import Any

import numpy as np

from ..formulas.validation import Array
from .answers import Rule, agreement, by_code, by_hand, has_parts, read, rounded, same
from .common import CARET

# A hand calculation this close has probably been rounded along the way.
NEAR_MISS = 0.003
# What Python's least helpful errors usually mean here.
ERROR_ADVICE = {
    "truth value of an array": "`if` cannot test a whole array. Use np.where.",
    "ellipsis": "One ... is still to be replaced.",
}


def about_calculation(answer: Any, right: Any) -> str:
    """Point at the entry that is wrong, without giving away its value."""
    if pointer := _about_the_whole(answer, right, by_hand):
        return pointer
    given, right = np.asarray(read(answer, like=right)), np.asarray(right)
    wrong = ~by_hand(given, right)
    pointer = (
        _which_are_wrong(np.argwhere(wrong) + 1) if right.ndim else "That is not the right value."
    )
    if right.dtype.kind == "f" and _look_rounded(given[wrong], right[wrong]):
        return f"{pointer} It is close: keep three significant figures, and round only at the end."
    return f"{pointer} The hint may help."


def about_result(result: Any, right: Any) -> str:
    """Set the first wrong entry of a function's result beside the right one."""
    if isinstance(right, tuple):
        if not has_parts(result, len(right)):
            return f"Your function should return {len(right)} results."
        pairs = zip(result, right, strict=True)
        return next(about_result(*pair) for pair in pairs if not same(*pair, by_code))
    if pointer := _about_the_whole(result, right, by_code):
        return pointer
    given, right = np.asarray(read(result, like=right)), np.asarray(right)
    if right.ndim == 0:
        return f"The result should be {right:.6g}, but yours is {given:.6g}."
    index = tuple(np.argwhere(~by_code(given, right))[0].tolist())
    return f"result{list(index)} should be {right[index]:.6g}, but yours is {given[index]:.6g}."


def about_error(error: BaseException) -> str:
    """Python's own words, as a sentence, and what they usually mean here."""
    advice = [text for clue, text in ERROR_ADVICE.items() if clue in str(error)]
    if isinstance(error, NameError) and error.name in np.__all__:
        advice.append(f"Did you mean np.{error.name}?")
    return " ".join([f"{type(error).__name__}: {str(error).rstrip('. ')}.", *advice])


def about_code(function: Any) -> list[str]:
    """What looks suspicious in the function."""
    if not inspect.isfunction(function):
        return []
    steps = list(dis.get_instructions(function))
    has_caret = any(step.opname == "BINARY_OP" and step.argrepr == "^" for step in steps)
    remarks = [CARET] if has_caret else []
    outside = {step.argval for step in steps if step.opname == "LOAD_GLOBAL"}
    borrowed = sorted(n for n in outside if isinstance(function.__globals__.get(n), np.ndarray))
    if borrowed:
        remarks.append(
            f"Your function uses {', '.join(borrowed)} from outside. "
            "It should use only its own arguments."
        )
    return remarks


def about_arguments(function: Any, arguments: tuple[Any, ...]) -> str:
    code = function.__code__ if inspect.isfunction(function) else None
    names = code.co_varnames[: code.co_argcount] if code else ()
    remarks = []
    for name, value in zip(chain(names, repeat("an argument")), arguments, strict=False):
        if isinstance(value, np.ndarray):
            remarks.append(f"{name} was an array of shape {value.shape}")
        elif isinstance(value, tuple):
            remarks.append(f"{name} held {len(value)} arrays")
        else:
            remarks.append(f"{name} was {value}")
    return f"In that test, {'; '.join(remarks)}."


def _which_are_wrong(places: Array) -> str:
    if places.shape[1] == 2:
        names = [f"row {i}, column {j}" for i, j in places]
        one, several = f"The entry in {names[0]}", f"The entries in {' and '.join(names)}"
    else:
        *others, last = map(str, places.ravel())
        one, several = f"Entry {last}", f"Entries {', '.join(others)} and {last}"
    subject = f"{one} is" if len(places) == 1 else f"{several} are"
    return f"{subject} wrong, counting from 1."


def _about_the_whole(answer: Any, right: Any, rule: Rule) -> str | None:
    """What is wrong with the answer's form, or with all its entries alike."""
    given, right = read(answer, like=right), np.asarray(right)
    if given is None and right.dtype.kind == "U":
        return 'The answer should be a list of letters in quotes, such as ["A", "B"].'
    if given is None:
        return f"{_expected_shape(right)} Yours is a {type(answer).__name__} that is not like that."
    if agreement(answer, right, rule) is None:
        yours = f"Yours has shape {given.shape}." if given.ndim else "Yours is a single value."
        return f"{_expected_shape(right)} {yours}"
    if right.dtype.kind == "U" or np.count_nonzero(right) < 2:
        return None
    if same(-given, right, rule):
        return "The sizes are right, but every sign is the wrong way round."
    factor = np.sum(given * right) / np.sum(right * right)
    if not abs(factor - 1) < 0.05 and same(given / factor, right, by_code):
        return (
            f"The proportions are right, but every entry is {factor:.3g} times what it should be."
        )
    return None


def _expected_shape(right: Array) -> str:
    if right.ndim == 0:
        return "The answer should be a single number."
    if right.ndim == 1:
        return f"The answer should have {len(right)} entries, so its shape is {right.shape}."
    return f"The answer should be a matrix of numbers, with shape {right.shape}."


def _look_rounded(given: Array, right: Array) -> bool:
    too_few_figures = np.isclose(given, rounded(right, 2)) | np.isclose(given, rounded(right, 1))
    near = too_few_figures | np.isclose(given, right, rtol=NEAR_MISS, atol=0)
    return bool(np.all(near & (right != right.round())))
