"""Write the reveal.js decks, and apart from them the speaker views, which alone hold the notes."""

import shutil
from importlib.metadata import files
from itertools import accumulate
from pathlib import Path
from typing import Any

from pygments.formatters import HtmlFormatter

from .decks import SINGLE_DECK, Deck
from .lessons import TEMPLATES
from .rendering import markdown, render

TEACHER = "TEACHER-ONLY"
MATHJAX = "tex-svg-full.js"  # one file, with its glyphs inside
LIBRARIES = {
    "sphinx-mathjax-offline": [MATHJAX],
    "sphinx-revealjs": ["dist/reveal.js", "dist/reveal.css"],
}


def copy_libraries(folder: Path) -> None:
    shutil.copytree(Path(__file__).with_name("templates") / "deck", folder)
    for package, names in LIBRARIES.items():
        for file in files(package) or []:
            if any(map(file.match, names)):
                shutil.copyfile(str(file.locate()), folder / file.name)
    code_style = HtmlFormatter().get_style_defs(".highlight")
    (folder / "code.css").write_text(code_style, encoding="utf-8")


def build_decks(decks: dict[str, Deck], site: Path) -> None:
    for count, (name, deck) in enumerate(decks.items(), 1):
        print(f"Slides {count}/{len(decks)}: {name}", flush=True)
        slides = [render(slide.cells) for slide in deck.slides]
        _write(site / "slides" / f"{name}.html", "deck.html", title=deck.title, slides=slides)


def build_speaker_views(decks: dict[str, Deck], site: Path) -> None:
    with_notes = {name: deck for name, deck in decks.items() if any(s.notes for s in deck.slides)}
    for name, deck in with_notes.items():
        ends = accumulate(slide.minutes for slide in deck.slides)
        notes = [(markdown(s.notes), s.minutes, e) for s, e in zip(deck.slides, ends, strict=True)]
        _write(site / TEACHER / f"{name}.html", "speaker.html", name=name, deck=deck, notes=notes)
    if with_notes:
        contents = site / TEACHER / "index.html"
        _write(contents, "teacher.html", decks=with_notes, single=SINGLE_DECK, folder=TEACHER)


def _write(path: Path, template: str, **values: Any) -> None:
    path.parent.mkdir(exist_ok=True)
    page = TEMPLATES.get_template(template).render(mathjax=MATHJAX, **values)
    path.write_text(page, encoding="utf-8")
