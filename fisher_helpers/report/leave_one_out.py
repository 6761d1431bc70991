"""Classify each row with the FisherDiscriminant of all the other rows, without refitting it.

Taking one row away changes S_w by one outer product, and the Sherman–Morrison formula gives the
inverse of such a change. The priors are the class shares without that row, as in a refit.
"""

import warnings
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..estimators.blocks import BLOCK_ROWS
from ..estimators.discriminant import FisherDiscriminant
from ..estimators.whitening import Whitening
from ..evaluation import deal_folds
from ..formulas.validation import Array

# The formula divides by the share of the scatter that is left along a row's deviation. With less
# than this left, S_w may have become singular, so the model is refitted for that row.
LEAST_SCATTER_LEFT = 1e-4
# Scores that agree to this many decimals are a tie, which goes to the first class.
TIE_DECIMALS = 9
# A fit takes about N × d × min(N, d) multiplications. So many take a few seconds...
MOST_WORK = 2e10
# ...and even the smallest fit takes as long as this many.
LEAST_WORK_OF_A_FIT = 1e7
# However slow one fit is, the rows that need refits are split into at least so many groups.
FEWEST_GROUPS = 10

UNDECIDED = -1


class HeldOut(NamedTuple):
    predicted: Array  # for each row, the number of a class
    distances: Array  # each row's squared Mahalanobis distance from its class mean, in the full fit
    n_grouped: int  # rows that were left out in groups, since a refit for each would be too slow


def leave_one_out(X: Array, truth: Array, groups: Sequence[Array], white: Whitening) -> HeldOut:
    """`truth` holds each row's class number, and `groups` each class's row numbers."""
    counts = np.array([len(rows) for rows in groups])
    # The middle class mean is the origin, so that one remote class blurs no other.
    centres = (white.means - np.median(white.means, axis=0)) @ white.matrix
    formula_holds = not _refits_may_shrink(X, len(groups))

    predicted, distances = np.full(len(X), UNDECIDED), np.empty(len(X))
    for k, rows, deviations in deviation_blocks(X, groups, white.means):
        U = deviations @ white.matrix
        distances[rows] = np.einsum("ij,ij->i", U, U)
        if formula_holds and counts[k] > 1:
            predicted[rows] = _by_formula(U, distances[rows], k, centres, counts)

    folds = _folds_to_refit(X, truth, np.flatnonzero(predicted == UNDECIDED))
    for fold in folds:
        predicted[fold] = _by_refitting(X, truth, fold)
    n_grouped = sum(len(fold) for fold in folds if len(fold) > 1)
    return HeldOut(predicted, distances, n_grouped)


def deviation_blocks(
    X: Array, groups: Sequence[Array], means: Array
) -> Iterator[tuple[int, Array, Array]]:
    """A class number, some of its row numbers, and x − m for those rows. X is never copied."""
    for k, group in enumerate(groups):
        for start in range(0, len(group), BLOCK_ROWS):
            rows = group[start : start + BLOCK_ROWS]
            deviations = X[rows].astype(float, copy=False)
            deviations -= means[k]
            yield k, rows, deviations


def quiet_fit(X: Array, y: Array) -> FisherDiscriminant:
    """A fit without its warnings, for callers that describe the data themselves."""
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return FisherDiscriminant().fit(X, y)


def _by_formula(U: Array, u_u: Array, own: int, centres: Array, counts: Array) -> Array:
    """The class of each row u of U: a whitened deviation from the mean of the class `own`.

    In whitened coordinates S_w = f I, with f = N − K. Without the row it is f I − a u uᵀ, where
    a = n/(n − 1) for a class of n rows. So a vector v has the squared Mahalanobis length
    (f − 1)/f × (v·v + a (u·v)² / (f − a u·u)).
    """
    f, a = counts.sum() - len(counts), counts[own] / (counts[own] - 1)

    # 1. The vector from the mean of each class to the row is v = u + gap. One class to a row.
    gaps = centres[own] - centres
    u_gap = gaps @ U.T
    u_v = u_u + u_gap
    v_v = u_u + 2 * u_gap + np.sum(gaps**2, axis=1, keepdims=True)

    # 2. The row's own mean moves away from it, which makes v = a u.
    u_v[own], v_v[own] = a * u_u, a**2 * u_u

    # 3. Measure v by the covariance of the other rows.
    scatter_left = f - a * u_u
    safe = scatter_left > LEAST_SCATTER_LEFT * f
    distances = (f - 1) / f * (v_v + a * u_v**2 / np.where(safe, scatter_left, f))

    # 4. Bayes' rule, with one row fewer in the row's own class.
    counts_left = counts - (np.arange(len(counts)) == own)
    scores = np.log(counts_left)[:, None] - distances / 2
    return np.where(safe, scores.round(TIE_DECIMALS).argmax(axis=0), UNDECIDED)


def _refits_may_shrink(X: Array, n_classes: int) -> bool:
    """Shrinkage is estimated afresh in each fit, and no formula follows that."""
    freedom_left = len(X) - 1 - n_classes
    if freedom_left >= X.shape[1]:
        return False
    return freedom_left < max(int((X[0] != X).any(axis=0).sum()), 1)


def _folds_to_refit(X: Array, truth: Array, rows: Array) -> list[Array]:
    """Each of these rows alone if there is time for that, and otherwise in groups."""
    work_of_a_fit = max(X.size * min(X.shape), LEAST_WORK_OF_A_FIT)
    n_folds = max(int(MOST_WORK / work_of_a_fit), FEWEST_GROUPS)
    if len(rows) <= n_folds:
        return list(rows[:, None])
    folds = deal_folds(truth[rows], n_folds)
    return [rows[folds == fold] for fold in range(n_folds)]


def _by_refitting(X: Array, truth: Array, fold: Array) -> Array:
    others = np.delete(truth, fold)
    if others.min() == others.max():  # only one class is left to choose
        return others[:1]
    return quiet_fit(np.delete(X, fold, axis=0), others).predict(X[fold])
