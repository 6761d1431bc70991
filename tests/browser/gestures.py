"""What a learner does to a widget, and what they see."""

import numpy as np
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def drag(element, start, end, steps=8):
    """From one place to another, each given as shares of the element's width and height."""
    element.scroll_into_view_if_needed()
    box, mouse = element.bounding_box(), element.page.mouse
    corner, size = np.array([box["x"], box["y"]]), np.array([box["width"], box["height"]])
    mouse.move(*(corner + size * start))
    mouse.down()
    mouse.move(*(corner + size * end), steps=steps)
    mouse.up()


def pictures(widget):
    return widget.locator("canvas").evaluate_all("all => all.map(c => c.toDataURL())")


def number(widget):
    return float(widget.locator("output").first.inner_text().rstrip("%").replace("−", "-"))


def changes(widget, action):
    """Do something, and insist that both the numbers and the pictures answer."""
    expect(widget.locator(".fisher-formula, .fisher-readout").first).not_to_be_empty()
    text, before = widget.inner_text(), pictures(widget)
    action()
    expect(widget).not_to_have_text(text, use_inner_text=True)
    for _ in range(60):  # wait until both have moved, and then settled
        widget.page.wait_for_timeout(500)
        text, earlier = widget.inner_text(), text
        if text == earlier and pictures(widget) != before:
            return
    raise AssertionError("The picture did not change.")
