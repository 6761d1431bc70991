"""How good is a score? Its interval, the chance level, and cross-validation."""

from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .formulas.classes import group_rows
from .formulas.validation import (
    Array,
    as_labels,
    as_samples,
    require_comparable,
    require_two_classes,
)

# An estimate is further than this many standard errors from the truth 5% of the time: 1.96.
STANDARD_ERRORS = NormalDist().inv_cdf(0.975)
# A score must cover this share of the way from chance to 100% before it is told apart from chance.
MARGIN = 0.05


class Score(NamedTuple):
    """A count of right answers.

    >>> Score(90, 100)
    90.00% (90 of 100; 95% interval 82.6% to 94.5%)
    """

    correct: int
    total: int

    @classmethod
    def of(cls, predicted: ArrayLike, truth: ArrayLike) -> Score:
        if np.ndim(truth) != 1 or np.shape(predicted) != np.shape(truth) or not np.size(truth):
            raise ValueError(
                "Give one prediction for each true label, both as 1-D arrays. "
                f"These have the shapes {np.shape(predicted)} and {np.shape(truth)}."
            )
        predicted, truth = np.asarray(predicted), np.asarray(truth)
        require_comparable(predicted, truth)
        right = predicted == truth
        return cls(int(right.sum()), right.size)

    @property
    def accuracy(self) -> float:
        return self.correct / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval: every true accuracy within 1.96 standard errors of this one."""
        z, n, p = STANDARD_ERRORS, self.total, self.accuracy
        centre, reach = p + z**2 / (2 * n), z * sqrt(p * (1 - p) / n + z**2 / (4 * n**2))
        return max(0, (centre - reach) / (1 + z**2 / n)), min(1, (centre + reach) / (1 + z**2 / n))

    def __repr__(self) -> str:
        low, high = self.interval
        return (
            f"{self.accuracy:.2%} ({self.correct:,} of {self.total:,}; "
            f"95% interval {low:.1%} to {high:.1%})"
        )


def chance_level(y: ArrayLike) -> float:
    """The accuracy of always naming the largest class.

    >>> chance_level([1, 1, 1, 2])
    0.75
    """
    return max(map(len, group_rows(y)[1])) / np.size(y)


def beats_chance(score: Score, chance: float, margin: float = MARGIN) -> bool:
    """Is the whole 95% interval of the score clear of the chance level?"""
    return score.interval[0] > chance + margin * (1 - chance)


def clearly_above(first: Score, second: Score) -> bool:
    """Is the first score higher by more than chance would make it?"""
    pooled = (first.correct + second.correct) / (first.total + second.total)
    error = sqrt(pooled * (1 - pooled) * (1 / first.total + 1 / second.total))
    return first.accuracy - second.accuracy > STANDARD_ERRORS * error


def deal_folds(y: ArrayLike, n_folds: int) -> Array:
    """A fold number for each row: each class is shuffled, always alike, and dealt out in turn.

    The classes are dealt in the order in which they first appear, so their names play no part.
    Unlike scikit-learn's splitter, this accepts a class with fewer rows than there are folds.
    """
    if n_folds < 2:
        raise ValueError(f"n_folds must be at least 2, not {n_folds}.")
    groups = sorted(group_rows(y)[1], key=lambda rows: rows[0])
    shuffle = np.random.RandomState(0).permutation
    order = np.concatenate([shuffle(rows) for rows in groups])
    folds = np.empty(len(order), int)
    folds[order] = np.arange(len(order)) % n_folds
    return folds


def held_out_splits(y: ArrayLike, n_folds: int = 5) -> Iterator[tuple[Array, Array]]:
    """The training rows and the test rows of each fold."""
    folds = deal_folds(y, n_folds)
    for fold in np.unique(folds):
        yield np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)


class _Pair(NamedTuple):
    score: Score
    held_out: Any


class CrossValidation(_Pair):
    """The pair (`score`, `held_out`), which also has each row's `predicted` label.

    `held_out` has each row's scores from the fold that held it out: one for each class or, for two
    classes, one that is positive for the first, like the lessons' g(x). For FisherDiscriminant
    that is the log-odds. It is None for a classifier that has no `decision_function`.
    """

    predicted: Array


def cross_validate(
    X: ArrayLike, y: ArrayLike, n_folds: int = 5, *, model: Any = None
) -> CrossValidation:
    """Test every row once, on a fresh copy of the model: by default, a FisherDiscriminant.

    The folds depend on y alone, so two models can be compared row by row.
    """
    labels = as_labels(y, len(np.atleast_1d(X)))
    classes, groups = group_rows(labels)
    require_two_classes(classes)
    for label, rows in zip(classes, groups, strict=True):
        if len(rows) < 2:
            raise ValueError(f"Class {label} has one row, so it cannot be both learnt and tested.")
    if model is None:
        predicted, scores = _fishers_answers(as_samples(X), labels, n_folds)
    else:
        predicted, scores = _held_out_answers(model, X, labels, n_folds)
    result = CrossValidation(Score.of(predicted, labels), scores)
    result.predicted = predicted
    return result


def _fishers_answers(X: Array, labels: Array, n_folds: int) -> tuple[Array, Array]:
    """Each class goes by the number of its first row, so that its name cannot decide even a tie."""
    from .estimators.discriminant import FisherDiscriminant  # scikit-learn is slow to import

    _, first_rows, places = np.unique(labels, return_index=True, return_inverse=True)
    answers, scores = _held_out_answers(FisherDiscriminant(), X, first_rows[places], n_folds)
    # Put the scores back in the order of the labels.
    if len(first_rows) == 2:
        return labels[answers], scores if first_rows[0] < first_rows[1] else -scores
    return labels[answers], scores[:, first_rows.argsort().argsort()]


def _held_out_answers(model: Any, X: Any, labels: Array, n_folds: int) -> tuple[Array, Any]:
    from sklearn.base import clone

    rows_of = X.iloc if hasattr(X, "iloc") else np.asarray(X)  # a DataFrame keeps its names
    tests, answers, scores = [], [], []
    for train, test in held_out_splits(labels, n_folds):
        fitted = clone(model, safe=False)
        fitted.fit(rows_of[train], labels[train])
        tests.append(test)
        answers.append(fitted.predict(rows_of[test]))
        if hasattr(fitted, "decision_function"):
            score = fitted.decision_function(rows_of[test])
            scores.append(-score if score.ndim == 1 else score)  # theirs favours the second class
    in_file_order = np.argsort(np.concatenate(tests))
    predicted = np.concatenate(answers)[in_file_order]
    return predicted, np.concatenate(scores)[in_file_order] if scores else None
