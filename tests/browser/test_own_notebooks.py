"""A teacher's own notebook, exported with --from, looks as it does in JupyterLab."""

from base64 import b64encode

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image
from playwright.sync_api import expect

from fisher_helpers import data, widgets
from fisher_helpers.publishing.cli import main
from fisher_helpers.publishing.slides import TEACHER
from tests.browser.exported import (
    assert_maths_is_typeset,
    assert_widget_moves,
    offline_page,
    open_deck,
)

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="33" height="9"><path d="M0 0H9V9"/></svg>'
STATE = {"application/vnd.jupyter.widget-state+json": {"state": {}, "version_major": 2}}
each_page = pytest.mark.parametrize("name", ["mine.html", "slides/mine.html"])


def text(source, kind="-", **more):
    return new_markdown_cell(source, metadata={"slideshow": {"slide_type": kind}}, **more)


def shown(bundle):
    return new_code_cell("show()", outputs=[new_output("display_data", bundle)])


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    source, folder = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    Image.new("RGB", (11, 9)).save(source / "my fig.png")
    Image.new("RGB", (22, 9)).save(folder / "pasted.png")
    pasted = {"image.png": {"image/png": b64encode((folder / "pasted.png").read_bytes()).decode()}}
    cells = [
        text("# Mine", "slide"),
        text("The answer", "fragment"),
        text("Whisper this", "notes"),
        text("## Pictures\n\n![](my%20fig.png)\n\nWrite `![](my%20fig.png)`.", "slide"),
        text("![image.png](attachment:image.png)", attachments=pasted),
        shown({"image/svg+xml": SVG, "text/plain": "<Figure>"}),
        text("## Maths\n\n\\begin{align}\na_1 &= b_1 \\\\\nc &< d\n\\end{align}", "slide"),
        text("Before $$x_1 * y_1 * z$$ and after."),
        shown({"text/latex": r"$\displaystyle \frac{a}{b}$", "text/plain": "<Math object>"}),
        text("## Widget", "slide"),
        shown(widgets.ProjectionExplorer(*data.eight_points())._repr_mimebundle_()[0]),
    ]
    metadata = {"widgets": STATE, "language_info": {"name": "python"}}
    nbformat.write(new_notebook(cells=cells, metadata=metadata), source / "mine.ipynb")
    for name in ("plain", "exam_questions"):
        nbformat.write(new_notebook(cells=[new_markdown_cell("# A")]), source / f"{name}.ipynb")
    main(["export", str(folder), "--from", str(source), "--notes"])
    return folder


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page


def test_only_a_notebook_with_slide_types_gets_a_deck(site):
    assert [path.name for path in site.glob("slides/*")] == ["mine.html"]
    assert "slides/mine.html" in (site / "index.html").read_text("utf-8")
    assert (site / "plain.html").exists()
    assert not list(site.rglob("exam*"))


def test_notes_are_only_in_the_speaker_view(site):
    holders = [path for path in site.rglob("*.*") if b"whisper" in path.read_bytes().lower()]
    assert holders == [site / TEACHER / "mine.html"]


def test_a_fragment_waits_for_a_click(site, page):
    open_deck(page, site / "slides/mine.html")
    expect(page.locator("p", has_text="The answer")).to_be_hidden()
    page.keyboard.press("Space")
    expect(page.locator("p", has_text="The answer")).to_be_visible()


@each_page
def test_pictures_from_a_file_from_pasting_and_from_svg_output(site, page, name):
    page.goto((site / name).as_uri())
    assert {11, 22, 33} <= set(page.evaluate("[...document.images].map((i) => i.naturalWidth)"))
    expect(page.locator("code", has_text="![](my%20fig.png)")).to_have_count(1)


@each_page
def test_align_and_dollars_within_a_line_and_math_output(site, page, name):
    page.goto((site / name).as_uri())
    page.evaluate("MathJax.startup.promise")
    assert page.locator("mjx-container").count() == 3
    assert page.locator("mjx-container[display=true]").count() >= 2
    assert page.locator("[data-mml-node=mfrac]").count() == 1
    assert_maths_is_typeset(page, " ".join(page.locator("p").all_text_contents()))


@each_page
def test_a_widget_saved_by_jupyterlab_is_alive(site, page, name):
    page.goto((site / name).as_uri() + "#/3")
    assert_widget_moves(page.locator(".fisher"))
