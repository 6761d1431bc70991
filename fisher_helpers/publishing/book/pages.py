"""One notebook as one page."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from bs4 import BeautifulSoup, Tag
from nbconvert.filters import Highlight2HTML, markdown2html

from ...exercises.problems import practice_kinds
from ..lessons import TEMPLATES, title_of
from ..rendering import output_html
from .exercises import form_of

CELLS: Any = TEMPLATES.get_template("cells.html").module
OWN_PAGES = {"index", "contents", "search"}
NOTEBOOK_LINK = re.compile(r'(?<=href=")([^":]+)\.ipynb(?=["#])')


@dataclass
class Section:
    anchor: str
    heading: str
    is_main: bool = False  # it is listed in the menu
    text: str = ""  # for the search


@dataclass
class Page:
    name: str
    title: str
    html: str = ""
    sections: list[Section] = field(default_factory=list)
    exercises: list[str] = field(default_factory=list)

    @property
    def address(self) -> str:
        return address_of(self.name)

    @property
    def has_practice(self) -> bool:
        return " data-practice='" in self.html

    @property
    def needs_python(self) -> bool:
        return bool(self.exercises) or self.has_practice


def address_of(name: str) -> str:
    """A notebook may have the name of one of the book's own pages."""
    is_taken = PurePosixPath(name).name.lower() in OWN_PAGES
    return f"{name}-notebook.html" if is_taken else f"{name}.html"


def page_of(name: str, notebook: Any) -> Page:
    page = Page(name, title_of(notebook.cells, default=name))
    page.sections.append(Section("", ""))
    page.html = "\n".join(_cell(cell, page) for cell in notebook.cells)
    return page


def _cell(cell: Any, page: Page) -> str:
    """Under `book`, a cell's metadata can give what the page shows in its place."""
    instead = cell.metadata.get("book", {})
    if "practice" in instead:
        return "".join(CELLS.practice(*one, practice_kinds) for one in instead["practice"].items())
    if "text" in instead or cell.cell_type == "markdown":
        return _prose(instead.get("text", cell.source), page)
    if cell.cell_type != "code" or not cell.source.strip():
        return ""
    if form := form_of(cell, " ".join(section.text for section in page.sections)):
        page.exercises.append(form.number)
        return CELLS.exercise(form)
    page.sections[-1].text += f" {cell.source}"
    code = Highlight2HTML(pygments_lexer="python")(cell.source)
    return CELLS.code(code, map(output_html, cell.outputs))


def _prose(markdown: str, page: Page) -> str:
    html = NOTEBOOK_LINK.sub(lambda link: address_of(link[1]), markdown2html(markdown))
    soup = BeautifulSoup(html, "html.parser")
    for link in soup.select(".anchor-link"):
        link.decompose()
    for line_break in soup.select("br"):
        line_break.insert_after(" ")  # for the search
    for table in soup.select("table"):
        table.wrap(soup.new_tag("div", attrs={"class": "scrolls"}))
    for part in soup.children:
        if isinstance(part, Tag) and part.name in ("h2", "h3"):
            page.sections.append(Section(str(part.get("id", "")), part.text, part.name == "h2"))
        else:
            page.sections[-1].text += f" {part.text}"
    return str(soup)
