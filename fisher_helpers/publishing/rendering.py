"""The HTML of one slide's cells."""

import re
from base64 import b64encode
from dataclasses import dataclass
from html import escape
from typing import Any

from nbconvert.filters import Highlight2HTML, markdown2html, strip_ansi

from .lessons import slide_type, tags_of

IMAGES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif")
VOTE_ANSWER = re.compile(r"> \*\*([A-Z])\.\*\*")


@dataclass
class Block:
    html: str
    tags: list[str]
    step: int  # the click that reveals it, or 0 if it shows at once
    is_answer: bool  # and so is left out of the handout


def markdown(source: str) -> str:
    """A link to a notebook leads to its page in the book."""
    return re.sub(r'href="(?:\.\./)?([^":]+)\.ipynb', r'href="../\1.html', markdown2html(source))


def render(cells: list[Any]) -> tuple[str, list[Block]]:
    """The heading, and the rest. A fragment brings the cells after it along, up to the next."""
    heading, blocks, step, is_answer = "", [], 0, False
    for cell in cells:
        step += slide_type(cell) == "fragment"
        is_answer |= "answer" in tags_of(cell)
        html = markdown(cell.source) if cell.cell_type == "markdown" else _code_cell(cell)
        if "choices" in tags_of(cell) and (right := VOTE_ANSWER.match(cells[-1].source)):
            letter = f"<strong>{right[1]}</strong>"
            html = html.replace(f"<li>{letter}", f'<li class="right">{letter}')
        if cell is cells[0] and (opening := re.match(r"<(h\d)\b.*?</\1>", html, re.S)):
            heading, html = opening[0], html[opening.end() :]
        if html.strip():
            blocks.append(Block(html, tags_of(cell), step, is_answer))
    return heading, blocks


def _code_cell(cell: Any) -> str:
    """The room needs to see a figure or a widget, and not the call that drew it."""
    outputs = "".join(map(output_html, cell.outputs))
    if "<img" in outputs:
        return outputs
    return Highlight2HTML(pygments_lexer="python")(cell.source) + outputs


def output_html(output: Any) -> str:
    """Its richest form, in JupyterLab's order of preference."""
    data = output.get("data", {})
    if "text/html" in data:
        return data["text/html"]
    if "text/markdown" in data:
        return markdown(data["text/markdown"])
    if "text/latex" in data:
        return f"<p>{escape(data['text/latex'])}</p>"
    text = output.get("text") or data.get("text/plain") or "\n".join(output.get("traceback", []))
    for kind in filter(data.__contains__, IMAGES):
        encoded = b64encode(data[kind].encode()).decode() if "svg" in kind else data[kind]
        width = output.get("metadata", {}).get(kind, {}).get("width")
        size = f' width="{escape(str(width))}"' if width else ""
        return f'<img alt="{escape(text)}"{size} src="data:{kind};base64,{encoded}">'
    return f'<pre class="output">{escape(strip_ansi(text))}</pre>'
