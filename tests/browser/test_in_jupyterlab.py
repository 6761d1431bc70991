"""The widgets in real JupyterLab, beside a kernel and after it."""

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from fisher_helpers.widgets.base import STILL_CAPTION
from tests.browser.examples import EXAMPLES, SETUP
from tests.browser.gestures import changes, drag, number, pictures, settle, swipe
from tests.browser.jupyterlab import (
    await_python,
    command,
    evaluate,
    output_of,
    save,
    wait_for_the_kernel,
    widget_in,
)
from tests.browser.reading import numbers

CURRENT = "jupyterapp.shell.currentWidget"
PROJECTION = f"{SETUP}a = {EXAMPLES['Projection']}\na"
# For each widget: a value to set in Python, and the number that must then match its readout.
FOLLOWED = {
    "Projection": ("angle", 200.123, "w.criterion"),
    "Threshold": ("threshold", 0.777, "100 * w.accuracy"),
    "Scatter": ("tilts", [33, -20], "w.count * w.classes[0][:, 0].var()"),
    "Sphere": ("longitude", 101, "w.criterion"),
    "Knockout": ("probe", [-2, -1], None),
    "Shrinkage": ("shrinkage", 0.3, "100 * w.accuracy"),
    "Repair": ("repairs", ["hold_out"], "100 * w.result.accuracy"),
    "Eigen": ("angle", 100.2, None),
    "Lagrange": ("level", -0.4, "w.level"),
    "Whitening": ("stage", 2.51, None),
    "Data": ("plane", [3, 4], "100 * w.score.accuracy"),
}
# Of each canvas, whether the words under its axis are light.
INK = """(widget) => [...widget.querySelectorAll("canvas")].map((c) => {
  const { data } = c.getContext("2d").getImageData(0, c.height - 16, c.width, 16);
  return data[data.findIndex((value, i) => i % 4 === 3 && value > 200) - 3] > 128;
})"""


def turn(widget):
    """Use a control that needs no kernel, and insist that the widget answers."""
    if widget.locator(".fisher-draggable").count():
        chart = widget.locator(".fisher-draggable").last
        changes(widget, lambda: drag(chart, (0.4, 0.3), (0.66, 0.7), steps=2))
    else:
        changes(widget, widget.locator("input").first.click)


def first_number(widget):
    return numbers(widget.locator("output, .fisher-matrix").first.inner_text())[0]


def open_in_a_tab(page, name):
    command(page, "docmanager:open", path=name)
    page.wait_for_function(f"{CURRENT}?.context?.path === '{name}'")
    wait_for_the_kernel(page)


def set_angle(widget, degrees):
    changes(widget, lambda: widget.get_by_role("slider").fill(str(degrees)))


def test_every_widget_follows_python_and_outlives_the_server(lab, page):
    file = lab.run(page, [f"{SETUP}{name} = {code}\n{name}" for name, code in EXAMPLES.items()])
    for i, (name, (attribute, value, reading)) in enumerate(FOLLOWED.items()):
        widget, controls = widget_in(page, i), f"repr({name}.trait_values(control=True))"
        before = evaluate(page, controls)
        turn(widget)
        await_python(page, f"{controls} != {before}")
        code = f"setattr({name}, {attribute!r}, {value})"
        changes(widget, lambda code=code: evaluate(page, code))
        if reading:
            expected = float(evaluate(page, f"float((lambda w: {reading})({name}))"))
            assert first_number(widget) == pytest.approx(expected, rel=1e-3), name
    save(page)
    page.goto("about:blank")
    lab.stop()
    lab.start()

    lab.visit(page, file)
    page.evaluate(f"{CURRENT}.sessionContext.shutdown()")
    for i in range(len(EXAMPLES)):
        turn(widget_in(page, i))

    # Any change by another program takes away the notebook's signature.
    notebook = nbformat.read(lab.folder / file, 4)
    assert "widgets" not in notebook.metadata
    notebook.cells[0].source += " "
    nbformat.write(notebook, lab.folder / "untrusted.ipynb")
    open_in_a_tab(page, "untrusted.ipynb")
    for i in range(len(EXAMPLES)):
        output = output_of(page, i)
        expect(output.locator("img")).to_be_visible()
        expect(output.locator("img")).not_to_have_js_property("naturalWidth", 0)
        expect(output).to_contain_text(STILL_CAPTION)
        assert "{" not in output.inner_text()

    # As a preview converts it. That page would fetch libraries, which the widgets do without.
    preview = lab.folder / "preview.html"
    preview.write_text(HTMLExporter().from_notebook_node(notebook)[0], "utf-8")
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    page.route("http*://**", lambda route: route.abort())
    page.goto(preview.as_uri())
    expect(page.locator(".fisher")).to_have_count(len(EXAMPLES))
    for widget in page.locator(".fisher").all():
        turn(widget)


def test_python_follows_each_kind_of_input_until_the_kernel_restarts(lab, page):
    slanted = "ProjectionExplorer(*data.eight_points(), angle=116.565)"
    box = f"import ipywidgets\nb = {slanted}\nipywidgets.VBox([ipywidgets.Label('above'), b])"
    lab.run(page, [PROJECTION, box, "ThresholdExplorer(*data.eight_points())"])
    boxed = widget_in(page, 1)
    untouched, widget = pictures(boxed), widget_in(page, 0)
    canvas, slider = widget.locator("canvas").first, widget.get_by_role("slider")
    for action in [
        lambda: drag(canvas, (0.9, 0.45), (0.35, 0.15)),
        lambda: page.keyboard.press("ArrowUp"),
        lambda: page.keyboard.press("Shift+ArrowUp"),
        lambda: swipe(canvas, (0.3, 0.2), (0.7, 0.2)),
        lambda: canvas.tap(position={"x": 195, "y": 20}),
        lambda: slider.press("ArrowLeft"),
        widget.get_by_role("button", name="w*").click,
    ]:
        changes(widget, action)
        await_python(page, f"abs(a.angle - {slider.input_value()}) < 1e-9")
        assert number(widget) == pytest.approx(float(evaluate(page, "a.criterion")), rel=1e-3)
    assert number(widget) == 1.5
    assert (pictures(boxed), evaluate(page, "b.angle")) == (untouched, "116.565")

    # Passing an angle that Python chose must not rebuild the widget under the pointer.
    held = widget_in(page, 1).get_by_role("slider").element_handle()
    for angle in (30, 296.565, 116.565):
        set_angle(boxed, angle)
        await_python(page, f"abs(b.angle - {angle}) < 1e-9")
    changes(boxed, lambda: evaluate(page, "setattr(b, 'angle', 135)"))
    assert (number(boxed), held.evaluate("e => e.isConnected")) == (1.5, True)

    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.evaluate(f"{CURRENT}.sessionContext.restartKernel()")
    wait_for_the_kernel(page)
    for i in (0, 2):
        turn(widget_in(page, i))
    assert faults == []


def test_shortcuts_reach_jupyterlab_and_plain_keys_do_not(lab, page):
    file = lab.run(page, ["first = 1", PROJECTION, "last = 1", "pass"])
    state = f"""(({{ content }}) => [content.activeCellIndex, content.mode,
        content.widgets.map((c) => [c.model.type, c.model.sharedModel.source])])({CURRENT})"""
    for runs, control in enumerate(["canvas", "input", "button"], 5):
        widget = widget_in(page, 1)
        widget.locator(control).first.click()
        before = page.evaluate(state)
        assert before[:2] == [1, "command"]
        for key in ["ArrowDown", "ArrowUp", "ArrowUp", *"ddabxm1", "Enter"]:
            page.keyboard.press(key)
        settle(widget)
        assert page.evaluate(state) == before
        with page.expect_response(lambda r: r.request.method == "PUT" and file in r.url):
            page.keyboard.press("Control+s")
        page.keyboard.press("Shift+Enter")
        expect(page.locator(".jp-InputPrompt").nth(1)).to_have_text(f"[{runs}]:")
        page.wait_for_function(f"{CURRENT}.content.activeCellIndex === 2")


def test_two_notebooks_share_nothing_and_a_reopened_one_finds_its_kernel(lab, page):
    file = lab.run(page, [PROJECTION])
    set_angle(widget_in(page, 0), 30)
    save(page)
    (lab.folder / "copy.ipynb").write_bytes((lab.folder / file).read_bytes())
    open_in_a_tab(page, "copy.ipynb")
    set_angle(widget_in(page, 0), 60)
    open_in_a_tab(page, file)
    assert widget_in(page, 0).get_by_role("slider").input_value() == "30"
    assert evaluate(page, "a.angle") == "30.0"

    command(page, "application:close")
    for reopen, (old, new) in [(open_in_a_tab, (30, 45)), (lab.visit, (45, 90))]:
        reopen(page, file)
        expect(widget_in(page, 0).get_by_role("slider")).to_have_value(str(old))
        set_angle(widget_in(page, 0), new)
        await_python(page, f"a.angle == {new}")
    page.evaluate(f"{CURRENT}.sessionContext.shutdown()")
    for angle in (10, 20):
        set_angle(widget_in(page, 0), angle)


def test_the_theme_is_followed_in_front_and_behind_and_a_narrow_window_fits(lab, page):
    file = lab.run(page, [PROJECTION])
    widget = widget_in(page, 0)

    def change_theme(name):
        command(page, "apputils:change-theme", theme=f"JupyterLab {name}")
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {name}")
        page.wait_for_selector("#jupyterlab-splash", state="detached")

    def expect_ink(light):
        page.wait_for_function(
            f"([e, light]) => ({INK})(e).every((is) => is === light)",
            arg=[widget.element_handle(), light],
        )

    expect_ink(light=False)
    change_theme("Dark")
    expect_ink(light=True)
    expect(widget).to_have_css("background-color", "rgb(17, 17, 17)")
    command(page, "launcher:create")
    expect(widget).to_be_hidden()
    change_theme("Light")
    open_in_a_tab(page, file)
    expect_ink(light=False)

    command(page, "application:toggle-left-area")
    page.set_viewport_size({"width": 400, "height": 800})
    page.wait_for_function("e => e.offsetWidth < 400", arg=widget.element_handle())
    turn(widget)
    assert widget.evaluate("e => e.scrollWidth <= e.clientWidth && e.offsetHeight < 700")
    canvas = widget.locator("canvas").first
    canvas.scroll_into_view_if_needed()
    top, before = widget.bounding_box()["y"], pictures(widget)
    swipe(canvas, (0.05, 0.95), (0.06, 0.2))
    page.wait_for_function(
        "([e, top]) => e.getBoundingClientRect().y < top", arg=[widget.element_handle(), top]
    )
    assert pictures(widget) == before
