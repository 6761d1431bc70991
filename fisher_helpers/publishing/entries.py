"""Read the number that a student typed. It is matched against patterns, and never run."""

import math
import re
import unicodedata
from typing import NamedTuple

LONGEST_ENTRY = 60
SYMBOLS = str.maketrans("−–—‐⁄∕÷。", "----///.")
DECIMAL = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?"
NUMBER = re.compile(rf"(?P<top>{DECIMAL})(?:/(?P<bottom>{DECIMAL}))?(?P<percent>%)?")
THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)")
MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
DATE = re.compile(
    rf"\d+([-/.])\d+\1\d+.*|0\d/\d+|\d+/0\d|\d+[-. /]+{MONTH}.*|{MONTH}\w*[-. /]+\d+|.*\d月.*"
)


class Entry(NamedTuple):
    """A blank has neither a value nor a fault."""

    text: str
    value: float | None = None
    fault: str = ""  # a sentence that says why it has no value


def read_entry(text: str, *, commas_are_decimal: bool = False) -> Entry:
    """
    >>> [read_entry(text).value for text in ["−1/4", "0,5", "８０％", "1,234", "two"]]
    [-0.25, 0.5, 0.8, None, None]
    """
    if not text:
        return Entry(text)
    if len(text) > LONGEST_ENTRY:
        return Entry(text, fault="It is too long to be an answer.")
    plain = _plain(text)
    if DATE.fullmatch(plain):
        return Entry(text, fault="It looks like a date. A spreadsheet may have changed a fraction.")
    number = NUMBER.fullmatch(plain)
    if not number:
        return Entry(text, fault="It is not a decimal, a fraction or a percentage.")
    if THOUSANDS.search(plain) and not commas_are_decimal:
        return Entry(text, fault="Its comma could mark either decimals or thousands.")
    top, bottom = _decimal(number["top"]), _decimal(number["bottom"] or "1")
    if bottom == 0:
        return Entry(text, fault="It divides by zero.")
    value = top / bottom / (100 if number["percent"] else 1)
    if not all(map(math.isfinite, [value, bottom])):
        return Entry(text, fault="It is too large to be an answer.")
    return Entry(text, value)


def _plain(text: str) -> str:
    """In ordinary characters. A space stays between two digits, so that 1 1/2 is not 11/2."""
    plain = "".join(map(_ordinary, text)).translate(SYMBOLS).lower().removeprefix("'")
    return re.sub(r" *([-+/%]) *", r"\1", plain).strip()


def _ordinary(character: str) -> str:
    ordinary = unicodedata.normalize("NFKC", character)
    is_raised_or_fraction = unicodedata.category(character) == "No"  # 2² is not 22, nor 1½ 11/2
    return f" {ordinary}" if is_raised_or_fraction else ordinary


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))
