"""A problem's formulas become MathML, which browsers typeset with no script."""

import re
from functools import cache

from latex2mathml.converter import convert

from ..problem_text import problem_html

MINUS = "<mo>&#x02212;</mo>"
# After one of = < > ≈ ( or a comma, a minus is a sign and needs no space.
SIGN = re.compile(rf"(&#x0(?:003C|003D|003E|2248|0028|002C);</m[oi]>){MINUS}")


@cache  # a statement is on the sheet and in the key
def typeset(markdown: str) -> str:
    return problem_html(markdown, _mathml)


@cache
def _mathml(latex: str) -> str:
    mathml = re.sub(r"^<math [^>]*>", "<math>", convert(latex))  # HTML needs no namespace
    return SIGN.sub(r'\1<mo form="prefix">−</mo>', mathml)
