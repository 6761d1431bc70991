"""How each feature spreads within the classes, and how it moves with a projection."""

from typing import NamedTuple

import numpy as np

from ..formulas.validation import EPSILON, Array
from .leave_one_out import deviation_blocks
from .study import Study

# A deviation of so many rounding errors of the feature's size is no spread at all.
ROUNDING_ERRORS = 4
# Rounding can take up to this much off a share that should be exactly 1.
ROUNDING_OF_A_SHARE = 1e-6


class Spread(NamedTuple):
    deviations: Array  # the pooled standard deviation of each feature
    correlations: Array  # within the classes, of each feature (a row) with each projection


def spread_within_classes(study: Study, directions: Array) -> Spread:
    """Compare each feature with the projection onto each column of `directions`."""
    X, means = study.X, study.white.means
    # Working in units of each feature's size keeps its squares from overflowing.
    sizes = np.abs(means).max(axis=0) + np.abs(X[0])
    sizes[sizes == 0] = 1

    of_features, of_projections = np.zeros(X.shape[1]), np.zeros(directions.shape[1])
    products = np.zeros(directions.shape)
    for _, _, D in deviation_blocks(X, study.groups, means):
        projections = D @ directions
        D /= sizes
        of_features += np.einsum("ij,ij->j", D, D)
        of_projections += np.einsum("ij,ij->j", projections, projections)
        products += D.T @ projections

    of_features[of_features < len(X) * (ROUNDING_ERRORS * EPSILON) ** 2] = 0
    correlations = ratio(products, np.sqrt(np.outer(of_features, of_projections)))
    return Spread(sizes * np.sqrt(of_features / study.freedom), correlations)


def separations(study: Study, deviations: Array) -> Array:
    """For each feature alone, the scatter between the classes over the scatter within them."""
    means = study.white.means - study.white.means[0]
    offsets = ratio(means - study.model.priors_ @ means, deviations)
    return study.counts @ offsets**2 / study.freedom


def dependent_features(study: Study, deviations: Array) -> Array:
    """The numbers of the features that can be worked out from the others.

    With Σ the pooled covariance and W the whitening matrix, Σ W Wᵀ would be I if Σ had an
    inverse. Its diagonal falls below 1 at just those features.
    """
    W = study.white.matrix
    covariances = spread_within_classes(study, W).correlations * deviations[:, None]  # Σ W
    diagonal = np.sum(covariances * W, axis=1)
    return np.flatnonzero((deviations > 0) & (diagonal < 1 - ROUNDING_OF_A_SHARE))


def ratio(top: Array, bottom: Array) -> Array:
    """top / bottom, and 0 where the bottom is 0."""
    return np.divide(top, bottom, out=np.zeros(top.shape), where=bottom > 0)
