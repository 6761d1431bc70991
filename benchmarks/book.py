"""From a click on Check to its verdict, for every printed solution, from file://."""

from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fisher_helpers.publishing.cli import main
from tests.browser.exported import printed_solution
from tests.browser.jupyterlab import chromium

TIME_A_CHECK = """(form) => new Promise((resolve) => {
  const [status, start] = [form.querySelector("[role=status]"), performance.now()];
  const finish = () => requestAnimationFrame(() => resolve(performance.now() - start));
  new MutationObserver(() => status.dataset.state === "right" && finish())
    .observe(status, { attributes: true });
  form.requestSubmit();
})"""
LOADED = """() => document.querySelector(".exercise .python").textContent === ""
  && performance.now()"""


def click_to_verdict() -> None:
    verdicts, starts = {}, []
    with TemporaryDirectory() as folder, chromium() as browser:
        with redirect_stdout(StringIO()):
            main(["export", folder])
        page = browser.new_page()
        for path in sorted(Path(folder).rglob("*.html")):
            if "data-request" not in path.read_text("utf-8"):
                continue
            page.goto(path.as_uri())
            starts.append(page.wait_for_function(LOADED).json_value() / 1000)
            for form in page.locator("[data-request]").all():
                boxes = form.get_by_role("textbox").all()
                for box, text in zip(boxes, printed_solution(form), strict=True):
                    box.fill(text)
                verdicts[form.get_attribute("data-exercise")] = form.evaluate(TIME_A_CHECK)
    print(f"Python is ready after {min(starts):.1f} to {max(starts):.1f} s")
    print(f"{len(verdicts)} first verdicts: median {median(verdicts.values()):.0f} ms")
    for number in sorted(verdicts, key=verdicts.__getitem__)[-3:]:
        print(f"exercise {number}: {verdicts[number]:.0f} ms")
