"""Find wild values, and tell them from the long tail of a skewed feature."""

import numpy as np

from ..evaluation import clearly_above
from ..formulas.validation import Array
from .scoring import discriminant_scores, right_answers
from .tables import complete_rows

# A wild value is at least this many times as far from the median as every ordinary value.
MIN_JUMP = 5
# Any larger share of a column is a second cluster, and not a fault.
MAX_SHARE = 0.2
# A small class may be far wider than the other. This share of its rows is not a fault either.
MAX_CLASS_SHARE = 0.4
# How often a file of long-tailed features may be blamed for an outlier.
FALSE_ALARMS = 0.005
# A gap that a column's tail gives this often is blamed only if it spoils the discriminant.
DOUBTFUL = 0.02
# The fewest ordinary values that can show the length of a tail, and the most that are needed.
MIN_TAIL, MAX_TAIL = 3, 50
# Tied values, such as counts, seem to have no tail. They get that of an exponential feature.
MIN_TAIL_WEIGHT = 0.2
# A long upper tail is no excuse for -9999. A side with less than this share of the tail is lighter.
FULL_SIDE = 1 / 3


def wild_cells(X: Array, groups: list[Array]) -> Array:
    """Mark the cells that lie beyond a gap too wide for the tail of their column."""
    chances = gap_chances(X, groups)
    certain, doubtful = chances < FALSE_ALARMS / X.shape[1], chances < DOUBTFUL
    if (doubtful == certain).all():
        return certain
    complete = complete_rows(X)
    tested, with_them = (
        [rows[complete[rows] & ~wild[rows].any(axis=1)] for rows in groups]
        for wild in (doubtful, certain)
    )
    if min(map(len, tested)) == 0:
        return certain
    without, spoilt = (
        right_answers(discriminant_scores(X, train, tested))[-1] for train in (tested, with_them)
    )
    return doubtful if clearly_above(without, spoilt) else certain


def gap_chances(X: Array, groups: list[Array]) -> Array:
    """For each cell beyond a jump in its column, the p-value of that jump; 1 for the others."""
    offsets = _offsets_from_median(X, groups)
    distances = np.abs(offsets)
    ordered = np.sort(distances, axis=0)[::-1]
    most = int(MAX_SHARE * len(X))
    outer, inner = ordered[:most], ordered[1 : most + 1]
    jumps = (outer / MIN_JUMP > inner) & (inner > 0)  # the 1s of a rare flag jump from 0

    chances = np.ones(X.shape)
    for last, column in np.argwhere(jumps).tolist():
        beyond = distances[:, column] >= ordered[last, column]
        if all(beyond[rows].mean() < MAX_CLASS_SHARE for rows in groups):
            chance = _gap_p_value(offsets[:, column], last + 1)
            chances[beyond, column] = np.minimum(chances[beyond, column], chance)
    return chances


def _offsets_from_median(X: Array, groups: list[Array]) -> Array:
    """Each class has its own median, so that a strong signal is no gap. Missing cells get 0."""
    offsets = np.zeros(X.shape)
    for rows in groups:
        values = X[rows]
        missing = ~np.isfinite(values)
        values[missing] = np.nan  # which sorts last
        middle = (len(rows) - missing.sum(axis=0)) // 2
        values -= np.sort(values, axis=0)[middle, np.arange(X.shape[1])]
        values[missing] = 0
        offsets[rows] = values
    return offsets


def _gap_p_value(offsets: Array, n_beyond: int) -> float:
    """Could a tail like that of the other values put the farthest `n_beyond` this far out?

    In a Pareto tail, the gaps between sorted logarithms, each times its rank, are exponential
    with one mean: the weight of the tail. Most other tails are shorter, and have smaller gaps.
    """
    n_ordinary = int(np.count_nonzero(offsets)) - n_beyond
    n_tail = min(n_ordinary // 3, MAX_TAIL)  # the outer third at most: the rest is not tail
    if n_tail < MIN_TAIL:
        return 1.0
    edge = offsets[np.argsort(-np.abs(offsets))[n_beyond - 1 : n_beyond + n_tail + 1]]
    gaps = -np.diff(np.log(np.abs(edge)))
    weight = float(np.mean(gaps[1:] * np.arange(1, n_tail + 1)))
    same_side = float(np.mean(np.sign(edge[1:]) == np.sign(edge[0])))
    weight = max(weight * min(same_side / FULL_SIDE, 1), MIN_TAIL_WEIGHT)
    return float((1 + n_beyond * gaps[0] / (weight * n_tail)) ** -n_tail)
