"""Pointer to picture, in real JupyterLab: from the input event to the end of the frame."""

from pathlib import Path
from statistics import median

from tests.browser.jupyterlab import chromium, close, jupyterlab

from .timing import report

SETUP = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parent.parent)!r})
from benchmarks.peers import *
from fisher_helpers.widgets import *
"""
# Calls `painted` after each frame in which a canvas was drawn on, or a new image was decoded.
PROBE = """() => {
  window.probe = { frames: [] };
  for (const type of ["pointermove", "click", "change"])
    addEventListener(type, (event) => { probe.input = event.timeStamp; }, true);
  let pending;
  const painted = () => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => { probe.frames.push(performance.now()); pending = false; };
    channel.port2.postMessage(0);
  };
  let inFrame;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    inFrame = true;
    try { callback(time); } finally { inFrame = false; }
  });
  const changed = () => {
    if (pending) return;
    pending = true;
    inFrame ? painted() : request(painted);
  };
  for (const name of ["clearRect", "drawImage"]) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...rest) { changed(); draw.apply(this, rest); };
  }
  let shown;
  new MutationObserver(() => {
    const image = document.querySelector(".jp-OutputArea img");
    if (image && image !== shown) (shown = image).decode().then(changed);
  }).observe(document.body, { childList: true, subtree: true });
}"""  # noqa: E501
FLOWERS = "*data.iris().pick(['versicolor', 'virginica'], [1, 2, 3])"
CASES = {  # our widget, its peer's panels, and what the pointer works
    "projection, 300 points": (
        "ProjectionExplorer(*samples(300))",
        "cloud(300), histograms(300), curve",
        "canvas",
    ),
    "projection, 10,000 points": (
        "ProjectionExplorer(*samples(10_000))",
        "cloud(10_000), histograms(10_000), curve",
        "canvas",
    ),
    "threshold, 300 points": (
        "ThresholdExplorer(*samples(300))",
        "histograms(300), curve, curve",
        "canvas",
    ),
    "scatter": ("ScatterExplorer()", "cloud(80), cloud(80)", ".noUi-base"),
    "sphere": (f"SphereExplorer({FLOWERS})", "cloud(100), image, histograms(100)", ".noUi-base"),
    "knockout": ("KnockoutExplorer(*data.three_clouds())", "regions", ".noUi-base"),
    "shrinkage": ("ShrinkageExplorer()", "curve, image", ".noUi-base"),
    "repairs": ("RepairExplorer()", "script_run(), histograms(2000)", "[type=checkbox]"),
    "your data, another feature": (
        "DataExplorer()",
        "cloud(569), histograms(569), curve",
        "select >> nth=-1",
    ),
}


def measure(lab, browser, code, control, fast_drag=False):
    page = browser.new_page(viewport={"width": 1280, "height": 1400})
    lab.run(page, [SETUP + code])
    target = page.locator(f".jp-OutputArea {control}").first
    target.scroll_into_view_if_needed()
    page.wait_for_timeout(2000)
    page.evaluate(PROBE)
    box = target.bounding_box()

    def move(share):
        page.mouse.move(box["x"] + share * box["width"], box["y"] + 0.3 * box["height"])

    if dragged := control in ("canvas", ".noUi-base"):
        move(0.9) if control == "canvas" else target.locator(".noUi-handle").hover()
        page.mouse.down()
    delays = []
    for step in range(22):
        page.wait_for_timeout(300 + 7 * step)  # at every phase of the screen's refresh
        page.evaluate("probe.frames = []")
        if dragged:
            move([0.62, 0.35, 0.8][step % 3])
        else:
            target.click() if "checkbox" in control else target.select_option(index=step + 2)
        page.wait_for_function("probe.frames.length", polling=100)
        delays.append(page.evaluate("probe.frames[0] - probe.input") / 1000)
    if fast_drag:
        start = page.evaluate("(probe.frames = [], performance.now())")
        for step in range(120):
            move(0.2 + step / 200)
        page.wait_for_timeout(1000)
        frames, last = page.evaluate("[probe.frames, probe.input]")
        rate = 1000 * len(frames) / (frames[-1] - start)
        print(f"  fast drag: {rate:.0f} pictures/s, the last {frames[-1] - last:.0f} ms behind")
    close(page)
    return median(delays[2:])


def pointer_to_picture():
    with jupyterlab() as lab, chromium() as browser:
        for name, (ours, panels, control) in CASES.items():
            peer = measure(lab, browser, f"redraw({panels})", ".noUi-base")
            report(
                name, measure(lab, browser, ours, control, control == "canvas"), peer, "interact"
            )
