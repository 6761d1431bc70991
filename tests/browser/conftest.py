import os

import pytest

from tests.browser.jupyterlab import CHROMIUM, chromium, close, jupyterlab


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


@pytest.fixture
def page(browser):
    page = browser.new_page(
        viewport={"width": 1280, "height": 1100}, device_scale_factor=2, has_touch=True
    )
    page.set_default_timeout(60_000)
    yield page
    close(page)
