"""The upload widget in real JupyterLab."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from fisher_helpers import case, data, summary
from tests.browser.examples import SETUP
from tests.browser.gestures import changes, drag, number
from tests.browser.jupyterlab import await_python, evaluate, save, wait_for_the_kernel, widget_in

IRIS = data.iris()
FLOWERS = pd.DataFrame(IRIS.X, columns=list("abcd")).assign(kind=IRIS.y)


def start(lab, page):
    file = lab.run(page, [f"{SETUP}a = DataExplorer()\na"])
    widget = widget_in(page, 0)
    expect(widget.get_by_role("button", name="Upload a file")).to_be_enabled()
    return file, widget


def upload(widget, path):
    with widget.page.expect_file_chooser() as asked:
        widget.get_by_role("button", name="Upload a file").click()
    asked.value.set_files(path)


def expect_score(widget, X, y):
    score = summary(X, y).leave_one_out
    expect(widget).to_contain_text(f"{score.correct:,} of {score.total:,}")
    assert number(widget) == pytest.approx(100 * score.accuracy, abs=0.051)
    expect(widget.get_by_role("status").first).to_be_empty()


def test_bad_awkward_and_large_files_and_then_the_saved_notebook(lab, page, tmp_path):
    file, widget = start(lab, page)
    for name, content, words in [
        ("empty.csv", b"", "It is empty"),
        ("broken.xlsx", b"PK\x03\x04 and no more", "damaged"),
        ("one class.csv", b"a,b,kind\n1,2,x\n3,5,x\n4,4,x\n", "Cannot read one class.csv"),
    ]:
        (tmp_path / name).write_bytes(content)
        upload(widget, tmp_path / name)
        expect(widget.get_by_role("alert")).to_contain_text(words)
        expect_score(widget, *data.breast_cancer()[:2])

    np.savetxt(tmp_path / "large.csv", table := case.stand_in(), delimiter=",")
    assert (tmp_path / "large.csv").stat().st_size > 12e6
    upload(widget, tmp_path / "large.csv")
    expect_score(widget, table[:, :-1], table[:, -1])

    X, y, _ = data.eight_points()
    names = np.where(y == 1, "</script><b>好瓜", "$a_$ or $b$")
    melons = pd.DataFrame(X, columns=["密度", "$x<y$"]).assign(类别=names)
    melons.to_csv(tmp_path / "melons.csv", index=False)
    upload(widget, tmp_path / "melons.csv")

    def expect_the_melons():
        expect_score(widget, X, names)
        expect(widget.locator(".fisher-legend").first).to_contain_text(
            "$a_$ or $b$▲ ω₂: </script><b>好瓜"
        )
        expect(widget).to_contain_text("密度, $x<y$")
        widget.get_by_role("button", name="w*").click()
        expect(widget.get_by_label("Fisher criterion", exact=True)).to_have_text("1.500")
        expect(page.locator("mjx-container")).to_have_count(0)

    expect_the_melons()
    notice, button = widget.get_by_text("This result is stored"), widget.get_by_text("Upload a")
    expect(notice).to_be_hidden()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    wait_for_the_kernel(page)
    expect(notice).to_be_visible()
    expect(button).to_be_hidden()

    save(page)
    lab.visit(page, file)
    widget = widget_in(page, 0)
    expect_the_melons()
    expect(widget.get_by_text("This result is stored")).to_be_visible()
    expect(widget.get_by_text("Upload a file")).to_be_hidden()


def test_a_path_a_label_features_and_classes(lab, page):
    (_, widget), file = start(lab, page), lab.folder / "my flowers.csv"
    path = widget.get_by_label("or a path")
    path.click()
    page.keyboard.type(f'"{file.name}"')
    page.keyboard.press("Enter")
    expect(widget.get_by_role("alert")).to_contain_text("No such file")

    FLOWERS.assign(same=1)[["kind", "same", *"abcd"]].to_csv(file, index=False)
    expect(path).to_be_focused()
    page.keyboard.press("Enter")
    expect(widget.get_by_role("alert")).to_contain_text('"Label column"')
    widget.get_by_label("Label column").select_option("kind")
    expect_score(widget, IRIS.X, IRIS.y)
    expect(widget.get_by_role("alert")).to_have_count(0)

    def box(name):
        return widget.get_by_role("checkbox", name=name, exact=True)

    box("same").tap()  # which changes no number
    await_python(page, "a.data.feature_names == list('abcd')")
    expect_score(widget, IRIS.X, IRIS.y)
    box("d").click()
    box("c").press("Space")
    expect_score(widget, IRIS.X[:, :2], IRIS.y)
    expect(box("c")).to_be_focused()
    box("b").click()
    expect_score(widget, IRIS.X[:, :1], IRIS.y)
    box("a").click()
    expect(widget).to_contain_text("Keep at least one feature")
    expect(box("a")).to_be_checked()

    widget.get_by_label("Class ω₁").select_option("versicolor")
    expect(widget.get_by_role("alert")).to_contain_text("two different classes")
    for name, option in {"Class ω₂": "virginica", "Feature x₁": "a", "Feature x₂": "d"}.items():
        widget.get_by_label(name).select_option(option)
        expect(widget.get_by_role("status").first).to_be_empty()
    widget.get_by_role("button", name="w*").click()
    X1, X2 = IRIS.pick(["versicolor", "virginica"], [0, 3]).split()
    gap = X1.mean(axis=0) - X2.mean(axis=0)
    best = gap @ np.linalg.solve(49 * (np.cov(X1.T) + np.cov(X2.T)), gap)
    expect(widget.get_by_label("Fisher criterion", exact=True)).to_have_text(f"{best:#.4g}")
    changes(widget, lambda: drag(widget.locator("canvas").first, (0.9, 0.45), (0.35, 0.15)))

    with pd.ExcelWriter(lab.folder / "book.xlsx") as book:
        FLOWERS[:100].to_excel(book, sheet_name="early", index=False)
        FLOWERS[50:].to_excel(book, sheet_name="late", index=False)
    upload(widget, lab.folder / "book.xlsx")
    expect(widget.get_by_role("alert")).to_contain_text("DataExplorer(path, sheet=...)")
    evaluate(page, "a.load('book.xlsx', sheet='late')")
    expect_score(widget, IRIS.X[50:], IRIS.y[50:])
