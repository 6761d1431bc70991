"""Answers typed into the book, from file:// with every outside request blocked."""

import json
import os
import re

import numpy as np
import pytest
from playwright.sync_api import expect

import fisher_helpers as fh
from fisher_helpers.exercises import EXERCISES
from fisher_helpers.exercises.exercise import Coding
from tests.browser.exported import PHONE, assert_maths_is_typeset, offline_page, printed_solution

START = 120_000  # milliseconds that Python may take to load on a busy machine
PAGES = ["00", "01", "02", "03", "04", "05", "06", "07", "08", "09"]
PAGES += ["primers/A", "primers/B", "primers/C", "primers/D", "further/fisher", "further/project"]
ROWS_OF = "def rows_of(X, labels, k):\n    return X[labels == k]"


@pytest.fixture
def page(browser, book):
    if not (book / "_static/pyodide.js").exists():
        reason = "Pyodide is not in the cache, and could not be downloaded."
        (pytest.fail if os.environ.get("REQUIRE_CHROMIUM") else pytest.skip)(reason)
    with offline_page(browser, **PHONE) as page:
        yield page


@pytest.fixture
def visit(page, book):
    return lambda name: page.goto(next(book.glob(f"{name}*.html")).as_uri())


def exercise(page, number):
    return page.locator(f'[data-exercise="{number}"]')


def fill(form, *texts):
    boxes = form.get_by_role("textbox")
    expect(boxes).to_have_count(len(texts), timeout=START)
    for box, text in zip(boxes.all(), texts, strict=True):
        box.fill(str(text))


def verdict(form, *texts):
    if texts:
        fill(form, *texts)
    form.get_by_role("button", name="Check").click()
    expect(form.get_by_role("status")).not_to_have_text(re.compile("^$|Checking"), timeout=START)
    return form.get_by_role("status").inner_text()


def test_these_pages_hold_every_exercise(book):
    pages = (next(book.glob(f"{name}*.html")).read_text("utf-8") for name in PAGES)
    assert sorted(re.findall(r'data-exercise="(.*?)"', "".join(pages))) == sorted(EXERCISES)


@pytest.mark.parametrize("name", PAGES)
def test_the_blank_waits_a_slip_is_refused_and_the_printed_solution_passes(page, visit, name):
    visit(name)
    for form in page.locator("[data-exercise]").all():
        marking = EXERCISES[form.get_attribute("data-exercise")]
        solution = printed_solution(form)
        assert verdict(form).startswith("○")
        if isinstance(marking, Coding):
            wrong = [solution[0].replace("return ", "return 77  # ")]
        else:
            wrong = [77] * len(solution)
            for slip in (slip for slip in marking.slips if np.size(slip.answer) == len(solution)):
                assert verdict(form, *np.ravel(slip.answer)) == f"✗ {slip.message}"
        assert verdict(form, *wrong).startswith("✗")
        assert verdict(form, *solution).startswith("✓")


def test_every_kind_of_practice_is_the_same_as_in_the_notebook(page, visit):
    visit("further/practice")
    form = exercise(page, "practice")
    for kind in fh.practice_kinds:
        problem = fh.practice(kind, seed=1)
        form.get_by_label("Kind").select_option(kind)
        expect(form.locator(".boxes label")).to_have_text(problem.asks, timeout=START)
        slip = problem.slips[0]
        assert verdict(form, *slip.answer) == f"✗ {slip.message}"
        form.get_by_text("Worked solution").click()
        assert_maths_is_typeset(page, form.inner_text())
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        printed = form.locator("[data-part=solution] code").last.inner_text()
        assert verdict(form, *printed.strip("[]").split(", ")).startswith("✓")
    page.reload()
    expect(form.get_by_role("status")).to_contain_text("✓", timeout=START)
    form.get_by_role("button", name="New numbers").click()
    expect(form.get_by_role("status")).to_be_empty()
    expect(form.get_by_role("textbox").first).to_be_empty()
    visit("index")
    expect(page.get_by_text("✓ 16 of 16 kinds")).to_be_visible()


def test_only_the_last_choice_of_problem_is_drawn(page, visit):
    visit("further/practice")
    form, kinds = exercise(page, "practice"), list(fh.practice_kinds[1:4])
    page.evaluate("fisherBook.saved.then(() => {})")
    form.evaluate(
        """(form, kinds) => {
          window.drawings = 0;
          new MutationObserver((changes) => { drawings += changes.length; })
            .observe(form.querySelector("[data-part=answer]"), { childList: true });
          for (const kind of kinds) {
            form.elements.kind.value = kind;
            form.elements.kind.dispatchEvent(new Event("change"));
          }
        }""",
        kinds,
    )
    asks = fh.practice(kinds[-1], seed=1).asks
    expect(form.locator(".boxes label")).to_have_text(asks, timeout=START)
    assert page.evaluate("drawings") == 1


def test_answers_and_ticks_survive_and_the_contents_count_them(page, visit):
    visit("00")
    assert verdict(exercise(page, "0.2"), ROWS_OF).startswith("✓")
    fill(exercise(page, "0.1"), 100, "", 2)
    page.wait_for_function("localStorage['fisher-book:1:answer:0.1']?.includes('2')")
    page.reload()
    expect(exercise(page, "0.2").get_by_role("textbox")).to_have_value(ROWS_OF)
    expect(exercise(page, "0.2").get_by_text("Solved")).to_be_visible()
    expect(exercise(page, "0.1").get_by_label("d", exact=True)).to_have_value("2")
    expect(exercise(page, "0.1").get_by_text("Solved")).to_be_hidden()
    visit("index")
    expect(page.locator(".contents li", has_text="Start here")).to_contain_text("1 of 3 exercises")


def test_the_contents_do_not_move_when_the_progress_arrives(page, visit):
    visit("index")
    expect(page.locator("progress").first).to_be_visible()
    tops = "[...document.querySelectorAll('article a')].map((link) => link.offsetTop)"
    after = page.evaluate(tops)
    page.locator("[data-progress]").evaluate_all("all => all.forEach((e) => e.replaceChildren())")
    assert after
    assert page.evaluate(tops) == after


def test_answers_in_format_1_open_beside_a_damaged_one(page, visit):
    visit("index")
    answer = {"typed": ["2", "1", "-5"], "verdict": {"state": "right", "message": "✓ Yes."}}
    stored = {"answer:0.1": "{", "answer:0.3": json.dumps(answer), "solved:0.3": "true"}
    for name, text in stored.items():
        page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"fisher-book:1:{name}", text])
    visit("00")
    expect(exercise(page, "0.3").get_by_role("textbox").last).to_have_value("-5")
    expect(exercise(page, "0.3").get_by_role("status")).to_have_text("✓ Yes.")
    expect(exercise(page, "0.3").get_by_text("Solved")).to_be_visible()


def test_an_endless_loop_is_stopped_and_the_page_goes_on(page, visit):
    visit("00")
    form = exercise(page, "0.2")
    expect(form).to_contain_text("Python is loading")
    fill(form, "while True:\n    print(1)")
    form.get_by_role("button", name="Check").click()
    form.get_by_role("button", name="Stop").click(timeout=START)
    expect(form.get_by_role("status")).to_contain_text("Stopped")
    assert verdict(form, "def rows_of(X, labels, k)\n    return X") == (
        "✗ Python cannot read line 1: expected ':'."
    )
    assert verdict(form, f"print('<b>$x$')\n{ROWS_OF}").startswith("✓")
    expect(form.locator(".printed")).to_have_text("<b>$x$")
    expect(form).not_to_contain_text("Python is loading")


def test_the_names_that_a_task_uses_are_defined(page, visit):
    visit("02")
    form = exercise(page, "2.4")
    line = form.locator("xpath=preceding::ol[1]//code").first.inner_text()
    verdict(form, f"{line}\n{form.get_by_role('textbox').input_value()}")
    expect(form.locator(".printed")).to_contain_text("1.875")
    visit("07")
    form = exercise(page, "7.3")
    lines = form.locator("xpath=preceding::pre[1]").text_content()
    (solution,) = printed_solution(form)
    assert verdict(form, f"{solution}\n{lines}").startswith("✓")
    assert float(form.locator(".printed").inner_text()) > 0.95


def test_the_keys_of_the_editor_and_of_the_number_boxes(page, visit):
    visit("00")
    form = exercise(page, "0.3")
    fill(form, "4/2", "1,0", "")
    form.get_by_role("textbox").last.tap()
    form.get_by_role("button", name="minus").tap()
    page.keyboard.type("5")
    assert verdict(form).startswith("✓")
    form.get_by_role("button", name="letters").tap()
    expect(form.get_by_role("textbox").last).to_have_attribute("inputmode", "text")

    form = exercise(page, "0.2")
    editor = form.get_by_role("textbox")
    starter = editor.input_value()
    editor.fill("")
    page.keyboard.type("def rows_of(X, labels, k):\nreturn X[labels == k]")
    page.keyboard.press("Shift+Enter")
    expect(form.get_by_role("status")).to_contain_text("✓")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(form.get_by_role("button", name="Check")).to_be_focused()
    page.once("dialog", lambda dialog: dialog.accept())
    form.get_by_role("button", name="Start again").click()
    expect(editor).to_have_value(starter)
