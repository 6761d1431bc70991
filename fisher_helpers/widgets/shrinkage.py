"""Trade shrinkage against sample size, on handwritten digits."""

from functools import cache
from typing import Any

import numpy as np
import traitlets

from ..data import digits
from ..estimators.whitening import whiten_with_each
from ..formulas.validation import Array
from ..plots import Picture, curves
from .base import Widget, control

SIZES = [10, 20, 30, 40, 50, 60, 80, 120, 200]
AMOUNTS = [0, 0.001, 0.01, 0.03, 0.1, 0.3, 0.6, 1]
DRAWS = 10
TEST_IMAGES = slice(100, 174)  # of each digit: no size trains on these, and there are 174 eights


class ShrinkageExplorer(Widget):
    """Tell a 3 from an 8 with few training images. `.accuracy` is the mean over ten draws."""

    script = "shrinkage.js"
    size = control(traitlets.Enum(SIZES, 50))
    shrinkage = control(traitlets.Enum(AMOUNTS, 0))

    @property
    def accuracy(self) -> float:
        return float(_measure()[0][SIZES.index(self.size), AMOUNTS.index(self.shrinkage)])

    def scene(self) -> dict[str, Any]:
        accuracies, weights = _measure()
        return {
            "sizes": SIZES,
            "amounts": AMOUNTS,
            "accuracies": accuracies,
            "weights": (weights / np.abs(weights).max(axis=2, keepdims=True)).astype("float32"),
            "draws": DRAWS,
            "classes": ["ink here suggests a 3", "ink here suggests an 8"],
        }

    def picture(self) -> Picture:
        amounts = (0, self.shrinkage or 0.3)
        lines = {f"α = {amount}": _measure()[0][:, AMOUNTS.index(amount)] for amount in amounts}
        return curves(SIZES, lines, "training images", "test accuracy", percent=True)


@cache
def _measure() -> tuple[Array, Array]:
    """For each size and amount: the mean accuracy, and the pixels' weights in the last draw."""
    accuracies = np.zeros((len(SIZES), len(AMOUNTS)))
    weights = np.zeros((len(SIZES), len(AMOUNTS), 64))
    classes, random = digits().pick([3, 8]).split(), np.random.RandomState(0)
    for _ in range(DRAWS):
        threes, eights = (random.permutation(X) for X in classes)
        for i, size in enumerate(SIZES):
            train = np.vstack([threes[: size // 2], eights[: size // 2]])
            groups = np.split(np.arange(size), 2)
            for j, white in enumerate(whiten_with_each(train, groups, AMOUNTS)):
                w, midpoint = white.direction(), white.means.mean(axis=0)
                g1, g2 = ((X[TEST_IMAGES] - midpoint) @ w for X in (threes, eights))
                accuracies[i, j] += np.mean([g1 > 0, g2 <= 0]) / DRAWS
                weights[i, j] = w
            weights[i] *= train.std(axis=0)  # so that a pixel that hardly varies does not glare
    return accuracies, weights
