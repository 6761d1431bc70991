"""Every control of every widget, by mouse, keyboard and touch, in a page with no kernel."""

import numpy as np
import pytest
from playwright.sync_api import expect

from fisher_helpers import data, widgets
from fisher_helpers.plots.style import ACCENT
from tests.browser.examples import EXAMPLES
from tests.browser.gestures import changes, drag, number, pictures, settle, swipe
from tests.browser.reading import BLUE, ORANGE, Panel, matrices, numbers

DRAGGABLE = {"Projection": 2, "Threshold": 2, "Sphere": 2, "Eigen": 2, "Data": 2}
DRAGGABLE |= {"Scatter": 1, "Knockout": 1, "Shrinkage": 1, "Lagrange": 1}


def redraws(widget, action, *arguments):
    before = pictures(widget)
    action(*arguments)
    settle(widget)
    return pictures(widget) != before


def as_shares(panel, pixel):
    return pixel / panel.image.shape[1::-1]


@pytest.mark.parametrize("name", DRAGGABLE)
def test_a_chart_follows_mouse_keys_and_a_sideways_finger(show, pages, name):
    widget = show(pages[name])
    charts = widget.locator(".fisher-draggable").all()
    assert len(charts) == DRAGGABLE[name]
    for chart in charts:
        assert redraws(widget, drag, chart, (0.4, 0.3), (0.7, 0.35), 2)
        for key in ("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"):
            assert redraws(widget, widget.page.keyboard.press, key), key
        assert redraws(widget, swipe, chart, (0.8, 0.2), (0.35, 0.25))
    assert redraws(widget, drag, charts[0], (0.5, 0.7), (0.7, 0.7), 2)


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_slider_follows_mouse_keys_and_finger(show, pages, name):
    widget = show(pages[name])
    sliders = widget.get_by_role("slider").all()
    assert sliders or name == "Repair"
    for slider in sliders:
        assert redraws(widget, drag, slider, (0.3, 0.5), (0.6, 0.5), 2)
        for key in ("ArrowRight", "End", "ArrowDown", "Home"):
            reading = slider.get_attribute("aria-valuetext")
            widget.page.keyboard.press(key)
            expect(slider).not_to_have_attribute("aria-valuetext", reading)
        assert redraws(widget, swipe, slider, (0.02, 0.5), (0.6, 0.5))


@pytest.mark.parametrize("name", ["Projection", "Threshold", "Sphere", "Whitening"])
def test_a_button_follows_mouse_keys_and_finger(show, pages, name):
    widget = show(pages[name])
    for button in widget.get_by_role("button").all():
        for action in (button.click, button.tap, lambda button=button: button.press("Space")):
            widget.get_by_role("slider").first.press("Home")
            widget.get_by_role("slider").first.press("ArrowRight")
            settle(widget)
            assert redraws(widget, action)


@pytest.mark.parametrize("name", ["Knockout", "Repair"])
def test_a_tick_box_follows_mouse_keys_and_finger(show, pages, name):
    widget = show(pages[name])
    box = widget.get_by_role("checkbox").first
    for action in (box.click, box.tap, lambda: box.press("Space")):
        changes(widget, action)


def test_the_file_can_be_chosen_by_keyboard(show, pages):
    widget = show(pages["Repair"])
    assert redraws(widget, widget.get_by_role("combobox").press, "ArrowDown")


@pytest.mark.parametrize("name", EXAMPLES)
def test_at_400_pixels_it_fits_one_screen_and_a_swipe_scrolls_past(show, pages, name):
    widget = show(pages[name], width=400)
    page, chart = widget.page, widget.locator("canvas").first
    assert page.evaluate("document.documentElement.scrollWidth") == 400
    assert (widget.locator(".fisher-explorer") if name == "Data" else widget).evaluate(
        "e => e.offsetHeight"
    ) < 740
    for i in range(widget.locator("canvas").count()):
        assert len(Panel(widget, i).words) > 0
    chart.scroll_into_view_if_needed()
    before, top = pictures(widget), page.evaluate("scrollY")
    swipe(chart, (0.03, 0.95), (0.04, 0.3))
    page.wait_for_function("top => scrollY > top", arg=top)
    assert pictures(widget) == before


def test_a_finger_far_from_the_handle_drags_the_line_too(show, pages):
    widget = show(pages["Projection"])
    start = as_shares(Panel(widget), Panel(widget).word("w")) - [0.55, 0]
    changes(widget, lambda: swipe(widget.locator("canvas").first, start, start - [0, 0.3]))
    assert widget.page.evaluate("scrollY") == 0


def test_a_finger_on_a_handle_drags_it_upwards(show, pages):
    widget = show(pages["Projection"])
    start = as_shares(Panel(widget), Panel(widget).word("w"))
    changes(widget, lambda: swipe(widget.locator("canvas").first, start, start - [0, 0.3]))
    assert 30 < float(widget.get_by_role("slider").input_value()) < 45
    assert widget.page.evaluate("scrollY") == 0


def test_a_finger_that_wavers_before_it_scrolls_moves_nothing(show, pages):
    widget = show(pages["Threshold"])
    chart = widget.locator("canvas").first
    chart.evaluate("c => { c.hasPointerCapture = () => true; c.setPointerCapture = () => {}; }")

    def waver():  # Chromium hides so small a move from the page, and other browsers do not
        for kind, x in [("down", 100), ("move", 102), ("cancel", 102)]:
            finger = {"pointerType": "touch", "isPrimary": True, "clientX": x}
            chart.dispatch_event(f"pointer{kind}", finger)

    assert not redraws(widget, waver)


def test_a_cloud_is_dragged_through_the_other_without_a_jump(show, pages):
    widget = show(pages["Scatter"])
    plane, before = Panel(widget), matrices(widget)
    start, end = (as_shares(plane, plane.pixels(spot)) for spot in ([-1.5, 1], [4.5, -2]))
    changes(widget, lambda: drag(widget.locator("canvas").first, start, end))
    means = [Panel(widget).curve(colour).mean(axis=0) for colour in (BLUE, ORANGE)]
    assert np.allclose(means, [[4, -2], [2, -1]], atol=0.06)
    assert np.array_equal(matrices(widget)[:3], before[:3])
    changes(widget, lambda: widget.page.keyboard.press("Shift+ArrowUp"))
    assert np.allclose(Panel(widget).curve(ORANGE).mean(axis=0), [2, -0.5], atol=0.01)


def test_the_shortest_cloud_still_leans_as_its_tilt_says(show):
    widget = show(widgets.ScatterExplorer(tilts=[45, -45]))
    for name in ("Length of ω₁", "Length of ω₂"):
        changes(widget, lambda name=name: widget.get_by_label(name).press("Home"))
    assert np.sign(matrices(widget)[:2, 0, 1]).tolist() == [1, -1]


def test_an_arrow_key_takes_a_visible_step_on_the_sphere(show, pages):
    widget = show(pages["Sphere"])
    before = Panel(widget, 1).word("w")
    changes(widget, lambda: widget.locator("canvas").nth(1).press("ArrowRight"))
    assert Panel(widget, 1).word("w")[0] - before[0] > 4


def test_the_line_can_be_held_by_its_tail(show, pages):
    widget = show(pages["Projection"])
    changes(widget, lambda: drag(widget.locator("canvas").first, (0.25, 0.46), (0.25, 0.6)))
    assert 10 < float(widget.get_by_role("slider").input_value()) < 35


def test_the_cut_follows_a_rule_until_it_is_moved(show, pages):
    widget = show(pages["Threshold"])
    bayes, (cut, share) = widget.get_by_text("Bayes"), widget.get_by_role("slider").all()
    bayes.click()
    changes(widget, lambda: share.fill("0.9"))
    assert float(cut.input_value()) == pytest.approx(0.25 - np.log(9) / 6)
    expect(bayes).to_have_attribute("aria-pressed", "true")
    cut.press("ArrowRight")
    expect(bayes).to_have_attribute("aria-pressed", "false")
    moved = cut.input_value()
    changes(widget, lambda: share.fill("0.2"))
    assert cut.input_value() == moved


def test_keys_bring_back_a_cut_that_python_put_far_away(show):
    explorer = widgets.ThresholdExplorer(*data.eight_points(), balance=0.999)
    explorer.threshold = 1000
    widget = show(explorer)
    cut, share = widget.get_by_role("slider").all()
    assert numbers(share.get_attribute("aria-valuetext")) == [99.9]
    assert redraws(widget, cut.press, "ArrowLeft")


def test_a_button_swings_the_line_and_then_rests_on_its_target(show, pages):
    widget = show(pages["Projection"])
    widget.page.emulate_media(reduced_motion="no-preference")
    widget.get_by_role("button", name="w*").click()
    widget.page.emulate_media(reduced_motion="reduce")
    expect(widget.get_by_role("slider")).to_have_attribute("aria-valuetext", "135.0°")
    settle(widget)
    assert number(widget) == 1.5
    assert Panel(widget, 2).shows(ACCENT, Panel(widget, 2).pixels([135, 1.5])).all()


def test_two_widgets_in_one_page_share_nothing(show, pages):
    first, second = show(pages["Projection"] * 2).all()
    before = pictures(second)
    changes(first, lambda: drag(first.locator("canvas").first, (0.9, 0.45), (0.35, 0.15)))
    assert pictures(second) == before


def test_names_stay_text(show):
    X, y, _ = data.eight_points()
    names, features = ["</script><b>x</b>", "好瓜 $a_$"], ["</style>", "<!--"]
    widget = show(widgets.ProjectionExplorer(X, np.where(y == 1, *names), features))
    expect(widget.locator(".fisher-legend")).to_contain_text(f"ω₁: {names[0]}▲ ω₂: {names[1]}")
    assert set(features) < {word["text"] for word in Panel(widget).words}
