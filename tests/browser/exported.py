"""What the tests of the book and of the decks share."""

import re
from contextlib import contextmanager
from statistics import NormalDist

import numpy as np
from playwright.sync_api import expect

PHONE = {"width": 390, "height": 800, "has_touch": True, "is_mobile": True}
INKED = """all => all.map((c) => c.getContext("2d").getImageData(0, 0, c.width, c.height).data.some(Boolean))"""  # noqa: E501


@contextmanager
def offline_page(browser, width=1280, height=720, **options):
    """No request may fail and no script may raise, in this page or in any that it opens."""
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    faults = []
    context.route(re.compile("^https?:"), lambda route: route.abort())
    context.on("requestfailed", lambda request: faults.append((request.url, request.failure)))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    yield context.new_page()
    context.close()
    # Leaving a page, or saving a file, cuts a request short.
    assert [fault for fault in faults if "net::ERR_ABORTED" not in fault] == []


def open_deck(page, path):
    page.goto(path.as_uri())
    page.wait_for_function("Reveal.isReady() && !document.querySelector('.fisher-still')")


def printed_solution(form):
    """What the worked solution below an exercise has the reader type, box by box."""
    code = form.locator("xpath=following::details[2]//pre").first.text_content()
    if form.locator("textarea").count():
        return [code]
    names = {"np": np, "Phi": NormalDist().cdf}
    exec(code, names)
    return list(map(str, np.ravel(names["answer"])))


def assert_maths_is_typeset(page, text):
    assert page.locator("mjx-container").count() > 0
    assert page.locator("[data-mjx-error], [data-mml-node=mtext][fill=red]").count() == 0
    assert not re.search(r"\\[a-z(\[]{2,}|\$", text)


def assert_widget_moves(widget):
    expect(widget).to_be_visible()
    before, sliders = widget.inner_text(), widget.get_by_role("slider")
    if sliders.count():
        widget.page.keyboard.press("Tab")  # in a deck, only then do the arrows go to a control
        sliders.last.press("ArrowRight")
    else:
        widget.get_by_role("checkbox").first.check()
    expect(widget).not_to_have_text(before, use_inner_text=True)
    assert any(widget.locator("canvas").evaluate_all(INKED))
