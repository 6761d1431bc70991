"""The guards of the formulas: turn arguments into arrays, or say exactly what is wrong."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Array = NDArray[Any]
EPSILON = float(np.finfo(float).eps)  # the relative size of one rounding error


def require_finite(values: Array, name: str) -> None:
    """Raise a ValueError that points at the first NaN or infinity."""
    finite = np.isfinite(values)
    if np.count_nonzero(finite) == finite.size:  # on a small array, much quicker than .all()
        return
    place = np.unravel_index(finite.argmin(), values.shape)
    kind = "NaN" if np.isnan(values[place]) else "infinity"
    where = f"row {place[0]}, column {place[1]}" if values.ndim == 2 else f"entry {finite.argmin()}"
    raise ValueError(f"{name} has {kind} at {where} (counting from 0). Drop it or fill it in.")


def as_finite(values: ArrayLike, name: str) -> Array:
    """A finite float64 array of any shape."""
    array = np.asarray(values, dtype=float)
    require_finite(array, name)
    return array


def as_samples(X: ArrayLike, name: str = "X") -> Array:
    """A finite float64 matrix with one sample in each row."""
    if np.size(X) == 0:
        raise ValueError(f"{name} is empty: a class needs at least one sample and one feature.")
    if np.ndim(X) != 2:
        raise ValueError(
            f"{name} must be 2-D with one sample in each row, but has shape {np.shape(X)}. "
            "For a single feature, use .reshape(-1, 1)."
        )
    return as_finite(X, name)


def as_classes(classes: tuple[ArrayLike, ...]) -> list[Array]:
    """The samples of each class, all with the same features."""
    checked = [as_samples(X, f"Class {i}") for i, X in enumerate(classes, 1)]
    widths = [X.shape[1] for X in checked]
    if len(set(widths)) != 1:
        raise ValueError(f"Give classes with the same number of features; these have {widths}.")
    return checked


def as_vector(values: ArrayLike, name: str, length: int | None = None) -> Array:
    """A finite, non-empty float64 vector, of the given length if there is one."""
    vector = np.asarray(values, dtype=float)
    if vector.size == 0:
        raise ValueError(f"{name} is empty: it needs at least one number.")
    if vector.ndim != 1 or length not in (None, len(vector)):
        wanted = "a 1-D vector" if length is None else f"a 1-D vector of {length} numbers"
        raise ValueError(f"{name} must be {wanted}, but has shape {vector.shape}.")
    return as_finite(vector, name)


def as_means(m1: ArrayLike, m2: ArrayLike) -> tuple[Array, Array]:
    """Two vectors of one length."""
    return as_vector(m1, "m1"), as_vector(m2, "m2", np.size(m1))


def as_directions(w: ArrayLike) -> Array:
    """One vector that is not zero, or one in each row."""
    directions = np.atleast_1d(as_finite(w, "w"))
    if not directions.any(axis=-1).all():
        raise ValueError("w is the zero vector, which has no direction.")
    return directions


def as_square(matrix: ArrayLike, name: str, size: int) -> Array:
    """A finite float64 matrix with one row and one column for each of `size` features."""
    square = np.asarray(matrix, dtype=float)
    if square.shape != (size, size):
        raise ValueError(
            f"{name} must be {size} × {size}, to match vectors of {size} numbers, "
            f"but has shape {square.shape}."
        )
    return as_finite(square, name)


def as_invertible(S_w: ArrayLike, size: int) -> Array:
    """A scatter matrix that has an inverse."""
    scatter = as_square(S_w, "S_w", size)
    # Give every feature the same scatter first, so that its units cannot pass for singularity.
    widths = np.sqrt(np.abs(scatter.diagonal()))
    widths[widths == 0] = 1
    rank = np.linalg.matrix_rank(scatter / np.outer(widths, widths), rtol=rank_tolerance(size))
    if rank < size:
        raise ValueError(
            f"S_w is singular (rank {rank} of {size}): a feature is constant or follows from "
            "the others, or there are too few samples. FisherDiscriminant handles such data."
        )
    return scatter


def rank_tolerance(n_features: int) -> float:
    """The share of a scatter matrix's largest eigenvalue that rounding alone can produce.

    NumPy allows one rounding error for each feature. Adding up the matrix brings a few more,
    which would otherwise hide the rank of a small one.
    """
    errors_in_the_sum = 20
    return (n_features + errors_in_the_sum) * EPSILON


def require_counts(N1: float, N2: float) -> None:
    if not (N1 > 0 and N2 > 0):
        raise ValueError(f"A class is empty: N1 and N2 must be positive, but are {N1} and {N2}.")


def as_priors(priors: Any, n_classes: int) -> Array:
    """One positive weight for each class, in sorted label order, scaled to sum to 1."""
    if hasattr(priors, "keys"):  # a dict or a pandas Series, whose own order means nothing
        priors = [priors[label] for label in sorted(priors.keys())]
    weights = as_vector(priors, "priors", n_classes)
    if weights.min() <= 0:
        raise ValueError(f"priors must all be positive, but are {weights.tolist()}.")
    return weights / weights.sum()


def as_labels(y: ArrayLike, n_samples: int) -> Array:
    """One label for each sample, to be matched by position."""
    if np.shape(y) != (n_samples,):
        raise ValueError(
            f"y must hold one label for each of the {n_samples} rows of X, "
            f"but has shape {np.shape(y)}."
        )
    require_no_nan_label(y)
    return np.asarray(y)


def require_no_nan_label(y: Any) -> None:
    if isinstance(y, list) and np.nan in y:  # among text, NumPy would make it the class "nan"
        raise ValueError(f"y has NaN at entry {y.index(np.nan)} (counting from 0).")


def require_two_classes(classes: Array) -> None:
    if len(classes) < 2:
        raise ValueError(f"y has only one class, {classes[0]}; a discriminant needs at least two.")


def require_comparable(predicted: Array, truth: Array) -> None:
    if isinstance(predicted[0], str) != isinstance(truth[0], str):
        raise ValueError("The predicted and the true labels must both be text, or both not.")
