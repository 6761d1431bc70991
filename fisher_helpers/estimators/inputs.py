"""Check what is passed to `fit`, `predict` and `score`, by scikit-learn's rules."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from ..formulas.classes import group_rows
from ..formulas.validation import (
    Array,
    as_labels,
    as_priors,
    require_comparable,
    require_no_nan_label,
    require_two_classes,
)

# NaN is found later, from the results, where finding it costs no extra pass over X.
_OPTIONS = {"dtype": "numeric", "ensure_all_finite": False}
# More fractions than this, such as 0.5 and 1.5, are measurements and not the names of classes.
MAX_FRACTIONAL_CLASSES = 10


class Classifier(ClassifierMixin, BaseEstimator):
    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: Any = None) -> float:
        """The share of the samples that are right. Unlike scikit-learn's, it takes any labels."""
        predicted = self.predict(X)
        truth = as_labels(column_or_1d(y), len(predicted))
        require_comparable(predicted, truth)
        return float(np.average(predicted == truth, weights=sample_weight))


def training_samples(estimator: Any, X: ArrayLike, y: Any) -> tuple[Array, Array, list[Array]]:
    """X as an array, the sorted labels, and the row numbers of each class."""
    if _is_plain(X) and type(y) is np.ndarray and y.shape == np.shape(X)[:1]:
        samples = np.asarray(X)
        estimator.n_features_in_ = samples.shape[1]
        vars(estimator).pop("feature_names_in_", None)
    else:
        require_no_nan_label(y)
        samples, y = validate_data(estimator, X, y, **_OPTIONS)
    classes, groups = group_rows(y)
    if y.dtype.kind == "f" and len(classes) > MAX_FRACTIONAL_CLASSES and (classes % 1).any():
        raise ValueError("Unknown label type: y is continuous, but must hold class labels.")
    require_two_classes(classes)
    return samples, classes, groups


def class_priors(priors: Any, classes: Array) -> Array:
    """The prior of each class. Those in a dict or a pandas Series are matched by label."""
    if hasattr(priors, "keys") and set(priors.keys()) != set(classes.tolist()):
        raise ValueError(
            f"priors names the classes {list(priors.keys())}, but y has {classes.tolist()}."
        )
    return as_priors(priors, len(classes))


def new_samples(estimator: Any, X: ArrayLike) -> Array:
    """X as an array with the features that the estimator was fitted on."""
    is_fitted, has_names = hasattr(estimator, "classes_"), hasattr(estimator, "feature_names_in_")
    if is_fitted and not has_names and _is_plain(X) and np.shape(X)[1] == estimator.n_features_in_:
        return np.asarray(X)
    check_is_fitted(estimator)
    return validate_data(estimator, X, reset=False, **_OPTIONS)


def _is_plain(X: Any) -> bool:
    """Whether X needs no conversion. On small data, scikit-learn's checks outlast the fit."""
    return type(X) is np.ndarray and X.ndim == 2 and X.size > 0 and X.dtype.kind in "fiu"
