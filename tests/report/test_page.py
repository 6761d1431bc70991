"""The page, its text, and the files that it saves."""

import re
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image

import fisher_helpers as fh
from fisher_helpers import data

pytestmark = pytest.mark.filterwarnings("error")

AWKWARD = {
    "no spread": ([[0], [0], [0], [1], [1], [1]], "aaabbb", "given away"),
    "a sum without spread": ([[1, 1], [2, 2], [4, 4], [1, 2], [2, 3], [4, 5]], "aaabbb", "sum of"),
    "equal means": ([[0.1], [0.2], [0.3], [-0.8], [0.2], [1.2]], "aaabbb", "same mean"),
    "all constant": (np.ones((24, 2)), "ab" * 12, "same value"),
    "two rows": ([[0], [1]], "ab", "only one row"),
    "one row in each class": (np.eye(3), "abc", "only one row"),
    "one row against many": ([[0], [1], [2], [9]], "aaab", "only one row"),
    "wide": (np.random.RandomState(0).rand(8, 30), "ab" * 4, "shrinkage"),
}


def words_of(html):
    soup = BeautifulSoup(html, "html.parser")
    soup.style.decompose()
    return soup.get_text()


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_get_a_sentence_and_no_nan(name):
    X, y, sentence = AWKWARD[name]
    words = words_of(fh.summary(X, list(y)).html())
    assert sentence in words
    assert not re.search(r"\b(nan|inf|None)\b", words)


def test_small_random_tables_never_fail():
    random = np.random.RandomState(0)
    for _ in range(100):
        n_rows, n_features = random.randint(2, 26), random.randint(1, 6)
        X = random.rand(n_rows, n_features) < random.rand(n_features) ** 2
        y = np.r_[0, 1, random.randint(random.randint(1, 4), size=n_rows - 2)]
        assert not re.search(r"\b(nan|inf|None)\b", str(fh.summary(X, y)))


def test_names_stay_text():
    X, y, _ = data.iris()
    names = ["<script>x</script>", "$a_$", r"\(b\)", "密度 & {c}"]
    labels = np.array(["<b>", "$$", "_好瓜"])[np.unique(y, return_inverse=True)[1]]
    report = fh.summary(X, labels, names)
    html = report.html()
    assert all(name in words_of(html) and name in str(report) for name in [*names, *labels])
    assert "<script" not in html
    assert not re.search(r"(?<!<span>)[$\\]", html)


def test_a_large_problem_gives_a_small_page_that_says_what_it_cut():
    random = np.random.RandomState(0)
    y = np.arange(1600) % 40
    X = random.standard_normal((1600, 200))
    X[:, 177] += y
    html = fh.summary(X, y).html(figure=False)
    assert len(html) < 25_000
    for words in ["only 15 features", "12 largest classes", "first 4 of the 39 axes", "x₁₇₈</th>"]:
        assert words in html


def test_the_figure_is_drawn_only_when_shown():
    report = fh.summary(*data.iris())
    assert "<img" not in report.html(figure=False)
    assert "figure" not in vars(report)
    assert "<img" in report._repr_html_()


def test_saving(tmp_path):
    report = fh.summary(*data.iris())
    report.save(tmp_path / "summary.html")
    soup = BeautifulSoup((tmp_path / "summary.html").read_bytes(), "html.parser")
    assert "Wilks' Λ" in soup.get_text()
    assert [tag["src"][:14] for tag in soup.select("[src], [href]")] == ["data:image/png"]

    report.figure.save(tmp_path / "axes.PNG")
    report.figure.save(str(tmp_path / "axes.svg"))
    with Image.open(tmp_path / "axes.PNG") as image:
        assert (image.format, image.size) == ("PNG", report.figure.image.size)
    assert "<svg" in (tmp_path / "axes.svg").read_text(encoding="utf-8")
    for owner in (report, report.figure):
        with pytest.raises(ValueError, match="must end in"):
            owner.save(tmp_path / "summary.pdf")


def test_every_attribute_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/summary.md").read_text(encoding="utf-8")
    names = [name for name in dir(fh.summary(*data.iris())) if not name.startswith("_")]
    assert [name for name in names if not re.search(rf"`{name}`|\.{name}\(", manual)] == []
