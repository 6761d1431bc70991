"""The p-values behind a diagnosis."""

import numpy as np
from scipy import special

from ..evaluation import Score
from ..validation import Array
from ..whitening import Whitening


def hotelling_p_value(white: Whitening, N1: int, N2: int) -> float:
    """Could classes with equal means have sample means this far apart? Hotelling's T² test."""
    gap = (white.means[0] - white.means[1]) @ white.matrix
    T_squared, d, freedom = N1 * N2 / (N1 + N2) * gap @ gap, len(gap), N1 + N2 - 2
    if not 0 < d <= freedom:
        return 1.0
    return float(special.fdtrc(d, freedom - d + 1, T_squared * (freedom - d + 1) / (d * freedom)))


def ranking_p_value(first: Array, second: Array) -> float:
    """Could chance rank the first class's cross-validated scores this high? Mann and Whitney's test.

    Each pair of folds serves twice, as teacher and as pupil, which can double the variance.
    """
    ordered, N1, N2 = np.sort(second), len(first), len(second)
    wins = (ordered.searchsorted(first, "left") + ordered.searchsorted(first, "right")).sum() / 2
    variance = 2 * N1 * N2 * (N1 + N2 + 1) / 12
    return float(special.ndtr((N1 * N2 / 2 - wins) / np.sqrt(variance)))


def drop_p_value(earlier: Score, later: Score) -> float:
    """Could one accuracy give two scores that drop this much? Fisher's exact test, one-sided."""
    # The hypergeometric tail, spelled out: importing scipy.stats would outlast the diagnosis.
    correct = earlier.correct + later.correct
    late = np.arange(max(0, correct - earlier.total), min(correct, later.total) + 1)
    cells = [late, later.total - late, correct - late, earlier.total - correct + late]
    chances = special.softmax(-special.gammaln(np.add(cells, 1)).sum(axis=0))
    return float(chances[late <= later.correct].sum())
