"""What nbval cannot see: the solutions, and the shape of a finished lesson."""

import json
import re
import shutil
from statistics import NormalDist, median

import nbformat
import numpy as np
import pytest

import fisher_helpers as fh
from fisher_helpers.exercises import EXERCISES, check
from fisher_helpers.publishing.course import all_notebooks_in, lectures_in, lessons_folder
from fisher_helpers.publishing.refresh import refresh
from fisher_helpers.widgets.base import FOLDER

LECTURES = lectures_in(lessons_folder())
NOTEBOOKS = {path: nbformat.read(path, 4) for path in all_notebooks_in(lessons_folder()) + LECTURES}
PRINTED = {
    re.search(r'check\("(.+)",', cell.source)[1]: (cell.source, after.source)
    for notebook in NOTEBOOKS.values()
    for cell, after in zip(notebook.cells, notebook.cells[1:], strict=False)
    if "exercise" in cell.metadata.get("tags", [])
}
NOT_LESSONS = {"glossary", "formula_sheet", "practice", *(path.stem for path in LECTURES)}
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
each_lesson = pytest.mark.parametrize(
    "path", [path for path in NOTEBOOKS if path.stem not in NOT_LESSONS], ids=lambda path: path.stem
)


def verdict(code, exercise_cell):
    names = {"np": np, "fh": fh, "check": check, "Phi": NormalDist().cdf}
    exec(code, names)
    return eval(exercise_cell.splitlines()[-1], names)


def text_of(path):
    return "\n".join(cell.source for cell in NOTEBOOKS[path].cells)


def outputs_of(path):
    return [output for cell in NOTEBOOKS[path].cells for output in cell.get("outputs", [])]


def test_the_lessons_print_every_exercise():
    assert sorted(PRINTED) == sorted(EXERCISES)


@pytest.mark.parametrize("number", PRINTED)
def test_the_printed_solution_passes_and_the_blank_waits(number):
    cell, folded = PRINTED[number]
    assert "<summary>Hint</summary>" in folded
    assert verdict(re.search(r"```python\n(.*?)```", folded, re.S)[1], cell).state == "right"
    assert verdict(cell, cell).state == "waiting"


@each_lesson
def test_the_lesson_is_finished(path):
    cells, text = NOTEBOOKS[path].cells, text_of(path)
    assert re.search(r"About \d+ minutes", cells[0].source)
    assert cells[-1].source.startswith("## Recap")
    assert text.count("### Exercise") >= 3
    assert median(len(c.source.splitlines()) for c in cells if c.cell_type == "code") <= 5
    assert not re.search(r"sys\.path|NBVAL|PYTEST_VALIDATE", text)
    tags = {tag for cell in cells for tag in cell.metadata.get("tags", [])}
    assert tags == {"exercise", "solution"}


@each_lesson
def test_every_prediction_is_a_choice_with_one_right_answer(path):
    asked = [cell.source for cell in NOTEBOOKS[path].cells if "**Predict.**" in cell.source]
    assert asked
    for question in asked:
        replies = re.findall(r"</summary>\n\n([✓✗]) (.*?)</details>", question, re.S)
        assert [mark for mark, _ in replies].count("✓") == 1
        assert len({reply for _, reply in replies}) == len(replies) >= 2


@each_notebook
def test_no_text_follows_a_fold_in_its_cell(path):
    """JupyterLab leaves no gap there, so the text would look like the fold's content."""
    for cell in NOTEBOOKS[path].cells:
        assert not re.search(r"</details>\s*[^<\s#]", cell.source), cell.id


@each_notebook
def test_links_lead_somewhere(path):
    for target in re.findall(r"\]\((?!https?:)([^)#]+\.\w+)\)", text_of(path)):
        assert (path.parent / target).is_file(), target


@each_notebook
def test_the_stored_outputs_are_small_and_quiet_and_described(path):
    assert path.stat().st_size < 1_000_000
    assert "widgets" not in NOTEBOOKS[path].metadata
    for output in outputs_of(path):
        assert output.get("name") != "stderr"
        if "image/png" in output.get("data", {}):
            assert output.metadata["image/png"]["alt"]


@each_notebook
def test_stored_widgets_hold_a_picture_and_todays_scripts(path):
    """Readers of the book run the stored scripts. If they are old, refresh the outputs."""
    sources = {file.name: file.read_text("utf-8") for file in FOLDER.rglob("*.*s")}
    pages = [output.get("data", {}).get("text/html", "") for output in outputs_of(path)]
    widgets = [page for page in pages if 'class="fisher-widget"' in page]
    assert len(widgets) == len(re.findall(r"^(\w+ = )?widgets\.\w+\(", text_of(path), re.M))
    for page in widgets:
        assert re.search(r'<img[^>]* alt="[^"]', page)
        assert sources["widgets.css"] in page
        assert sources["boot.js"] in page
        stored = json.loads(re.search(r'data-holds="modules">(.*?)</script>', page)[1])
        assert stored.items() <= sources.items()


def test_a_refresh_rewrites_a_notebook_only_if_its_outputs_changed(tmp_path):
    path = shutil.copy(next(iter(NOTEBOOKS)), tmp_path / "lesson.ipynb")
    path.write_text(path.read_text("utf-8").replace("100 samples with", "99 with"), "utf-8")
    assert refresh(path)
    assert "100 samples with" in path.read_text("utf-8")
    assert not refresh(path)
