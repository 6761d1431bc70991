"""Directions in a plane, in degrees anticlockwise from the first axis."""

import numpy as np
from numpy.typing import ArrayLike

from .validation import Array


def unit_vectors(degrees: ArrayLike) -> Array:
    """(cos θ, sin θ) for an angle, or for each of many."""
    theta = np.radians(np.asarray(degrees))
    return np.stack([np.cos(theta), np.sin(theta)], axis=-1)


def angle_of(w: Array) -> Array:
    """The angle of a vector, or of each row, from 0 to 360."""
    return np.degrees(np.arctan2(w[..., 1], w[..., 0])) % 360
