"""Build an offline book and slide decks from the notebooks and their stored outputs."""

from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from .book.building import build_book
from .course import all_notebooks_in, lectures_in
from .decks import deck_name, decks_of
from .lessons import read_lesson
from .publish import publish
from .slides import TEACHER, build_decks, build_speaker_views, copy_libraries


def export(source: Path, folder: Path, with_notes: bool) -> list[str]:
    """Write the book and slides into the folder. Returns the files there that were left alone."""
    notebooks = all_notebooks_in(source)
    folder.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=folder).close()  # fail now, and not after the build
    lessons = read_all(notebooks, source)
    if not lessons:
        raise ValueError(f"every notebook in {source} is empty")
    decks = decks_of(lessons | read_all(lectures_in(source), source))
    linked = {name: decks[name].title for name in map(deck_name, lessons) if name in decks}
    with TemporaryDirectory() as temporary:
        site = Path(temporary, "site")
        copy_libraries(site / "_static")
        build_decks(decks, site)
        if with_notes:
            build_speaker_views(decks, site)
        build_book(lessons, linked, site)
        kept = publish(site, folder)
        if (site / TEACHER).exists():
            print(f"To lecture, open {folder / TEACHER / 'index.html'}")
            print(f"{TEACHER} holds your speaker notes. Leave it out of what you give to students.")
        elif decks:
            advice = "" if with_notes else " For speaker views with your notes, add --notes."
            print(f"The decks are in {folder / 'slides'}.{advice}")
        return kept


def read_all(paths: list[Path], source: Path) -> dict[str, Any]:
    notebooks = {}
    for path in paths:
        notebook = read_lesson(path)
        if any(cell.source.strip() for cell in notebook.cells):
            notebooks[path.relative_to(source).with_suffix("").as_posix()] = notebook
        else:
            print(f"Left out {path.name}, which is empty.")
    return notebooks
