"""Which rows lie far from their class, and do they move the border?"""

import numpy as np
from scipy import special

from ..case.outliers import FALSE_ALARMS, gap_chances
from ..formulas.classes import group_rows
from ..formulas.validation import Array
from .features import ratio
from .leave_one_out import quiet_fit
from .study import Study, some_of

# A value that is common enough to hide from the distances is sure to be among so many rows.
ROWS_TO_SCREEN = 1000


def far_rows(study: Study) -> Array:
    """The row numbers of the outliers, the farthest first."""
    wild = _has_wild_value(study)
    rows = np.flatnonzero(wild | _too_far_for_a_gaussian(study))
    return rows[np.lexsort((-study.held_out.distances[rows], ~wild[rows]))]


def oddest_feature(study: Study, row: int, deviations: Array) -> int:
    """The feature in which this row is the most standard deviations from its class mean."""
    offsets = study.X[row] - study.white.means[study.truth[row]]
    return int(ratio(np.abs(offsets), deviations).argmax())


def answers_changed_by(study: Study, rows: Array) -> int:
    """How many of the other rows get another class from a model that never saw these."""
    others = np.delete(study.X, rows, axis=0)
    labels = study.model.classes_[np.delete(study.truth, rows)]
    return int(np.sum(quiet_fit(others, labels).predict(others) != study.model.predict(others)))


def _too_far_for_a_gaussian(study: Study) -> Array:
    """A Gaussian row's share of the scatter along its own deviation has a beta distribution."""
    far, r, f = np.zeros(len(study.X), bool), study.white.rank, study.freedom
    if study.white.shrinkage or not 0 < r < f:
        return far
    typical, limit = special.betainccinv(r / 2, (f - r) / 2, [0.5, FALSE_ALARMS / len(far)])
    for rows in study.groups:
        if len(rows) > 2:  # of two rows, nobody can say which is the odd one
            shares = study.held_out.distances[rows] * len(rows) / (len(rows) - 1) / f
            width = max(np.median(shares) / typical, 1)  # a wide class is not a class of outliers
            far[rows] = shares > limit * width
    return far


def _has_wild_value(study: Study) -> Array:
    """A code such as -9999 in many rows widens S_w so much that none of them seems far."""
    sample = some_of(np.arange(len(study.X)), ROWS_TO_SCREEN)
    threshold = FALSE_ALARMS / study.X.shape[1]
    chances = gap_chances(study.X[sample], group_rows(study.truth[sample])[1])
    suspects = (chances < threshold).any(axis=0)
    if not suspects.any():
        return np.zeros(len(study.X), bool)
    return (gap_chances(study.X[:, suspects], study.groups) < threshold).any(axis=1)
