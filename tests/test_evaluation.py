import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest
from sklearn.compose import make_column_transformer
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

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


@pytest.mark.parametrize(("dataset", "sign"), [(data.wine(), 1), (data.breast_cancer(), -1)])
def test_cross_validation_agrees_with_scikit_learn(dataset, sign):
    X, y = (np.roll(part, 50, axis=0) for part in dataset[:2])
    predicted, scores = (
        cross_val_predict(FisherDiscriminant(), X, y, cv=held_out_splits(y), method=method)
        for method in ("predict", "decision_function")
    )
    for result in (cross_validate(X, y), cross_validate(X, y, model=FisherDiscriminant())):
        score, held_out = result
        assert score == Score.of(predicted, y)
        assert np.allclose(held_out, sign * scores)
        assert np.array_equal(result.predicted, predicted)


@pytest.mark.parametrize("classifier", [RidgeClassifier(), KNeighborsClassifier()])
def test_any_classifier_is_tested_on_the_same_folds(classifier):
    X, y, names = data.iris()
    frame = pd.DataFrame(X, columns=names).set_axis(range(150, 0, -1))
    model = make_pipeline(make_column_transformer(("passthrough", names[:2])), classifier)
    result = cross_validate(frame, y, model=model)
    assert np.array_equal(
        result.predicted, cross_val_predict(model, frame, y, cv=held_out_splits(y))
    )
    assert (result.held_out is None) == isinstance(classifier, KNeighborsClassifier)
    assert not hasattr(classifier, "classes_")


def test_rows_are_matched_by_position_in_any_container():
    X, y, names = data.iris()
    frame = pd.DataFrame(X, columns=names).assign(y=y).sample(frac=1, random_state=0)
    features, labels = frame[names], frame.y
    expected = cross_validate(features.to_numpy(), labels.to_numpy())[0]
    assert expected.accuracy > 0.96
    for form in (features, features.to_numpy(), features.to_numpy().tolist()):
        assert cross_validate(form, labels)[0] == cross_validate(form, list(labels))[0] == expected


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.filterwarnings("ignore:The class means coincide")
def test_the_names_of_the_classes_change_no_score(seed, n_classes):
    random = np.random.RandomState(seed)
    y = random.permutation(30) % n_classes
    X = random.randint(0, 3, (30, 1)) + y[:, None] % 2  # whole numbers, so that ties occur
    (score, held_out), (swapped, mirrored) = cross_validate(X, y), cross_validate(X, -y)
    assert score == swapped
    assert np.array_equal(held_out, -mirrored if n_classes == 2 else mirrored[:, ::-1])


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (cross_validate, [np.eye(6), [1, 1, 2, 2]], "each of the 6 rows"),
        (cross_validate, [np.eye(4), [1, 1, 2, 2], 1], "at least 2"),
        (cross_validate, [np.eye(4), list("aaab")], "Class b has one row"),
        (cross_validate, [[[1], [2], [3], [np.nan]], list("aabb")], "NaN at row 3"),
        (Score.of, [[1, 2], [[1], [2]]], "shapes"),
        (Score.of, [[1, 2], [1]], "shapes"),
        (Score.of, [[], []], "shapes"),
        (Score.of, [["1", "2"], [1, 2]], "both be text"),
        (cross_validate, [np.eye(4), list("aaaa")], "only one class"),
    ],
)
def test_bad_input_names_its_cause(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
