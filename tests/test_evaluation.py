import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.model_selection import cross_val_predict

from fisher_helpers import FisherDiscriminant, data
from fisher_helpers.evaluation import Score, cross_validate, held_out_splits


@pytest.mark.parametrize("correct", [0, 7, 20])
def test_interval_is_wilsons(correct):
    expected = binomtest(correct, 20).proportion_ci(method="wilson")
    assert Score(correct, 20).interval == pytest.approx(tuple(expected))


def test_every_row_is_tested_once_and_classes_are_shared_out():
    y = np.repeat([1, 2], [50, 10])
    tests = [test for _, test in held_out_splits(y)]
    assert sorted(np.concatenate(tests)) == list(range(60))
    assert [(y[test] == 2).sum() for test in tests] == [2] * 5


def test_cross_validation_agrees_with_scikit_learn():
    X, y, _ = data.wine()
    expected = cross_val_predict(FisherDiscriminant(), X, y, cv=held_out_splits(y))
    assert cross_validate(X, y)[0] == Score.of(expected, y)
