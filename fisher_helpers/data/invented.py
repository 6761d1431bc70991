"""Invented data whose right answer is known.

RandomState with a Cholesky factor gives the same draws on every machine and NumPy version.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .dataset import Dataset


def eight_points() -> Dataset:
    """The running example, small enough to carry by hand."""
    X = [(1, 2), (1, 3), (1, 4), (2, 5), (5, 6), (2, 1), (3, 1), (4, 4)]
    return Dataset.of(X, [1, 1, 1, 1, 1, 2, 2, 2])


def gaussian_classes(
    means: Any, counts: Sequence[int], covariance: Any = None, seed: int = 0
) -> Dataset:
    """Classes labelled 1, 2, … in order, with one covariance, one each, or the identity."""
    random = np.random.RandomState(seed)
    n_classes, n_features = np.shape(means)
    clouds = [random.standard_normal((count, n_features)) for count in counts]
    if covariance is not None:
        roots = np.broadcast_to(np.linalg.cholesky(covariance), (n_classes, n_features, n_features))
        clouds = [cloud @ root.T for cloud, root in zip(clouds, roots, strict=True)]
    X = np.vstack([cloud + mean for cloud, mean in zip(clouds, means, strict=True)])
    return Dataset.of(X, np.repeat(np.arange(1, n_classes + 1), counts))


def tilted_clouds(n: int = 100, seed: int = 3) -> Dataset:
    """Two long clouds side by side, on which the line through the means does badly."""
    return gaussian_classes([(-1.3, 0.3), (1.3, -0.3)], [n, n], [[3.2, 2.1], [2.1, 1.75]], seed)


def three_clouds() -> Dataset:
    """Three classes A, B and C of different shapes, whose pairwise boundaries do not meet."""
    angles = np.radians([90, 210, 330])
    means = 2 * np.column_stack([np.cos(angles), np.sin(angles)])
    long_axes = np.column_stack([np.cos(angles + 0.9), np.sin(angles + 0.9)])
    covariances = [2.4 * np.outer(axis, axis) + 0.1 * np.eye(2) for axis in long_axes]
    X, y, names = gaussian_classes(means, [60, 60, 60], covariances, seed=1)
    return Dataset(X, np.array(list("ABC"))[y - 1], names)


def rings(n: int = 100, seed: int = 0) -> Dataset:
    """One class in a ring around the other."""
    random = np.random.RandomState(seed)
    radius = np.repeat([1.0, 2.5], n) + 0.25 * random.standard_normal(2 * n)
    angle = random.uniform(0, 2 * np.pi, 2 * n)
    X = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    return Dataset.of(X, np.repeat([1, 2], n))
