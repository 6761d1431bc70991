"""The book on a phone, opened from file:// with every outside request blocked."""

import re
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from fisher_helpers.publishing.course import all_notebooks_in, lessons_folder, notebooks_in
from tests.browser.exported import PHONE, assert_maths_is_typeset, assert_widget_moves, offline_page

LESSONS = [path.stem for path in notebooks_in(lessons_folder())]
PAGES = [
    path.relative_to(lessons_folder()).with_suffix("").as_posix()
    for path in all_notebooks_in(lessons_folder())
]
RAW_MARKDOWN = r"""all => all.filter((element) => !element.closest(".shown"))
  .flatMap((element) => [...element.childNodes].map((node) => node.nodeValue ?? ""))
  .filter((text) => /\*\*|`/.test(text))"""
FOR_JUPYTER = (
    r"Run All|[Rr]un (this|the|the next|all the) cells?|new cell|in the cell\b|Shift\+Enter"
)


@pytest.fixture
def site(book):
    return book.as_uri()


@pytest.fixture
def page(browser):
    with offline_page(browser, **PHONE) as page:
        yield page


@pytest.mark.parametrize("name", PAGES)
def test_book_page(site, page, name):
    page.goto(f"{site}/{name}.html")
    page.evaluate("MathJax.startup.promise")
    assert page.locator("article details[open]").count() == 0
    page.locator("article details").evaluate_all("all => all.forEach((d) => { d.open = true; })")
    prose = page.locator("article :is(p, li, td, summary):not(.fisher *)").all_inner_texts()
    assert_maths_is_typeset(page, " ".join(prose))
    assert not page.locator("article :not(code, pre *, textarea)").evaluate_all(RAW_MARKDOWN)
    assert page.locator("article img:not([alt*=' '])").count() == 0
    expect(page.locator(".fisher")).to_have_count(page.locator(".fisher-widget").count())
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    if name != "further/project":  # which says that its own-file steps need the notebook
        assert not re.findall(FOR_JUPYTER, " ".join(prose))


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_widget_moves_with_no_kernel(site, page, lesson):
    page.goto(f"{site}/{lesson}.html")
    page.evaluate("MathJax.startup.promise")
    hosts = page.locator(".fisher-widget").all()
    assert hosts
    for host in hosts:
        assert_widget_moves(host.locator(".fisher"))


@pytest.mark.parametrize("name", ["index", *PAGES])
def test_every_link_leads_somewhere(book, name):
    def soup(path):
        return BeautifulSoup(path.read_text("utf-8"), "html.parser")

    path = book / f"{name}.html"
    links = {link["href"] for link in soup(path).select("a[href]:not([href^=http])")}
    assert links
    for address, _, anchor in (link.partition("#") for link in links):
        target = path.parent / unquote(address) if address else path
        assert target.is_file()
        assert not anchor or f'id="{anchor}"' in target.read_text("utf-8")


def test_nothing_holds_the_notes_or_the_exam(book):
    pages = {path.relative_to(book): path.read_bytes() for path in book.rglob("*.*")}
    assert [path for path, page in pages.items() if b"Expect A" in page] == []
    assert not any("exam" in path.name for path in pages)
    assert {path.parts[0] for path in pages if "lecture" in str(path)} == {"slides"}
    assert len(list(book.glob("slides/*"))) == 4
    assert b"slides/" not in (book / "index.html").read_bytes()


def test_the_menu_leads_to_a_page_and_to_its_sections(site, page):
    page.goto(f"{site}/index.html")
    menu = page.get_by_role("navigation")
    expect(menu).to_be_hidden()
    for link in ("Where Fisher fails", "Recap"):
        page.get_by_role("button", name="Menu").tap()
        menu.get_by_role("link", name=link).tap()
        expect(menu).to_be_hidden()
        page.wait_for_load_state()
    expect(page.get_by_role("heading", name="Recap")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("50.85", "The 50.85% case"),
        ("投影", "Glossary"),
        ("LDA", "Start here"),
        ("shrinkage few", "Where Fisher fails"),
    ],
)
def test_search(site, page, query, title):
    page.goto(f"{site}/primers/A_eigenvectors.html")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")
    page.locator("#search-results").get_by_role("link", name=title).first.tap()
    expect(page.locator("article h1")).to_contain_text(title)


def test_a_query_stays_text(site, page):
    page.goto(f"{site}/search.html?q=<img src=x>")
    expect(page.get_by_role("status")).to_have_text("Sections found: 0")
    assert page.locator("img").count() == 0


def test_the_notebooks_can_be_downloaded(site, page):
    page.goto(f"{site}/further/glossary.html")
    page.get_by_role("link", name="Get the notebooks").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all the notebooks").tap()
    with ZipFile(download.value.path()) as archive:
        assert b"# Glossary" in archive.read("fisher-notebooks/notebooks/further/glossary.ipynb")
