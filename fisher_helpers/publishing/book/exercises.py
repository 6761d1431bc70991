"""Turn an exercise's code cell into a form."""

import ast
import re
from typing import Any, NamedTuple

import numpy as np

from ...exercises import EXERCISES
from ...exercises.exercise import Coding
from ..lessons import tags_of
from .boxes import boxes_html

CHECK = re.compile(r'\s*^check\("(?P<number>[^"]+)", (?P<name>\w+)\)\s*\Z', re.M)
COMMA_OUTSIDE_BRACKETS = re.compile(r", (?![^()]*\))")


class Form(NamedTuple):
    number: str
    request: dict[str, str]  # what the page sends to marker.py, with what was typed
    boxes: str = ""
    code: str = ""
    names: tuple[str, ...] = ()  # those that are defined for the code


def form_of(cell: Any, text_above: str) -> Form | None:
    call = CHECK.search(cell.source) if "exercise" in tags_of(cell) else None
    if not call or call["number"] not in EXERCISES:
        return None
    number, code = call["number"], cell.source[: call.start()]
    exercise = EXERCISES[number]
    if not isinstance(exercise, Coding):
        return Form(number, {"task": "boxes", "number": number}, _boxes(exercise.right, code))
    given = cell.metadata.get("book", {}).get("given", "")
    request = {"task": "code", "number": number, "name": call["name"], "given": given}
    met = [name for name in ("fh", "Phi") if name in text_above]
    return Form(number, request, code=code, names=("np", *met, *_assigned(given)))


def _boxes(right: Any, code: str) -> str:
    """The cell's comment names the entries of a list."""
    right = np.asarray(right)
    if right.ndim == 2:
        labels = [f"row {i + 1}, column {j + 1}" for i, j in np.ndindex(right.shape)]
        return boxes_html(labels, columns=right.shape[1])
    labels = COMMA_OUTSIDE_BRACKETS.split("".join(re.findall(r"# (.*)", code)[:1]))
    if len(labels) != right.size:
        labels = [f"entry {i + 1}" for i in range(right.size)]
    return boxes_html(labels, letters=right.dtype.kind == "U")


def _assigned(code: str) -> list[str]:
    names = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]
