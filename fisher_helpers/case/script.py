"""The steps of the post's MATLAB listing, faults included, with a switch for each repair."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..estimators.blocks import means_and_scatter
from ..estimators.whitening import MAX_SMALLER_SIDE, whiten
from ..evaluation import Score
from ..formulas.validation import Array
from .scoring import right_answers
from .tables import (
    complete_rows,
    features_and_labels,
    rows_by_label,
    rows_by_position,
    train_and_test,
)


@dataclass(frozen=True, repr=False)
class Run:
    """The discriminant g(x) = wᵀx + T, and g of the rows that were taken for each class."""

    w: Array
    T: float
    training_scores: list[Array]
    test_scores: list[Array]

    @property
    def score(self) -> Score:
        return right_answers(self.test_scores)[-1]

    @property
    def accuracy(self) -> float:
        return self.score.accuracy

    def __repr__(self) -> str:
        return repr(self.score)


def run_script(
    data: Any,
    *,
    read_labels: bool = False,
    hold_out: bool = False,
    check_rank: bool = False,
    drop_missing: bool = False,
) -> Run:
    """Run the post's steps on a table with the label last. With no switch on, faults and all.

    Parameters
    ----------
    read_labels
        Take the classes from the label column, and not from the halves of the file.
    hold_out
        Take the means from the training rows, and not from all rows.
    check_rank
        Solve in a way that survives a singular S_w, and take T from that same w.
    drop_missing
        Leave out rows with a NaN or an infinity.
    """
    X, labels = features_and_labels(data)
    groups = rows_by_label(labels) if read_labels else rows_by_position(len(X))
    if drop_missing:
        complete = complete_rows(X)
        groups = [rows[complete[rows]] for rows in groups]
    train, test = train_and_test(groups)
    with np.errstate(all="ignore"):  # MATLAB carries on with Inf and NaN, so the port does too
        means = np.array([X[rows].mean(axis=0) for rows in (train if hold_out else groups)])
        w, T = (_solve_safely if check_rank else _invert_blindly)(X, train, means)
        g = X @ w + T
    return Run(w, float(T), [g[rows] for rows in train], [g[rows] for rows in test])


def run_fixed(data: Any) -> Run:
    """The same split rule, with every repair."""
    return run_script(data, read_labels=True, hold_out=True, check_rank=True, drop_missing=True)


def _invert_blindly(X: Array, train: list[Array], means: Array) -> tuple[Array, float]:
    if X.shape[1] > MAX_SMALLER_SIDE:
        raise ValueError(
            f"The script inverts S_w, so it takes up to {MAX_SMALLER_SIDE:,} features."
        )
    own_means, S_w = means_and_scatter(X, train)
    S_w += _extra_scatter(own_means - means, train)
    try:
        inverse = np.linalg.inv(S_w)
    except np.linalg.LinAlgError:
        inverse = np.full_like(S_w, np.inf)  # what MATLAB and Octave return, with a warning
    m1, m2 = means
    return inverse @ (m1 - m2), -0.5 * (m1 + m2) @ inverse @ (m1 - m2)


def _solve_safely(X: Array, train: list[Array], means: Array) -> tuple[Array, float]:
    if not np.isfinite(means).all():
        return np.full(X.shape[1], np.nan), np.nan  # missing cells are another switch's job
    m1, m2 = means
    white = whiten(X, train)
    A = white.matrix  # in these coordinates the empty directions are gone, and S_w is (N − 2) I
    S_w = max(sum(map(len, train)) - 2, 1) * np.eye(A.shape[1])
    S_w += _extra_scatter((white.means - means) @ A, train)
    w = A @ np.linalg.solve(S_w, (m1 - m2) @ A)
    return w, -0.5 * (m1 + m2) @ w


def _extra_scatter(shifts: Array, train: list[Array]) -> Array:
    """What S_w gains when the training rows are measured from points other than their means."""
    return shifts.T * [len(rows) for rows in train] @ shifts
