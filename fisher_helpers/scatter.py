"""Class means and scatter matrices. Samples are the rows of X."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from .validation import Array, as_samples, as_vector, group_rows

# Few enough rows to stay in the processor's cache between centring and multiplying.
BLOCK_ROWS = 2048


def split_classes(X: ArrayLike, y: ArrayLike) -> list[Array]:
    """The samples of each class, in the sorted order of the labels: ω₁ has the first label.

    >>> split_classes([[1], [2], [3]], ["b", "a", "b"])[0]
    array([[2.]])
    """
    samples = as_samples(X)
    if np.shape(y) != (len(samples),):
        raise ValueError(
            f"y must hold one label for each of the {len(samples)} rows of X, "
            f"but has shape {np.shape(y)}."
        )
    return [samples[rows] for rows in group_rows(y)[1]]


def class_mean(X: ArrayLike) -> Array:
    """m_i = (1/N_i) Σ x, over the samples of one class.

    >>> class_mean([[2, 1], [3, 1], [4, 4]])
    array([3., 2.])
    """
    return as_samples(X).mean(axis=0)


def scatter_matrix(X: ArrayLike) -> Array:
    """S_i = Σ (x − m_i)(x − m_i)ᵀ, over the samples of one class.

    >>> scatter_matrix([[2, 1], [3, 1], [4, 4]])
    array([[2., 3.],
           [3., 6.]])
    """
    samples = as_samples(X)
    return means_and_scatter(samples, [np.arange(len(samples))])[1]


def within_scatter(*classes: ArrayLike) -> Array:
    """S_w = S₁ + S₂ + …, given the samples of each class.

    >>> within_scatter([[0, 0], [2, 2]], [[2, 1], [3, 1], [4, 4]])
    array([[4., 5.],
           [5., 8.]])
    """
    scatters = [scatter_matrix(as_samples(X, f"Class {i}")) for i, X in enumerate(classes, 1)]
    widths = [len(scatter) for scatter in scatters]
    if len(set(widths)) != 1:
        raise ValueError(f"Give classes with the same number of features; these have {widths}.")
    return np.sum(scatters, axis=0)


def between_scatter(m1: ArrayLike, m2: ArrayLike) -> Array:
    """S_b = (m₁ − m₂)(m₁ − m₂)ᵀ.

    >>> between_scatter([2, 4], [3, 2])
    array([[ 1., -2.],
           [-2.,  4.]])
    """
    gap = mean_difference(m1, m2)
    return np.outer(gap, gap)


def mean_difference(m1: ArrayLike, m2: ArrayLike) -> Array:
    """m₁ − m₂.

    >>> mean_difference([2, 4], [3, 2])
    array([-1.,  2.])
    """
    first = as_vector(m1, "m1")
    return first - as_vector(m2, "m2", len(first))


def centred_product(X: Array, origin: Array, weights: Array) -> Array:
    """(X − origin) @ weights, without a copy of X."""
    blocks = np.array_split(X, len(X) // BLOCK_ROWS + 1)
    return np.concatenate([(block - origin) @ weights for block in blocks])


def means_and_scatter(X: Array, groups: Sequence[Array]) -> tuple[Array, Array]:
    """The mean of each group of rows, and S_w, in one pass over X and without copying it.

    For any anchor a, Σ (x − m)(x − m)ᵀ = Σ (x − a)(x − a)ᵀ − N (m − a)(m − a)ᵀ. With an anchor
    close to m the subtraction loses no digits, however far the data lie from the origin.
    """
    anchors, sums = np.zeros((2, len(groups), X.shape[1]))
    scatter = np.zeros((X.shape[1], X.shape[1]))
    for anchor, total, rows in zip(anchors, sums, groups, strict=True):
        for start in range(0, len(rows), BLOCK_ROWS):
            chosen = rows[start : start + BLOCK_ROWS]
            # take is the quicker, but would first copy all of an X that is stored by columns.
            block = X.take(chosen, axis=0) if X.flags.c_contiguous else X[chosen]
            block = block.astype(float, copy=False)
            ones = np.ones(len(block))  # a matrix product sums columns faster than .sum(axis=0)
            if start == 0:
                anchor += ones @ block / len(block)
            block -= anchor
            total += ones @ block
            scatter += block.T @ block
    shifts = sums / [[len(rows)] for rows in groups]
    return anchors + shifts, scatter - shifts.T @ sums
