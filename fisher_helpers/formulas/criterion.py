"""Projection onto a line, Fisher's criterion, and the direction that maximises it.

Here y is always a projection, as in the lessons, and never a label.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .validation import (
    Array,
    as_directions,
    as_invertible,
    as_means,
    as_samples,
    as_square,
    as_vector,
)


def project(X: ArrayLike, w: ArrayLike) -> Array:
    """y = wᵀx, for each row x of X.

    >>> project([[1, 2], [4, 4]], [-0.5, 0.5])
    array([0.5, 0. ])
    """
    X = as_samples(X)
    w = as_vector(w, "w", X.shape[1])
    return X @ w


def projected_mean(y: ArrayLike) -> float:
    """m̃_i = (1/N_i) Σ y, over the projections of one class.

    >>> projected_mean([-0.5, -1, 0])
    -0.5
    """
    y = as_vector(y, "y")
    return float(y.sum() / len(y))


def projected_scatter(y: ArrayLike) -> float:
    """s̃_i² = Σ (y − m̃_i)², over the projections of one class.

    >>> projected_scatter([-0.5, -1, 0])
    0.5
    """
    y = as_vector(y, "y")
    return float(np.sum((y - projected_mean(y)) ** 2))


def scatter_along(w: Array, S: Array) -> Any:
    """wᵀS w: the scatter that is left after projecting onto w, or onto each row of w.

    >>> float(scatter_along(np.array([-0.5, 0.5]), np.array([[2, 3], [3, 6]])))
    0.5
    """
    return np.maximum(np.vecdot(w @ S, w), 0)  # rounding can dip below zero


def fisher_criterion(w: ArrayLike, S_b: ArrayLike, S_w: ArrayLike) -> Any:
    """J_F(w) = wᵀS_b w / wᵀS_w w: a float, or an array if w holds one direction in each row.

    Where neither class spreads along w, J_F is infinite, or 0 if the means coincide there too.

    >>> fisher_criterion([-1, 1], S_b=[[1, -2], [-2, 4]], S_w=[[14, 12], [12, 16]])
    1.5
    """
    w = as_directions(w)
    S_b, S_w = as_square(S_b, "S_b", w.shape[-1]), as_square(S_w, "S_w", w.shape[-1])
    return _divide(scatter_along(w, S_b), scatter_along(w, S_w))


def best_direction(S_w: ArrayLike, m1: ArrayLike, m2: ArrayLike) -> Array:
    """w* = S_w⁻¹(m₁ − m₂), not normalised. A singular S_w raises a ValueError.

    >>> best_direction([[14, 12], [12, 16]], m1=[2, 4], m2=[3, 2]).round(12)
    array([-0.5,  0.5])
    """
    m1, m2 = as_means(m1, m2)
    S_w = as_invertible(S_w, len(m1))
    return np.linalg.solve(S_w, m1 - m2)


def _divide(top: Any, bottom: Any) -> Any:
    with np.errstate(divide="ignore", invalid="ignore"):
        ratio = np.where(top == 0, 0.0, top / bottom)
    return ratio if ratio.ndim else ratio.item()
