import os

import pytest

from fisher_helpers.publishing.cli import main
from tests.browser.examples import EXAMPLES, build
from tests.browser.jupyterlab import CHROMIUM, chromium, close, jupyterlab
from tests.browser.reading import RECORDER


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        reason = "Chromium is not on PATH; install it, or set CHROMIUM to its executable."
        (pytest.fail if os.environ.get("REQUIRE_CHROMIUM") else pytest.skip)(reason)
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def lab(browser):
    with jupyterlab() as started:
        yield started


@pytest.fixture(scope="session")
def book(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    main(["export", str(folder)])
    return folder


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 1100}, has_touch=True)
    page.set_default_timeout(60_000)
    yield page
    close(page)


@pytest.fixture(scope="session")
def pages():
    """The HTML of each example."""
    return {name: build(name)._repr_mimebundle_()[0]["text/html"] for name in EXAMPLES}


@pytest.fixture(scope="session")
def plain_context(browser):
    context = browser.new_context(has_touch=True, reduced_motion="reduce")
    yield context
    context.close()


@pytest.fixture
def show(plain_context):
    """Put a widget, or its HTML, in a long page with no kernel. No script may fail there."""
    page, faults = plain_context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))

    def show(widget, width=1100):
        html = widget if isinstance(widget, str) else widget._repr_mimebundle_()[0]["text/html"]
        page.set_viewport_size({"width": width, "height": 900})
        page.set_content(
            f'<!doctype html><script>{RECORDER}</script><body style="height:3000px">{html}'
        )
        page.wait_for_function("!document.querySelector('.fisher-still')")
        return page.locator(".fisher")

    yield show
    page.close()
    assert faults == []
