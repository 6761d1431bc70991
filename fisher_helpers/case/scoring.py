"""Learn the discriminant from some rows, and score it on others."""

import numpy as np

from ..estimators.whitening import whiten
from ..evaluation import Score
from ..formulas.validation import Array

# With fewer training rows than this for each feature, S_w is too noisy to use without shrinkage.
ROWS_PER_FEATURE = 3


def discriminant_scores(X: Array, train: list[Array], groups: list[Array]) -> list[Array]:
    """g(x) for each group of rows, learnt from the two classes in `train`."""
    scarce = sum(map(len, train)) < ROWS_PER_FEATURE * X.shape[1]
    white = whiten(X, train, "oas" if scarce else 0)
    w, midpoint = white.direction(), white.means.mean(axis=0)
    return [(X[rows] - midpoint) @ w for rows in groups]


def right_answers(scores: list[Array]) -> list[Score]:
    """How many rows are right in class 1, in class 2, and in both."""
    right = [scores[0] > 0, ~(scores[1] > 0)]  # a NaN is not above 0
    return [Score(int(r.sum()), len(r)) for r in (*right, np.concatenate(right))]
