"""The numbers, against published figures and their definitions."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

import fisher_helpers as fh
from fisher_helpers import data

IRIS = fh.summary(*data.iris())


@pytest.mark.parametrize(
    ("name", "axes"),
    [
        ("coefficients", [[0.8294, 1.5345, -2.2012, -2.8105], [0.0241, 2.1645, -0.9319, 2.8392]]),
        (
            "standardised_coefficients",
            [[0.4270, 0.5212, -0.9473, -0.5752], [0.0124, 0.7353, -0.4010, 0.5810]],
        ),
        ("structure", [[-0.2226, 0.1190, -0.7061, -0.6332], [0.3108, 0.8637, 0.1677, 0.7372]]),
    ],
)
def test_the_axes_of_iris(name, axes):
    assert_allclose(getattr(IRIS, name).T, axes, atol=1e-4)


def test_the_strengths_of_iris():
    assert_allclose(IRIS.shares, [0.9912, 0.0088], atol=1e-4)
    assert_allclose(IRIS.canonical_correlations, [0.9848, 0.4712], atol=1e-4)
    assert_allclose(IRIS.wilks.lambdas, [0.02344, 0.7780], rtol=1e-4)
    assert_allclose(IRIS.wilks.chi_squared, [546.12, 36.53], atol=0.01)
    assert IRIS.wilks.degrees_of_freedom.tolist() == [8, 3]
    assert IRIS.confusion.tolist() == [[50, 0, 0], [0, 48, 2], [0, 1, 49]]


def test_one_feature_is_an_analysis_of_variance():
    X, y = np.random.RandomState(0).standard_normal((12, 1)), np.arange(12) % 3
    report, anova = fh.summary(X, y), stats.f_oneway(*(X[y == k, 0] for k in range(3)))
    assert_allclose(report.wilks.p_values, anova.pvalue)
    assert_allclose(report.separations, anova.statistic * 2 / 9)


def test_the_recipe_on_the_page_gives_the_models_answers():
    X, y, _ = data.breast_cancer()
    report = fh.summary(X, y)
    axis = X @ report.coefficients + report.constants
    assert_allclose(axis, report.coordinates, atol=1e-9)
    assert (np.where(axis[:, 0] > report.cut, *report.classes) == report.model.predict(X)).all()
    recalls = [np.mean(report.predicted[y == label] == label) for label in report.classes]
    assert report.balanced_accuracy == pytest.approx(np.mean(recalls))
    assert report.chance_level == pytest.approx(357 / 569)


def test_units_and_repeated_features_change_nothing():
    X, y, _ = data.iris()
    report = fh.summary(np.c_[X * [1e-200, 1, 1e200, 1], X[:, 1], np.full(150, 0.1)], y)
    assert_allclose(report.structure[:4], IRIS.structure)
    assert_allclose(report.wilks, IRIS.wilks, atol=1e-9)
    assert not report.standardised_coefficients[5].any()


def test_frames_lists_and_data_sets_agree():
    X, y, names = data.iris()
    frame = pd.DataFrame(X, columns=names, index=np.arange(150)[::-1])
    for arguments in [
        (frame, pd.Series(y, dtype="category")),
        (frame.convert_dtypes(), y),
        (X.tolist(), y.tolist(), names),
        (data.iris(),),
    ]:
        assert str(fh.summary(*arguments)) == str(IRIS)


@pytest.mark.filterwarnings("error")
def test_the_model_of_a_frame_knows_its_columns():
    X, y, names = data.iris()
    frame = pd.DataFrame(X, columns=names)
    model = fh.summary(frame, y).model
    assert model.score(frame, y) == 0.98
    with pytest.raises(ValueError, match="same order"):
        model.predict(frame[names[::-1]])


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([[1], [np.nan]], [0, 1], r"row 1, column 0.*table\.complete\(\)"),
        ([[1], [None]], [0, 1], r"table\.complete\(\)"),
        (pd.DataFrame({"a": [1, None], "b": [1.5, 2]}).convert_dtypes(), [0, 1], "complete"),
        (pd.DataFrame({"a": ["red", "green"]}), [0, 1], "text columns"),
        ([[1], [2]], [0, 0], "only one class"),
        ([[1], [2]], [0], "one label for each"),
        ([[1], [2]], None, "labels too"),
        ([1, 2], [0, 1], "2-D"),
        ([], [], "empty"),
        (np.ones((1001, 1)), np.arange(1001), "right column"),
    ],
)
def test_bad_input_is_named(X, y, message):
    with pytest.raises(ValueError, match=message):
        fh.summary(X, y)


def test_only_the_figure_needs_matplotlib():
    code = (
        "import sys, fisher_helpers as fh; report = fh.summary(*fh.data.iris());"
        "str(report); report.html(figure=False); assert 'matplotlib' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
