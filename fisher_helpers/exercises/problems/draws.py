"""Friendly random numbers: small, whole, and easy to divide by."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from ...formulas.validation import Array
from .draft import require

Random = np.random.RandomState

# Tilted scatter matrices whose inverses are short decimals.
MATRICES = [
    ((a, b), (b, d))
    for a, b, d in product(range(1, 13), range(-6, 7), range(1, 13))
    if b != 0 and a != d and a * d - b * b in (2, 4, 5, 8, 10, 20, 25, 40, 50)
]
SMALL_MATRICES = [((a, b), (c, d)) for (a, b), (c, d) in MATRICES if a + d <= 7]


def pick[T](random: Random, options: Sequence[T]) -> T:
    return options[random.randint(len(options))]


def nonzero(random: Random, largest: int, count: int = 2) -> Array:
    """Whole numbers from −largest to largest, without 0."""
    numbers = random.randint(-largest, largest, count)
    return numbers + (numbers >= 0)


def two_means(random: Random) -> tuple[Array, Array]:
    """They differ in both features."""
    m2 = random.randint(3, 7, 2)
    return m2 + nonzero(random, 3), m2


def deviations(random: Random, N: int) -> Array:
    """N different points whose mean is zero. Add a whole mean to them to make a class."""
    while True:
        rows = random.randint(-2, 3, (N - 1, 2)).tolist()
        last = [-sum(column) for column in zip(*rows, strict=True)]
        if max(map(abs, last)) <= 3 and all_different([*rows, last]):
            return np.array([*rows, last])


def unequal_counts(random: Random) -> tuple[int, int]:
    N1, N2 = random.randint(2, 13, 2).tolist()
    require(N1 != N2)
    return N1, N2


def all_different(points: Sequence[Sequence[int]]) -> bool:
    return len(set(map(tuple, points))) == len(points)
