"""Read a notebook for the book and the slides."""

from pathlib import Path
from typing import Any

import jinja2
import nbformat

from .pictures import with_pictures_inside

TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader(__package__), autoescape=True)


def read_lesson(path: Path) -> Any:
    try:
        lesson = nbformat.read(path, as_version=4)
    except ValueError, AttributeError, nbformat.ValidationError:
        raise ValueError(f"{path.name} is not a readable notebook") from None
    lesson.metadata.pop("widgets", None)  # saved state, which only a script from the web can show
    for cell in lesson.cells:
        if cell.cell_type == "code" and "exercise" in tags_of(cell):
            cell.outputs = []
        if cell.cell_type == "markdown":
            pasted = cell.pop("attachments", {})
            cell.source = with_pictures_inside(cell.source, pasted, path.parent)
    return lesson


def tags_of(cell: Any) -> list[str]:
    return cell.metadata.get("tags", [])


def slide_type(cell: Any) -> str:
    return cell.metadata.get("slideshow", {}).get("slide_type") or ""


def title_of(cells: list[Any], default: str = "Lesson") -> str:
    headings = (cell.source for cell in cells if cell.cell_type == "markdown")
    return next((text.splitlines()[0][2:] for text in headings if text.startswith("# ")), default)
