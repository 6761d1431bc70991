"""Check the learner's data, and fit what the numbers and the checks both start from."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..data import Dataset
from ..estimators.discriminant import FisherDiscriminant
from ..estimators.whitening import Whitening, whiten
from ..formulas.classes import group_rows
from ..formulas.validation import Array
from .leave_one_out import HeldOut, leave_one_out, quiet_fit

# The confusion matrix has K² cells. Labels with more values than this are names or measurements.
MAX_CLASSES = 1000


class Study(NamedTuple):
    X: Array
    feature_names: list[str]
    groups: list[Array]  # the row numbers of each class
    truth: Array  # the class number of each row
    model: FisherDiscriminant
    white: Whitening
    held_out: HeldOut

    @property
    def counts(self) -> Array:
        return np.array([len(rows) for rows in self.groups])

    @property
    def freedom(self) -> int:
        """N − K, or 1 if every class has one row."""
        return max(len(self.X) - len(self.groups), 1)

    @property
    def rank(self) -> int:
        """The number of independent directions that the model uses."""
        return self.white.matrix.shape[1]


def make_study(X: Any, y: Any, feature_names: Sequence[str] | None) -> Study:
    samples, labels, names = _checked(X, y, feature_names)
    groups = group_rows(labels)[1]
    if len(groups) > MAX_CLASSES:
        raise ValueError(
            f"y has {len(groups):,} different labels, and a summary takes at most {MAX_CLASSES:,} "
            "classes. Is y the right column?"
        )
    truth = np.empty(len(samples), int)
    for k, rows in enumerate(groups):
        truth[rows] = k
    model, white = quiet_fit(samples, labels), whiten(samples, groups)
    held_out = leave_one_out(samples, truth, groups, white)
    return Study(samples, names, groups, truth, model, white, held_out)


def some_of(rows: Array, most: int) -> Array:
    """All these row numbers, or a random choice of them that is the same every time."""
    if len(rows) <= most:
        return rows
    return np.sort(np.random.RandomState(0).choice(rows, most, replace=False))


def _checked(X: Any, y: Any, feature_names: Sequence[str] | None) -> Dataset:
    if y is None:
        if not isinstance(X, Dataset):
            raise ValueError("Give the labels too: summary(X, y), or summary(*table).")
        X, y, feature_names = X
    samples = _as_floats(X)
    if samples.ndim == 2 and not np.isfinite(samples).all():
        row, column = np.argwhere(~np.isfinite(samples))[0]
        raise ValueError(
            f"X has a gap (NaN or infinity) at row {row}, column {column} (counting from 0). "
            "Leave out the rows that have gaps: use summary(*table.complete()) for a loaded "
            "table, or .dropna() for a DataFrame."
        )
    names = getattr(X, "columns", None) if feature_names is None else feature_names
    return Dataset.of(samples, y, names)._replace(X=samples)  # `of` would widen float32


def _as_floats(X: Any) -> Array:
    """float32 is kept, because the model must know how many digits to believe."""
    try:
        samples = np.asarray(X)
        if samples.dtype == object and hasattr(X, "to_numpy"):  # pandas has a gap of its own, NA
            samples = X.to_numpy(float, na_value=np.nan)
        return samples if samples.dtype == np.float32 else samples.astype(float, copy=False)
    except (TypeError, ValueError) as error:
        raise ValueError(
            f"X must be a table of numbers, with rows of one length ({error}). Leave out its "
            "text columns, or name them in load_table(path, features=[...])."
        ) from None
