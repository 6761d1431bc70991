"""Find the coordinates in which every class is a round cloud: a safe stand-in for S_w⁻¹."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..formulas.validation import EPSILON, Array
from .spectrum import DECISIVE_GAP, Spectrum, blur_of, tall_spectrum, wide_spectrum

# The smaller side of X is the size of the one eigenproblem, whose cost is that size cubed.
MAX_SMALLER_SIDE = 5000
# Values beyond this, or below 1 over it, come close to overflowing or vanishing when squared.
EXTREME_SIZE = 1e100
# So many rows, spread through X, are enough to learn each feature's order of magnitude.
ROWS_TO_GLANCE_AT = 16
# Spread above this share of a feature's variance is never put down to how X is stored.
MAX_STORAGE_SHARE = 1e-6
# A gap between means is real if it is this many times what rounding could make it...
GAP_MARGIN = 3
# ...and above this share of the largest gap, some of which an imperfect axis leaves behind.
LEAST_GAP_SHARE = 1e-10


class Whitening(NamedTuple):
    means: Array  # K × d
    matrix: Array  # d × r: X @ matrix has pooled covariance I
    rank: int  # of S_w, as far as its own digits tell
    shrinkage: float
    gives_label_away: bool  # the means differ along a direction with no spread

    def direction(self) -> Array:
        """Σ⁻¹(m₁ − m₂), for two classes with the pooled covariance Σ = S_w/(N − 2)."""
        m1, m2 = self.means
        return self.matrix @ ((m1 - m2) @ self.matrix)


def whiten(X: Array, groups: Sequence[Array], shrinkage: float | str = "auto") -> Whitening:
    """Whiten the pooled covariance of the given groups of rows of X.

    `shrinkage` is a number from 0 to 1, "oas" to estimate one, or "auto" to estimate one only
    when there are too few samples for S_w to have an inverse.
    """
    return next(whiten_with_each(X, groups, [shrinkage]))


def whiten_with_each(
    X: Array, groups: Sequence[Array], shrinkages: Sequence[float | str]
) -> Iterator[Whitening]:
    """One whitening for each amount of shrinkage. They share the slow steps."""
    n_samples, n_features = sum(map(len, groups)), X.shape[1]
    _require_solvable_size(n_samples, n_features)
    freedom = max(n_samples - len(groups), 1)

    # 1. Find the axes of the pooled covariance, in standard units.
    magnitudes = _extreme_magnitudes(X)
    solver = wide_spectrum if n_features > n_samples else tall_spectrum
    spectrum = solver(X / magnitudes if (magnitudes != 1).any() else X, groups, freedom)
    means, to_standard, varies, variances, axes, blurs = spectrum

    # 2. Keep those along which the classes spread by more than rounding can explain.
    noise = blurs + _storage_noise(spectrum, X.dtype)
    real, blur = variances > noise, blur_of(variances, n_features)
    if not real.all():
        variances, axes = variances[real], axes[:, real]
    rank = int((variances > blur).sum())

    # 3. Along what is left the classes do not spread. If their means differ there, that settles
    #    the class, so the direction is kept, with a tiny variance that gives it a great weight.
    centres = (means - means[0]) * to_standard
    gaps, gap_axes = _gaps_outside(axes, centres, float(noise[~real].max(initial=blur)))
    all_axes = np.concatenate([axes, gap_axes], axis=1)
    all_axes *= (to_standard / magnitudes)[:, None]  # back in the units of X

    for amount in shrinkages:
        # 4. Shrink the variances towards 1, which fades the correlations between features.
        if isinstance(amount, str):
            wanted = amount == "oas" or freedom < varies.sum()
            amount = _oas_shrinkage(variances, int(varies.sum()), freedom) if wanted else 0.0
        shrunk = (1 - amount) * variances + amount
        of_gaps = np.maximum(amount, (gaps / DECISIVE_GAP) ** 2)

        # 5. Scale each axis to variance 1.
        matrix = all_axes / np.sqrt(np.concatenate([shrunk, of_gaps]))
        gives_label_away = bool(to_standard[~varies].any() or (len(gaps) and not amount))
        yield Whitening(means * magnitudes, matrix, rank, float(amount), gives_label_away)


def _require_solvable_size(n_samples: int, n_features: int) -> None:
    if min(n_samples, n_features) > MAX_SMALLER_SIDE:
        raise ValueError(
            f"X is {n_samples:,} × {n_features:,}, and at most one of its sides may exceed "
            f"{MAX_SMALLER_SIDE:,}. Use fewer features or fewer samples."
        )


def _extreme_magnitudes(X: Array) -> Array:
    """What to divide each feature by so that its squares neither overflow nor vanish."""
    size = np.abs(X[:: len(X) // ROWS_TO_GLANCE_AT + 1], dtype=float).max(axis=0)
    huge, tiny = (size > EXTREME_SIZE) & (size < np.inf), (size > 0) & (size < 1 / EXTREME_SIZE)
    return np.where(huge | tiny, size, 1)


def _storage_noise(spectrum: Spectrum, dtype: np.dtype) -> Array:
    """The variance along each axis that comes from storing X with only so many digits."""
    precision = float(np.finfo(dtype).eps) if dtype.kind == "f" else EPSILON
    sizes = np.abs(spectrum.means).max(axis=0) * spectrum.to_standard + 1  # mean + one deviation
    errors = 2 * precision * sizes  # rounded once when computed, and once when stored
    by_feature = np.minimum(errors**2, MAX_STORAGE_SHARE) * spectrum.varies
    return np.einsum("j,jk,jk->k", by_feature, spectrum.axes, spectrum.axes)


def _gaps_outside(axes: Array, centres: Array, noise: float) -> tuple[Array, Array]:
    """How far, and along which directions, the centres differ outside the span of the axes."""
    if axes.shape[0] == axes.shape[1]:
        return np.empty(0), axes[:, :0]
    directions, gaps, _ = np.linalg.svd(centres.T - axes @ (centres @ axes).T, full_matrices=False)
    least = GAP_MARGIN * np.sqrt(noise * len(centres)) + LEAST_GAP_SHARE * np.abs(centres).max()
    return gaps[gaps > least], directions[:, gaps > least]


def _oas_shrinkage(eigenvalues: Array, n_features: int, freedom: int) -> float:
    """The oracle approximating shrinkage of Chen et al., in the form that scikit-learn uses."""
    trace, trace_of_square = eigenvalues.sum(), (eigenvalues**2).sum()
    unevenness = trace_of_square - trace**2 / max(n_features, 1)
    if unevenness <= 0:
        return 1.0
    return min(1.0, float((trace_of_square + trace**2) / ((freedom + 1) * unevenness)))
