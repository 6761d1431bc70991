"""What runs in the reader's browser. It passes what was typed to the notebooks' own marking."""

import io
import json
import re
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from html import escape
from typing import Any

import numpy as np
import numpy.ma  # NumPy would import this during the first check

import fisher_helpers as fh

from ...exercises import EXERCISES, check
from ...exercises.common import PHI
from ...exercises.exercise import LOOKS, Verdict
from ...exercises.pointers import about_error
from .boxes import boxes_html, read_box

NAMES = {"np": np, "fh": fh, "data": fh.data, "Phi": PHI, "check": check}
MOST_PRINTED = 4000  # characters
YOUR_CODE = "your code"
STANDS_ALONE = (
    "This box does not know the lesson's cells or your other answers: copy what you need."
)


class Printed(io.StringIO):
    """Keeps only the start, so that an endless loop cannot fill the memory."""

    def write(self, text: str) -> int:
        return super().write(text[: MOST_PRINTED - self.tell()])


def respond(request: str) -> str:
    """Run the task that the page names, with the rest of its request as arguments."""
    arguments = json.loads(request)
    tasks: dict[str, Callable[..., Any]] = {
        "code": mark_code,
        "boxes": mark_boxes,
        "problem": problem,
        "practice": mark_practice,
    }
    with redirect_stdout(Printed()) as printed:
        reply = tasks[arguments.pop("task")](**arguments)
    if isinstance(reply, Verdict):
        message = f"{LOOKS[reply.state][0]} {' '.join(reply.message.split())}"
        reply = {"state": reply.state, "message": message, "printed": printed.getvalue()}
    return json.dumps(reply)


def mark_code(number: str, name: str, given: str, typed: list[str]) -> Verdict:
    verdict = _run_and_check(number, name, given, typed[0])
    if re.search(r"NameError(?!.*Did you mean)", verdict.message):
        return verdict._replace(message=f"{verdict.message} {STANDS_ALONE}")
    return verdict


def _run_and_check(number: str, name: str, given: str, code: str) -> Verdict:
    names = dict(NAMES)
    exec(given, names)
    try:
        exec(compile(code, YOUR_CODE, "exec"), names)
    except (Exception, SystemExit) as error:
        return Verdict("wrong", _one_line(error))
    if name not in names:
        return Verdict("wrong", f"Your code must define {name}. Did you change that name?")
    verdict = check(number, names[name])
    if verdict.state == "waiting":
        return verdict._replace(message="Replace each ... with your answer, and check again.")
    return verdict


def mark_boxes(number: str, typed: list[str]) -> Verdict:
    if not any(typed[1:]) and typed[0].startswith(("answer", "[")):  # pasted from a solution
        return mark_code(number, "answer", "", [f"answer = {typed[0]}"])
    right = np.asarray(EXERCISES[number].right)
    if right.dtype.kind == "U" and all(typed):
        return check(number, [text.strip("\"'“”‘’") for text in typed])
    return _mark(typed, lambda values: check(number, np.reshape(values, right.shape).tolist()))


def mark_practice(kind: str, seed: int, typed: list[str]) -> Verdict:
    return _mark(typed, _practice(kind, seed).check)


def problem(kind: str, seed: int) -> dict[str, str]:
    from ..problem_text import problem_html  # only the practice page waits for this import

    drawn = _practice(kind, seed)
    texts = {"statement": drawn.statement, "hint": drawn.hint, "solution": drawn.solution}
    pages = {part: problem_html(text, _for_mathjax) for part, text in texts.items()}
    return {**pages, "answer": boxes_html(drawn.asks)}


def _mark(typed: list[str], mark: Callable[[list[float]], Verdict]) -> Verdict:
    if not all(typed):
        return Verdict("waiting", "Fill in every box first.")
    values = []
    for place, text in enumerate(typed, 1):
        try:
            values.append(read_box(text, NAMES))
        except ValueError as error:
            return Verdict("waiting", f"Entry {place} cannot be read. {error}")
    return mark(values)


def _one_line(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        advice = " Type it with the English keyboard." if "(U+" in error.msg else ""
        return f"Python cannot read line {error.lineno}: {error.msg}.{advice}"
    frames = traceback.extract_tb(error.__traceback__)
    line = [frame.lineno for frame in frames if frame.filename == YOUR_CODE][-1:]
    advice = " This page has only NumPy." if isinstance(error, ImportError) else ""
    place = f"Line {line[0]}" if line else "Your code"
    return f"{place} stopped with {about_error(error)}{advice}"


@cache
def _practice(kind: str, seed: int) -> Any:
    return fh.practice(kind, seed)


def _for_mathjax(latex: str) -> str:
    space = "{}" if latex.startswith(("=", r"\approx")) else ""  # or none comes before the sign
    return rf"\({space}{escape(latex)}\)"
