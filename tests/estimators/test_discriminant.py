"""FisherDiscriminant: scikit-learn's protocol, published figures, and hard inputs."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import helmert
from sklearn.covariance import oas
from sklearn.datasets import load_iris
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

import fisher_helpers as fh
from fisher_helpers import FisherDiscriminant, KnockoutDiscriminant, data
from fisher_helpers.formulas.thresholds import all_thresholds

B = np.array([(0, 0), (1, 2), (2, 1), (1, -1), (1, 4), (2, 6), (3, 5), (2, 3)], float)
B_LABELS = np.repeat([0, 1], 4)


def fit(X, y, **options):
    return FisherDiscriminant(**options).fit(np.reshape(X, (len(y), -1)), y)


def cut(model):
    return -model.intercept_[0] / model.coef_[0, 0]


@pytest.mark.filterwarnings("ignore:A feature, or a", "ignore:The class means", "ignore:There are")
@parametrize_with_checks([FisherDiscriminant(), KnockoutDiscriminant()])
def test_scikit_learn_protocol(estimator, check):
    check(estimator)


def test_data_frames_in_a_pipeline():
    X, y, names = data.iris()
    frame = pd.DataFrame(X, columns=names)
    pipeline = make_pipeline(StandardScaler(), FisherDiscriminant()).set_output(transform="pandas")
    assert cross_val_score(pipeline, frame, y).mean() == pytest.approx(0.98)
    assert list(pipeline.fit(frame, y).transform(frame)) == [f"fisherdiscriminant{i}" for i in "01"]
    with pytest.raises(ValueError, match="same order"):
        FisherDiscriminant().fit(frame, y).predict(frame[names[::-1]])


def test_iris_axes_match_mass():
    X, y, _ = data.iris()
    assert_array_equal(X, load_iris().data)
    model = fit(X, y)
    published = [
        [0.8293776, 1.5344731, -2.2012117, -2.8104603],
        [0.02410215, 2.16452123, -0.93192121, 2.83918785],
    ]
    assert_allclose(model.scalings_.T, published, atol=1e-6)
    assert_allclose(model.explained_variance_ratio_, [0.9912, 0.0088], atol=5e-5)
    pooled = fh.within_scatter(*fh.split_classes(model.transform(X), y)) / 147
    assert_allclose(pooled, np.eye(2), atol=1e-12)


def test_n_components_limits_the_axes_and_not_the_predictions():
    X, y, _ = data.digits()
    full, limited = fit(X, y), fit(X, y, n_components=2)
    assert_allclose(limited.transform(X), full.transform(X)[:, :2], atol=1e-9)
    assert_allclose(limited.explained_variance_ratio_, full.explained_variance_ratio_[:2])
    assert len(limited.get_feature_names_out()) == 2
    assert_array_equal(limited.predict(X), full.predict(X))


def test_wine_figures():
    X, y, _ = data.wine()
    assert_allclose(fit(X, y).eigenvalues_, [9.08174, 4.12847], atol=1e-5)
    assert cross_val_score(FisherDiscriminant(), X, y, cv=LeaveOneOut()).sum() == 176


@pytest.mark.parametrize("threshold", ["bayes", "midpoint", "weighted", "post"])
def test_agrees_with_the_formulas(threshold):
    X, y, _ = data.eight_points()
    y0 = all_thresholds(1, -0.5, 5, 3)[threshold]
    scores = fit(X, y, threshold=threshold).decision_function(X)
    assert_allclose(scores, -6 * (X @ [-0.5, 0.5] - y0))


@pytest.mark.parametrize(
    "X",
    [
        np.c_[B, B[:, 0]],
        np.c_[B, B @ [0.3, 0.7]],
        np.c_[B, B @ [0.3, 0.7]].astype("float32"),
        np.c_[B, B @ [0.3, 0.7]] + 1.7e9,
        np.c_[B, np.full((8, 20), 0.1)],
        np.c_[B, (B[:, 0] / 7 + 0.1) - B[:, 0] / 7 + 1],
        B * [1, 1e-9],
        B * [1e200, 1e-200],
        B + 1.7e9,
        B + 1e14,
        (B + 1e7).astype("float32"),
        ((B + 1) * 30).astype("uint8"),
        B.astype("float16"),
        np.asfortranarray(B),
    ],
)
@pytest.mark.filterwarnings("error")
def test_any_units_offset_dtype_and_rank(X):
    expected = fit(B, B_LABELS)
    assert_allclose(expected.coef_[0] / expected.coef_[0, 0], [1, 7])
    scores = fit(X, B_LABELS).decision_function(X)
    assert_allclose(scores, expected.decision_function(B), atol=1e-4)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.filterwarnings("error")
def test_redundant_features_in_any_units_change_nothing(seed):
    random = np.random.RandomState(seed)
    d, n_classes = random.randint(1, 8), random.randint(2, 5)
    counts = random.randint(20, 3000, n_classes)
    X, y, _ = data.gaussian_classes(random.randn(n_classes, d), counts, seed=seed)
    padded = np.c_[X, X @ random.randn(d, 4), np.full(len(X), 0.1)] + 1e4 * random.randn(d + 5)
    padded *= 10.0 ** random.uniform(-12, 12, d + 5)
    assert_allclose(fit(padded, y).predict_proba(padded), fit(X, y).predict_proba(X), atol=1e-6)


def test_a_signal_in_the_difference_of_two_nearly_equal_features():
    random, y = np.random.RandomState(0), np.tile([0, 1], 500)
    start, duration = 1.7e9 + 3e7 * random.rand(1000), 5 + 3 * y + random.randn(1000)
    X, plain = np.c_[start, start + duration], np.c_[start, duration]
    assert_allclose(fit(X, y).predict_proba(X), fit(plain, y).predict_proba(plain), atol=1e-4)


@pytest.mark.parametrize("shape", [(22, 20), (30, 20), (41, 20), (64, 60)])
def test_where_there_is_an_inverse_the_default_is_the_textbook_answer(shape):
    random = np.random.RandomState(0)
    X, y = random.randn(*shape) + 5 * random.randn(shape[0], 1), np.arange(shape[0]) % 2
    X1, X2 = fh.split_classes(X, y)
    with pytest.warns(UserWarning, match='textbook answer.*shrinkage="oas"'):
        model = fit(X, y)
    w = np.linalg.solve(fh.within_scatter(X1, X2), X1.mean(axis=0) - X2.mean(axis=0))
    assert_allclose(model.coef_[0], -(len(X) - 2) * w, rtol=1e-6)
    assert model.shrinkage_ == 0


@pytest.mark.filterwarnings("error")
def test_shrinkage_that_was_asked_for_is_silent_and_helps_scarce_data():
    X, y, _ = data.breast_cancer()
    rows = np.random.RandomState(0).permutation(len(X))[:32]
    plain, shrunk = (fit(X[rows], y[rows], shrinkage=s).score(X, y) for s in (0, "oas"))
    assert shrunk > plain + 0.1


@pytest.mark.parametrize("shape", [(40, 8), (12, 30)])
def test_the_oas_amount_is_scikit_learns(shape):
    random = np.random.RandomState(0)
    X, y = random.randn(*shape) + random.randn(shape[0], 1), np.arange(shape[0]) % 2
    # Helmert's contrasts turn a class of n rows into n − 1 independent deviations.
    D = np.vstack([helmert(len(members)) @ members for members in fh.split_classes(X, y)])
    expected = oas(D / np.sqrt(np.mean(D**2, axis=0)), assume_centered=True)[1]
    assert 0 < expected < 1
    assert fit(X, y, shrinkage="oas").shrinkage_ == pytest.approx(expected)


@pytest.mark.parametrize("form", [pd.Series, dict])
def test_priors_are_matched_by_label(form):
    y = pd.Series(list("aaabbbbb"))
    priors = form(y.value_counts(normalize=True))
    assert_allclose(fit(B, y, priors=priors).priors_, [3 / 8, 5 / 8])
    assert fh.bayes_threshold(1, 0, 3, 5, priors) == pytest.approx(fh.bayes_threshold(1, 0, 3, 5))


def test_a_constant_column_gets_no_weight():
    model = fit(np.c_[[0, 1, 2, 4, 5, 6, 7], np.full(7, 0.1)], [0, 0, 0, 1, 1, 1, 1])
    assert model.coef_[0, 1] == 0
    assert model.predict([[7, 0.2]]) == [1]


@pytest.mark.parametrize(
    ("X", "direction"),
    [
        ([0, 0, 0, 1, 1, 1], [1]),
        ([0, 1], [1]),
        ([(0, 1), (0, 2), (0, 4), (1, 1), (1, 3), (1, 4)], [1, 0]),
        ([(1, 1), (2, 2), (4, 4), (1, 2), (2, 3), (4, 5)], [-1, 1]),
        ([(1, 0, 0, 0, 5), (0, 1, 0, 0, 5), (0, 0, 1, 0, 9), (0, 0, 0, 1, 9)], [0, 0, 0, 0, 1]),
    ],
)
@pytest.mark.filterwarnings("ignore:There are too few samples")
def test_a_direction_without_spread_decides(X, direction):
    y = np.repeat([0, 1], len(X) // 2)
    with pytest.warns(UserWarning, match="give the label away"):
        model = fit(X, y)
    assert model.score(np.reshape(X, (len(y), -1)), y) == 1
    assert_allclose(model.coef_[0] / np.abs(model.coef_).max(), direction, atol=1e-6)
    if direction == [1]:
        assert cut(model) == pytest.approx(0.5)


@pytest.mark.filterwarnings("ignore:A feature, or a")
def test_one_remote_class_does_not_blur_the_others():
    X, y, _ = data.iris()
    setosa = (y == "setosa")[:, None]
    expected = fit(X, y).predict(X)
    for changed in (np.c_[X, setosa], X + 1e9 * setosa):
        assert_array_equal(fit(changed, y).predict(changed), expected)


def test_equal_means_leave_it_to_the_priors():
    with pytest.warns(UserWarning, match="means coincide"):
        model = fit([0.1, 0.2, 0.3, -0.8, 0.2, 1.2], [0, 0, 0, 1, 1, 1], priors=[0.4, 0.6])
    assert_allclose(model.predict_proba([[-50], [50]]), [[0.4, 0.6]] * 2)


def test_priors_move_the_cut_and_not_the_scatter():
    model = fit([-1, 0, 1, 1, 4, 7], [0, 0, 0, 1, 1, 1], priors=[0.9, 0.1])
    assert cut(model) == pytest.approx(4.7465, abs=1e-4)


@pytest.mark.parametrize("labels", [(1, 2), (7, 3), ("好瓜", "坏瓜"), (True, False), (0.5, 1.5)])
def test_labels_come_back_unchanged(labels):
    y = np.repeat(labels, 4)
    assert_array_equal(fit(B, y).predict(B), y, strict=True)
    assert fit(B, y).score(B, y) == KnockoutDiscriminant().fit(B, y).score(B, y) == 1


def test_fractional_labels_can_be_loaded_and_fitted(tmp_path):
    np.savetxt(tmp_path / "halves.csv", np.c_[B, B_LABELS + 0.5], delimiter=",")
    X, y, _ = fh.load_table(tmp_path / "halves.csv")
    assert_array_equal(fit(X, y).predict(X), B_LABELS + 0.5)


def test_wide_data_shrinks_and_forms_no_square_matrix():
    means = np.zeros((2, 10_000))
    means[1, :300] = 0.5
    X, y, _ = data.gaussian_classes(means, [400, 400])
    tracemalloc.start()
    with pytest.warns(UserWarning, match="inverse, so shrinkage was used"):
        model = fit(X[::2], y[::2])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * X[::2].nbytes
    assert model.shrinkage_ > 0
    assert model.score(X[1::2], y[1::2]) > 0.97


@pytest.mark.parametrize("n_features", [5, 60])
def test_shrinkage_matches_its_formula(n_features):
    X1, X2 = np.random.RandomState(0).randn(2, 10, n_features) * np.arange(1, n_features + 1)
    S_w = fh.within_scatter(X1, X2)
    w = fh.best_direction(0.7 * S_w + 0.3 * np.diag(np.diag(S_w)), X1.mean(0), X2.mean(0))
    assert_allclose(fit(np.r_[X1, X2], np.repeat([1, 2], 10), shrinkage=0.3).coef_[0], -18 * w)


@pytest.mark.parametrize(
    ("X", "y", "options", "message"),
    [
        (B, np.zeros(8), {}, "one class"),
        (B[:0], [], {}, "0 sample"),
        (np.where(B == 6, np.nan, B), B_LABELS, {}, "NaN at row 5, column 1"),
        (B, np.array(["a", None] * 4), {}, "missing label"),
        (B, ["a", "b"] * 3 + ["a", np.nan], {}, "NaN at entry 7"),
        (B, B_LABELS, {"priors": [1]}, "priors must be a 1-D vector of 2"),
        (B, B_LABELS, {"priors": {0: 1, 2: 1}}, r"names the classes \[0, 2\]"),
        (np.r_[B, B], np.arange(16) / 3, {}, "continuous"),
        (B, B_LABELS, {"n_components": 2}, "from 1 to"),
        (B, B_LABELS, {"shrinkage": 2}, "shrinkage must be"),
        (B, B_LABELS, {"threshold": "best"}, "threshold must be"),
        (B, np.arange(8) % 3, {"threshold": "post"}, "two classes only"),
        (np.broadcast_to(0.0, (6000, 6000)), np.arange(6000) % 2, {}, "may exceed 5,000"),
    ],
)
def test_bad_input_names_its_cause(X, y, options, message):
    with pytest.raises(ValueError, match=message):
        FisherDiscriminant(**options).fit(X, y)
