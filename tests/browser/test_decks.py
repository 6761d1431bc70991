"""The lectures in the room: on a 1024 × 768 screen, from file://, with no network."""

import re

import pytest
from playwright.sync_api import expect

from fisher_helpers.plots.style import STYLE
from fisher_helpers.publishing.course import lectures_in, lessons_folder
from fisher_helpers.publishing.decks import SINGLE_DECK, decks_of
from fisher_helpers.publishing.export import read_all
from fisher_helpers.publishing.slides import (
    TEACHER,
    build_decks,
    build_speaker_views,
    copy_libraries,
)
from tests.browser.exported import (
    INKED,
    assert_maths_is_typeset,
    assert_widget_moves,
    offline_page,
    open_deck,
)

DECKS = decks_of(read_all(lectures_in(lessons_folder()), lessons_folder()))
TICK_PIXELS_IN_A_PNG = STYLE["xtick.labelsize"] * STYLE["figure.dpi"] / 72
RECORD_CANVAS_TEXT = """{
  const draw = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (...words) {
    const size = parseFloat(this.font.match(/[\\d.]+px/));
    this.canvas.smallest = Math.min(size, this.canvas.smallest ?? size);
    draw.apply(this, words);
  };
}"""
# Subscripts and accents are left out: they are read with the letter that they belong to.
MEASURE = """(tick) => {
  const slide = Reveal.getCurrentSlide();
  const parts = [...slide.querySelectorAll("*:not(svg *, mjx-assistive-mml *, sub, sub *, sup)")]
    .filter((part) => part.checkVisibility());
  const sizes = parts.flatMap((part) => {
    const { width } = part.getBoundingClientRect();
    if (part.matches("img")) return (tick * width) / part.naturalWidth;
    if (part.matches("canvas")) return (part.smallest * width) / part.clientWidth;
    const hasText = [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    return hasText ? parseFloat(getComputedStyle(part).fontSize) * part.currentCSSZoom : [];
  });
  // A projector or a printer may lose the edges, so the side margins stay empty.
  const outside = parts.filter((part) => !part.matches(".sheet"))
    .map((part) => part.getBoundingClientRect()).filter((box) => box.width > 0)
    .filter((box) => box.left < 30 || box.top < 0 || box.right > 994 || box.bottom > 758.5);
  return { smallest: Math.min(...sizes), outside: outside.length, text: slide.innerText };
}"""
IS_SHOWN = "e => e.checkVisibility({ opacityProperty: true, visibilityProperty: true })"
IS_TICKED = "e => getComputedStyle(e, '::after').visibility === 'visible'"
PLACE = "[Reveal.getIndices().h, Reveal.getIndices().f ?? -1]"


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    copy_libraries(folder / "_static")
    build_decks(DECKS, folder)
    build_speaker_views(DECKS, folder)
    return folder


@pytest.fixture
def page(browser):
    with offline_page(browser, 1024, 768) as page:
        yield page


@pytest.fixture
def single(site, page):
    open_deck(page, site / "slides" / f"{SINGLE_DECK}.html")
    return page


def go_to(element):
    element.evaluate("e => Reveal.slide(Reveal.getIndices(e.closest('section')).h, 0, 99)")


@pytest.mark.parametrize("name", DECKS)
def test_every_slide_fits_and_can_be_read_from_the_back(site, page, name):
    page.add_init_script(RECORD_CANVAS_TEXT)
    open_deck(page, site / "slides" / f"{name}.html")
    text = ""
    for number in range(len(DECKS[name].slides)):
        page.evaluate(f"Reveal.slide({number}, 0, 99)")
        slide = page.evaluate(MEASURE, TICK_PIXELS_IN_A_PNG)
        assert slide["outside"] == 0, number + 1
        assert slide["smallest"] >= 18, number + 1
        text += slide["text"]
    assert_maths_is_typeset(page, text)
    for widget in page.locator(".fisher").all():
        go_to(widget)
        assert_widget_moves(widget)


@pytest.mark.parametrize("name", DECKS)
def test_a_vote_stands_beside_its_widget_and_is_answered_on_the_last_click(site, page, name):
    open_deck(page, site / "slides" / f"{name}.html")
    votes = page.locator("section:has(.tag-choices)").all()
    assert votes
    for slide in votes:
        answer, right = slide.locator("blockquote"), slide.locator(".right")
        go_to(slide)
        page.keyboard.press("PageUp")
        assert (answer.evaluate(IS_SHOWN), right.evaluate(IS_TICKED)) == (False, False)
        assert not slide.locator(".tag-late-chart canvas").first.is_visible()
        assert all(widget.evaluate(IS_SHOWN) for widget in slide.locator(".fisher").all())
        page.keyboard.press("PageDown")
        assert (answer.evaluate(IS_SHOWN), right.evaluate(IS_TICKED)) == (True, True)
        assert right.inner_text()[0] == answer.inner_text()[0]

        evidence = slide.locator(".beside").bounding_box()
        question = slide.locator(".cell").first
        bottom = 0
        for part in [question, *slide.locator(".tag-choices li").all(), answer]:
            box = part.bounding_box()
            assert box["x"] + box["width"] < evidence["x"]
            assert box["y"] >= bottom
            bottom = box["y"] + box["height"]
        for chart in slide.locator("canvas:visible").all():
            box = chart.bounding_box()
            assert box["x"] >= evidence["x"] - 1
            assert min(box["width"], box["height"]) >= 220
            assert box["width"] * box["height"] >= 120_000


def test_no_line_starts_with_the_comma_after_a_formula(single):
    single.add_style_tag(content=".cell p { width: 0 }")
    stranded = """(formula) => {
      const next = formula.nextSibling, mark = new Range();
      if (!next?.data?.startsWith(",")) return [];
      mark.setStart(next, 0);
      mark.setEnd(next, 1);
      return mark.getBoundingClientRect().left < formula.getBoundingClientRect().right - 1;
    }"""
    found = single.locator("mjx-container").evaluate_all(f"all => all.flatMap({stranded})")
    assert set(found) == {False}


def test_a_clicker_turns_the_page_after_any_control_was_used(single):
    for control in ["[type=range]", ".fisher-draggable", ".fisher button", "[type=checkbox]"]:
        for key in ["PageDown", "Space", "ArrowRight", "ArrowDown"]:
            used = single.locator(control).first
            go_to(used)
            used.click()
            state = "e => [...e.closest('.fisher').querySelectorAll('[type=checkbox]:checked')]"
            ticked, (number, _) = len(used.evaluate(state)), single.evaluate(PLACE)
            single.keyboard.press(key)
            assert single.evaluate(PLACE) == [number + 1, -1], (control, key)
            assert single.evaluate("document.activeElement === document.body")
            assert len(used.evaluate(state)) == ticked


def test_page_down_leaves_a_slider_alone_even_for_a_keyboard_user(single):
    slider = single.get_by_role("slider", include_hidden=True).first
    go_to(slider)
    single.keyboard.press("Tab")
    before, (number, _) = slider.input_value(), single.evaluate(PLACE)
    slider.press("PageDown")
    assert (slider.input_value(), single.evaluate(PLACE)) == (before, [number + 1, -1])


def test_a_widget_reached_through_the_overview_is_sharp(single):
    single.set_viewport_size({"width": 1920, "height": 1080})
    canvas = single.locator("canvas").first
    single.keyboard.press("Escape")
    go_to(canvas)
    single.locator("section.present").click()
    single.wait_for_function(
        "c => !Reveal.isOverview() && Math.abs(c.width - c.getBoundingClientRect().width) < 2",
        arg=canvas.element_handle(),
    )


@pytest.mark.parametrize(("link", "answered"), [("Slides", False), ("Print with answers", True)])
def test_printing_gives_a_page_for_each_slide_with_its_charts(site, page, link, answered):
    page.goto((site / TEACHER / "index.html").as_uri())
    page.get_by_role("row", name="the single lecture").get_by_role("link", name=link).click()
    page.wait_for_function("window.Reveal?.isReady() && !document.querySelector('.fisher-still')")
    go_to(page.locator(".right").first)  # an answer that is on the screen must not reach the paper
    pdf = page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(DECKS[SINGLE_DECK].slides)
    page.emulate_media(media="print")

    def states(selector, test):
        return set(page.locator(selector).evaluate_all(f"all => all.map({test})"))

    for widget in page.locator(".fisher").all():
        assert set(widget.locator("canvas:visible").evaluate_all(INKED)) == {True}
    assert states(".cell:not(.answer)", IS_SHOWN) == {True}
    assert states(".answer", IS_SHOWN) == states(".right", IS_TICKED) == {answered}


def test_the_speaker_view_and_the_room_follow_each_other(site, page):
    page.goto((site / TEACHER / "index.html").as_uri())
    page.locator(f"a[href='{SINGLE_DECK}.html']").click()
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Open the slides").click()
    room, (now, ahead) = opened.value, page.main_frame.child_frames
    for deck in (room, now, ahead):
        deck.wait_for_function("window.Reveal?.isReady()")
    page.keyboard.press("PageDown")
    room.wait_for_function(f"`${{{PLACE}}}` === '1,-1'")
    notes = page.locator("article:visible")
    expect(notes).to_contain_text("Slide 2 of")
    expect(notes).to_contain_text("1 min · finish by minute 1.5")
    room.keyboard.press("PageDown")
    now.wait_for_function(f"`${{{PLACE}}}` === '1,0'")
    ahead.wait_for_function(f"`${{{PLACE}}}` === '2,-1'")
    assert notes.locator("p").inner_text()[:30] not in room.content()
