"""Write the book's pages, its search index, its Python and its downloads."""

import json
import shutil
from copy import deepcopy
from pathlib import Path
from typing import Any

from ...exercises.problems import practice_kinds
from ..lessons import TEMPLATES, slide_type
from ..slides import MATHJAX
from ..updating import write_atomically
from .archives import PACKAGE
from .bundle import python_script
from .downloads import COURSE, course_zip
from .pages import Page, page_of
from .runtime import UnavailableError

TITLE = "Fisher's linear discriminant"
PART_TITLES = {"": "Lessons", "primers": "Primers", "further": "Practice, reference and more"}


def build_book(notebooks: dict[str, Any], decks: dict[str, str], site: Path) -> None:
    """`decks` gives the title of each deck that the contents link to."""
    notebooks = {name: _without_notes(notebook) for name, notebook in notebooks.items()}
    parts: dict[str, list[Page]] = {}
    for count, (name, notebook) in enumerate(notebooks.items(), 1):
        print(f"Book {count}/{len(notebooks)}: {name}", flush=True)
        parts.setdefault(PART_TITLES[name.rpartition("/")[0]], []).append(page_of(name, notebook))
    pages = [page for part in parts.values() for page in part]
    shutil.copytree(PACKAGE / "publishing/templates/book", site / "_static", dirs_exist_ok=True)
    marks = any(page.needs_python for page in pages) and _write_python(site)

    def write(address: str, template: str, **values: Any) -> None:
        values |= {"title": TITLE, "parts": parts, "marks": marks, "mathjax": MATHJAX}
        html = TEMPLATES.get_template(template).render(root="../" * address.count("/"), **values)
        write_atomically(site / address, html.encode())

    for page in pages:
        write(page.address, "page.html", page=page)
    # The pages link to contents.html, since an index.html of the user's may be there already.
    for address in ("index.html", "contents.html"):
        write(address, "contents.html", decks=decks, course=COURSE, kinds=practice_kinds)
    write("search.html", "search.html")
    write_atomically(site / "_static/texts.js", _search_index(pages).encode())
    write_atomically(site / f"{COURSE}.zip", course_zip(notebooks))


def _without_notes(original: Any) -> Any:
    notebook = deepcopy(original)
    notebook.cells = [cell for cell in notebook.cells if slide_type(cell) != "notes"]
    return notebook


def _write_python(site: Path) -> bool:
    print("Packing Python for the exercises", flush=True)
    try:
        write_atomically(site / "_static/pyodide.js", python_script().encode())
    except UnavailableError as error:
        print(f"{error}, so this book cannot mark answers. Check the network, and export again.")
        return False
    return True


def _search_index(pages: list[Page]) -> str:
    sections = [
        {
            "address": f"{page.address}#{section.anchor}",
            "page": page.title,
            "heading": section.heading,
            "text": " ".join(section.text.split()),
        }
        for page in pages
        for section in page.sections
    ]
    return f"window.fisherTexts = {json.dumps(sections)};"
