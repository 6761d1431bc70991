"""The closed form must give what refitting gives."""

import tracemalloc

import numpy as np
import pytest

import fisher_helpers as fh
from fisher_helpers import data
from fisher_helpers.report import leave_one_out

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "ignore::UserWarning")


def overlapping(counts, n_features, seed=0):
    y = np.repeat(np.arange(len(counts)), counts)
    X = np.random.RandomState(seed).standard_normal((len(y), n_features))
    X[:, 0] += 0.7 * y
    return X, y


def by_refitting(X, y):
    fits = (
        fh.FisherDiscriminant().fit(np.delete(X, i, axis=0), np.delete(y, i)) for i in range(len(y))
    )
    return [model.predict(X[[i]])[0] for i, model in enumerate(fits)]


CHANGES = {
    "nothing": lambda X, y: X,
    "a constant": lambda X, y: np.c_[X, np.full(len(X), 0.1)],
    "a sum": lambda X, y: np.c_[X, X[:, 0] - 3 * X[:, 1]],
    "a sum in float32": lambda X, y: np.c_[X, X[:, 0] - 3 * X[:, 1]].astype(np.float32),
    "a flag on one row": lambda X, y: np.c_[X, np.arange(len(X)) == 3],
    "a sum but for one row": lambda X, y: np.c_[X, X.sum(axis=1) + (np.arange(len(X)) == 3)],
    "the label": lambda X, y: np.c_[X, y],
    "the label of one class": lambda X, y: np.c_[X, y == 0],
    "the label but for one row": lambda X, y: np.c_[X, y + (np.arange(len(X)) == 3)],
    "a wild value": lambda X, y: np.c_[X, X[::-1, 1] + 1e9 * (np.arange(len(X)) == 3)],
    "far from the origin": lambda X, y: X + 1.7e9,
    "extreme units": lambda X, y: X * [1e-200, 1e200, 1],
}


@pytest.mark.parametrize("counts", [(9, 14), (12, 5, 2, 8), (10, 1, 9)])
@pytest.mark.parametrize("change", CHANGES)
def test_it_equals_refitting(change, counts):
    X, y = overlapping(counts, 3)
    X = CHANGES[change](X, y)
    report = fh.summary(X, y)
    assert report.predicted.tolist() == by_refitting(X, y)
    assert "nan" not in str(report).lower()


@pytest.mark.parametrize("n_features", [1, 15, 16, 17, 18, 19, 20, 21, 200])
def test_it_equals_refitting_as_the_rows_run_out(n_features):
    X, y = overlapping((7, 6, 7), n_features)
    assert fh.summary(X, y).predicted.tolist() == by_refitting(X, y)


def test_ordinary_rows_need_no_refit(monkeypatch):
    monkeypatch.delattr(leave_one_out, "_by_refitting")
    assert fh.summary(*data.iris()).leave_one_out == (147, 150)
    assert fh.summary(*data.wine()).leave_one_out == (176, 178)


def test_rows_in_several_blocks(monkeypatch):
    monkeypatch.setattr(leave_one_out, "BLOCK_ROWS", 7)
    X, y = overlapping((20, 30), 4)
    assert fh.summary(X, y).predicted.tolist() == by_refitting(X, y)


def test_too_many_refits_are_grouped_and_the_page_says_so(monkeypatch):
    monkeypatch.setattr(leave_one_out, "MOST_WORK", 0)
    X, y = overlapping((20, 20), 100)
    report = fh.summary(X, y)
    assert report.n_grouped == 40
    assert "Not exactly leave-one-out" in str(report)
    expected = fh.evaluation.cross_validate(X, y, leave_one_out.FEWEST_GROUPS)
    assert report.leave_one_out == expected.score


def test_memory_stays_below_that_of_the_input():
    X, y = overlapping([3000] * 20, 50)
    tracemalloc.start()
    fh.summary(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes
