"""The boxes of a hand calculation: their HTML, and the value that is typed in each."""

import math
import re
import unicodedata
from collections.abc import Sequence
from html import escape
from typing import Any

from ..entries import read_entry

CALCULATOR = {"sqrt": math.sqrt, "exp": math.exp, "ln": math.log, "pi": math.pi, "e": math.e}
SIGNS = str.maketrans({"−": "-", "×": "*", "÷": "/", "^": "**", "√": "sqrt", "Φ": "Phi", "π": "pi"})
WITHOUT_BRACKETS = re.compile(r"(sqrt|ln) ?(\d[\d.]*)")


def boxes_html(labels: Sequence[str], *, letters: bool = False, columns: int = 0) -> str:
    """With `columns`, the boxes stand as a matrix, and only a screen reader gives their labels."""
    keyboard = 'autocapitalize="characters"' if letters else 'inputmode="decimal"'
    box = f'<input type="text" {keyboard} autocomplete="off" spellcheck="false">'
    boxes = "".join(f"<label><span>{escape(label)}</span>{box}</label>" for label in labels)
    look = f'"boxes matrix" style="--columns:{columns}"' if columns else '"boxes"'
    return f"<div class={look}>{boxes}</div>"


def read_box(text: str, names: dict[str, Any]) -> Any:
    """A number as people write it, or else a calculation. It is the learner's own, so it is run.

    >>> [read_box(text, {}) for text in ["0,5", "−1/4", "80%", "2 × 5^3", "sqrt(16)"]]
    [0.5, -0.25, 0.8, 250.0, 4.0]
    """
    number = read_entry(text).value
    if number is not None:
        return number
    if "," in text:
        raise ValueError("Type one number, with no commas. Use a point for decimals.")
    if any(unicodedata.category(character) == "No" for character in text):  # 5² would become 52
        raise ValueError("Write a power as 5^2, and a fraction as 1/2.")
    code = WITHOUT_BRACKETS.sub(r"\1(\2)", unicodedata.normalize("NFKC", text).translate(SIGNS))
    try:
        return float(eval(code, CALCULATOR | names))
    except Exception:
        raise ValueError(
            "Type a number, or a calculation such as 1/3, 2 * exp(-1) or Phi(2)."
        ) from None
