"""Fisher's discriminant for two or many classes, as a scikit-learn estimator."""

import warnings
from collections.abc import Iterator
from numbers import Integral, Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, softmax
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin

from ..formulas.thresholds import all_thresholds
from ..formulas.validation import Array, require_finite
from .blocks import centred_product
from .inputs import Classifier, class_priors, new_samples, training_samples
from .whitening import Whitening, whiten

THRESHOLDS = ("bayes", "midpoint", "weighted", "post")
# Class means closer than this many standard deviations differ by rounding alone.
NEGLIGIBLE_GAP = 1e-6
# With the data further than this many standard deviations from the origin, wᵀx loses digits.
FAR_FROM_ORIGIN = 1e5
# With fewer samples than this for each feature, the inverse of S_w is mostly noise.
SAMPLES_PER_FEATURE = 2
# Examples that are small enough to work by hand get no warning about their size.
MAX_HAND_FEATURES = 10


class FisherDiscriminant(ClassNamePrefixFeaturesOutMixin, TransformerMixin, Classifier):
    """Fisher's linear discriminant, with the covariance pooled as S_w/(N − K).

    Parameters
    ----------
    threshold : {"bayes", "midpoint", "weighted", "post"}
        Where to cut, as in lesson 05. The last two need exactly two classes.
    priors : array-like, dict or Series, optional
        One weight for each class: by label, or in sorted label order. By default, the training
        shares.
    shrinkage : float, "auto" or "oas"
        How far to pull the correlations between features towards zero, from 0 to 1. "oas"
        estimates the amount. "auto" gives the textbook answer, with no shrinkage, unless there
        are too few samples for S_w to have an inverse. Then it uses "oas", and warns.
    n_components : int, optional
        The most axes that `transform` gives, up to min(K − 1, d). Predictions use them all.

    Attributes
    ----------
    classes_, priors_, means_
        The sorted labels, and the prior and mean of each.
    coef_, intercept_
        The scores are `X @ coef_.T + intercept_`. For two classes `coef_[0]` is −(N − 2) w*.
    scalings_, eigenvalues_, explained_variance_ratio_
        The discriminant axes as columns, their eigenvalues of S_w⁻¹S_B, and the shares of those.
    shrinkage_, rank_
        The shrinkage that was used, and the rank of S_w.

    Examples
    --------
    >>> model = FisherDiscriminant().fit([[0], [1], [4], [5]], ["low", "low", "high", "high"])
    >>> model.predict([[2], [3]]).tolist()
    ['low', 'high']
    """

    def __init__(
        self,
        threshold: str = "bayes",
        priors: ArrayLike | None = None,
        shrinkage: float | str = "auto",
        n_components: int | None = None,
    ) -> None:
        self.threshold = threshold
        self.priors = priors
        self.shrinkage = shrinkage
        self.n_components = n_components

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn the discriminant from samples X (one in each row) and their labels y."""
        samples, self.classes_, groups = training_samples(self, X, y)
        self._check_options()
        counts = np.array([len(rows) for rows in groups])
        freedom = max(len(samples) - len(counts), 1)
        self.priors_ = class_priors(counts if self.priors is None else self.priors, self.classes_)

        white = whiten(samples, groups, self.shrinkage)
        self.means_, self.rank_, self.shrinkage_ = white.means, white.rank, white.shrinkage
        for caution in self._cautions(white, freedom):
            warnings.warn(caution, stacklevel=2)

        # The middle class mean, not their average, so that one remote class blurs no other.
        self._origin = np.sort(self.means_, axis=0)[len(counts) // 2]
        centres = (self.means_ - self._origin) @ white.matrix
        self._find_axes(centres, white.matrix, counts, freedom)
        if not self.eigenvalues_.any():
            warnings.warn("The class means coincide, so the priors alone decide.", stacklevel=2)
            centres[:] = 0

        if len(counts) == 2:
            direction = (centres[0] - centres[1]) / freedom  # w*, in whitened coordinates
            N1, N2 = (
                counts.tolist() if len(samples) > 2 else (1.5, 1.5)
            )  # keeps N1 + N2 − 2 = freedom
            m1, m2 = centres @ direction
            y0 = all_thresholds(m1, m2, N1, N2, self.priors_)[self.threshold]
            # The lessons call y > y₀ the first class; scikit-learn's score favours the second.
            weights, self._bias = -freedom * direction[None], np.array([freedom * y0])
        else:
            weights, self._bias = centres, -(centres**2).sum(axis=1) / 2
            if self.threshold == "bayes":
                self._bias += np.log(self.priors_)
        self.coef_ = weights @ white.matrix.T
        self.intercept_ = self._bias - self.coef_ @ self._origin
        return self

    def decision_function(self, X: ArrayLike) -> Array:
        """A score for each class; for two classes, one score that is positive for the second."""
        scores = self._apply(new_samples(self, X), self.coef_.T, self._bias)
        return scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X: ArrayLike) -> Array:
        """The class with the highest score. An exact tie goes to the first, as in scikit-learn."""
        scores = self.decision_function(X)
        return self.classes_.take(scores > 0 if scores.ndim == 1 else scores.argmax(axis=1))

    def predict_proba(self, X: ArrayLike) -> Array:
        """The probability of each class, if the classes are Gaussian with one covariance."""
        scores = self.decision_function(X)
        if scores.ndim == 1:
            return expit(np.column_stack([-scores, scores]))
        return softmax(scores, axis=1)

    def transform(self, X: ArrayLike) -> Array:
        """Coordinates on up to K − 1 axes, each with pooled within-class variance 1."""
        return self._apply(new_samples(self, X), self.scalings_, self._axis_bias)

    def _cautions(self, white: Whitening, freedom: int) -> Iterator[str]:
        if white.gives_label_away:
            yield (
                "A feature, or a combination of features, is constant within each class but "
                "differs between them. It may give the label away."
            )
        if self.shrinkage != "auto":
            return
        if white.shrinkage:
            yield (
                "There are too few samples for S_w to have an inverse, so shrinkage was used. "
                'Its amount is in shrinkage_. Pass shrinkage="oas" to ask for this yourself.'
            )
        elif white.rank > MAX_HAND_FEATURES and freedom < SAMPLES_PER_FEATURE * white.rank:
            yield (
                "There are few samples for so many features. This is the textbook answer, but it "
                'may do badly on new samples. Compare it with shrinkage="oas", or pass '
                "shrinkage=0 to keep it without this warning."
            )

    def _find_axes(self, centres: Array, whitener: Array, counts: Array, freedom: int) -> None:
        """In whitened coordinates the best axes are the principal axes of the class means."""
        grand_mean = self.priors_ @ centres
        weighted = np.sqrt(self.priors_)[:, None] * (centres - grand_mean)
        _, gaps, directions = np.linalg.svd(weighted, full_matrices=False)
        n_axes = np.count_nonzero(gaps[: len(counts) - 1] > NEGLIGIBLE_GAP)
        if n_axes:
            # Point each axis at the first class, as w* does.
            axes = directions[:n_axes].T * np.copysign(1, directions[:n_axes] @ weighted[0])
            eigenvalues = gaps[:n_axes] ** 2 * counts.sum() / freedom
        else:
            axes, eigenvalues = np.zeros((centres.shape[1], 1)), np.zeros(1)
        scalings = whitener @ axes
        self._far = (np.abs(self._origin) @ np.abs(scalings)).max() > FAR_FROM_ORIGIN

        kept = slice(self.n_components)
        self.scalings_, self._axis_bias = scalings[:, kept], -grand_mean @ axes[:, kept]
        self.eigenvalues_ = eigenvalues[kept]
        self.explained_variance_ratio_ = self.eigenvalues_ / (eigenvalues.sum() or 1)
        self._n_features_out = len(self.eigenvalues_)

    def _apply(self, X: Array, weights: Array, bias: Array) -> Array:
        """(X − origin) @ weights + bias."""
        with np.errstate(invalid="ignore"):
            if self._far or X.dtype != float:
                result = centred_product(X, self._origin, weights)
                result += bias
            else:
                result = X @ weights
                result += bias - self._origin @ weights
            if not np.isfinite(result.sum()):  # far cheaper than searching X every time
                require_finite(X, "X")
        return result

    def _check_options(self) -> None:
        if self.threshold not in THRESHOLDS:
            raise ValueError(f"threshold must be one of {THRESHOLDS}, not {self.threshold!r}.")
        if self.threshold in ("weighted", "post") and len(self.classes_) > 2:
            raise ValueError(f"threshold={self.threshold!r} is defined for two classes only.")
        most = min(len(self.classes_) - 1, self.n_features_in_)
        if self.n_components is not None and not (
            isinstance(self.n_components, Integral) and 1 <= self.n_components <= most
        ):
            raise ValueError(
                f"n_components must be a whole number from 1 to min(K − 1, d) = {most}, "
                f"not {self.n_components!r}."
            )
        amount: Any = self.shrinkage
        if amount not in ("auto", "oas") and not (
            isinstance(amount, Real) and 0 <= float(amount) <= 1
        ):
            raise ValueError(f"shrinkage must be 'auto', 'oas' or from 0 to 1, not {amount!r}.")
