"""The parts of a page, and how each is written as HTML and as text."""

import re
from html import escape
from textwrap import fill
from typing import NamedTuple
from unicodedata import east_asian_width

TEXT_WIDTH = 88

# Only polish, since JupyterLab removes it from an untrusted notebook. There are no colours but
# a half-transparent grey, so the page suits both a light and a dark theme.
STYLE = """<style>
.fisher-summary { line-height: 1.45 }
.fisher-summary h3 { margin: 1.4em 0 0.5em }
div.fisher-summary table { border-collapse: collapse; font-variant-numeric: tabular-nums }
div.fisher-summary :is(th, td) { padding: 0.25em 0.6em; border-bottom: 1px solid #8885 }
div.fisher-summary td { white-space: nowrap }
</style>"""
# The second and third class names tell MathJax 3 and MathJax 2 to keep out.
WRAPPER = (
    '<div class="fisher-summary mathjax_ignore tex2jax_ignore" style="max-width:48em">{}</div>'
)


class Heading(NamedTuple):
    words: str

    def html(self) -> str:
        return f"<h3>{as_html(self.words)}</h3>"

    def text(self) -> str:
        return f"{self.words}\n{'-' * len(self.words)}"


class Paragraph(NamedTuple):
    words: str
    lead: str = ""  # in bold, before the words

    def html(self) -> str:
        lead = f"<b>{as_html(self.lead)}</b> " if self.lead else ""
        return f'<p style="margin:0.6em 0;word-wrap:break-word">{lead}{as_html(self.words)}</p>'

    def text(self) -> str:
        return fill(f"{self.lead} {self.words}".strip(), TEXT_WIDTH, break_on_hyphens=False)


class Table(NamedTuple):
    """The first cell of each row is its name."""

    header: list[str]
    rows: list[list[str]]
    bold_diagonal: bool = False

    def html(self) -> str:
        corner, *titles = map(as_html, self.header)
        head = f'<th style="text-align:left">{corner}</th>'
        head += "".join(f'<th scope="col">{title}</th>' for title in titles)
        body = "".join(map(self._html_row, range(len(self.rows))))
        # A wide table scrolls inside its own box, so that the sentences stay on the screen.
        return (
            '<div style="overflow:auto" tabindex="0"><table style="margin:0;text-align:right">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
        )

    def _html_row(self, i: int) -> str:
        name, *cells = map(as_html, self.rows[i])
        if self.bold_diagonal:
            cells[i] = f"<b>{cells[i]}</b>"
        values = "".join(f"<td>{cell}</td>" for cell in cells)
        return f'<tr><th scope="row" style="text-align:left">{name}</th>{values}</tr>'

    def text(self) -> str:
        rows = [self.header, *self.rows]
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        lines = []
        for row in rows:
            pads = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
            values = [pad + cell for pad, cell in zip(pads[1:], row[1:], strict=True)]
            lines.append("  ".join([row[0] + pads[0], *values]))
        return "\n".join(lines)


type Part = Heading | Paragraph | Table


def as_html(text: str) -> str:
    """Escaped. A $ or a backslash gets its own element, and no formula can span elements."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", escape(text, quote=False))


def html_fragment(blocks: list[str]) -> str:
    return WRAPPER.format(STYLE + "\n".join(blocks))


def html_document(fragment: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Fisher's linear discriminant: a summary</title>
<body style="font-family:system-ui,sans-serif;max-width:48em;margin:auto;padding:1em">
<h2>Fisher's linear discriminant: a summary</h2>
{fragment}
</body>
</html>
"""


def _width(text: str) -> int:
    """A Chinese character takes two columns."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
