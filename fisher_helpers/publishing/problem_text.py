"""A practice problem's Markdown as HTML, for the homework sheets and for the book."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

BEFORE_RELATION = re.compile(r" (?== |\\approx )")


def problem_html(markdown: str, formula_html: Callable[[str], str]) -> str:
    return _parser(formula_html).render(markdown)


@cache
def _parser(formula_html: Callable[[str], str]) -> MarkdownIt:
    """A line does not break inside a formula, so each step becomes a formula of its own."""
    return (
        MarkdownIt("commonmark", {"html": False})
        .enable("table")
        .use(dollarmath_plugin, renderer=lambda tex, _: "<wbr>".join(map(formula_html, steps(tex))))
    )


def steps(latex: str) -> list[str]:
    """Split before each equals sign but the first, and never inside braces.

    >>> steps("a = b = {c = d} = e")
    ['a = b', '= {c = d}', '= e']
    """
    pieces = BEFORE_RELATION.split(latex)
    found = [" ".join(pieces[:2])]
    for piece in pieces[2:]:
        if found[-1].count("{") > found[-1].count("}"):
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found
