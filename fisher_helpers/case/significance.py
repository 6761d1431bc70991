"""Could chance alone do this? The statistical tests behind a diagnosis."""

from typing import NamedTuple

import numpy as np
from scipy import special

from ..estimators.blocks import centred_product
from ..estimators.whitening import whiten
from ..evaluation import Score
from ..formulas.scatter import scatter_matrix
from ..formulas.validation import Array

# A signal is useful if the best linear rule is right this often on two classes of equal size.
USEFUL_ACCURACY = 0.65
# Two Gaussian classes allow that when their means are this many standard deviations apart.
USEFUL_DISTANCE = 2 * special.ndtri(USEFUL_ACCURACY)


class MeansTest(NamedTuple):
    """Two p-values for the gap between the sample means."""

    if_equal: float  # could classes with equal means give a gap this large?
    if_useful: float  # could classes USEFUL_DISTANCE apart give a gap this small?


def compare_means(X: Array, groups: list[Array]) -> MeansTest:
    """Hotelling's T² test, in the form that lets the covariances differ, as Welch's t-test does.

    Both p-values are 1 where there are too few rows to apply it.
    """
    sizes = list(map(len, groups))
    if min(sizes) < 2 or sum(sizes) - 2 <= X.shape[1]:
        return MeansTest(1, 1)
    white = whiten(X, groups, shrinkage=0)
    d = white.matrix.shape[1]
    if d == 0:  # every feature is constant
        return MeansTest(1, 0)
    if white.gives_label_away:  # in a few rows, a feature can match the labels by luck
        return MeansTest(min(1, 2 * d / special.binom(sum(sizes), min(sizes))), 1)
    gap = (white.means[0] - white.means[1]) @ white.matrix
    errors = [  # the covariance of each sample mean
        scatter_matrix(centred_product(X[rows], mean, white.matrix)) / (N * (N - 1))
        for rows, mean, N in zip(groups, white.means, sizes, strict=True)
    ]
    total = np.add(*errors)
    shares = [np.linalg.solve(total, error) for error in errors]
    imbalance = [np.sum(share * share.T) + np.trace(share) ** 2 for share in shares]
    freedom = d * (d + 1) / np.sum(np.divide(imbalance, np.subtract(sizes, 1)))
    if freedom <= d:
        return MeansTest(1, 1)
    T_squared = gap @ np.linalg.solve(total, gap)
    F = T_squared * (freedom - d + 1) / (d * freedom)
    shift = USEFUL_DISTANCE**2 / (1 / sizes[0] + 1 / sizes[1])
    return MeansTest(
        float(special.fdtrc(d, freedom - d + 1, F)),
        float(np.nan_to_num(special.ncfdtr(d, freedom - d + 1, shift, F))),  # NaN is an underflow
    )


def ranking_p_value(first: Array, second: Array) -> float:
    """Could chance rank the first class's cross-validated scores this high?

    This is the Mann–Whitney test, with a larger variance where the classes' spreads call for one.
    """
    wins, losses = _share_beaten(first, second), _share_beaten(second, first)
    N1, N2 = len(first), len(second)
    variance = max((N1 + N2 + 1) / (12 * N1 * N2), wins.var() / N1 + losses.var() / N2)
    # Each pair of folds serves twice, as teacher and as pupil, which can double the variance.
    return float(special.ndtr((0.5 - wins.mean()) / np.sqrt(2 * variance)))


def _share_beaten(scores: Array, rivals: Array) -> Array:
    ordered = np.sort(rivals)
    below = ordered.searchsorted(scores, "left") + ordered.searchsorted(scores, "right")
    return below / (2 * len(rivals))


def drop_p_value(earlier: Score, later: Score) -> float:
    """Could one accuracy give two scores that drop this much? Fisher's exact test, one-sided."""
    # The hypergeometric tail, spelled out: importing scipy.stats would outlast the diagnosis.
    correct = earlier.correct + later.correct
    late = np.arange(max(0, correct - earlier.total), min(correct, later.total) + 1)
    cells = [late, later.total - late, correct - late, earlier.total - correct + late]
    chances = special.softmax(-special.gammaln(np.add(cells, 1)).sum(axis=0))
    return float(chances[late <= later.correct].sum())
