"""Figures of vectors, matrices and level curves."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from ..formulas.validation import Array
from . import marks
from .style import (
    ACCENT,
    FAINT,
    GREEN,
    GRID,
    INK,
    Picture,
    as_text,
    colour,
    listed,
    new_figure,
    row_of_axes,
    styled,
)

UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
ARROW_COLOURS = [INK, GREEN]


def _plane(ax: Any, low: float, high: float, letter: str, title: str) -> None:
    ax.set(xlim=(low, high), ylim=(low, high), aspect="equal", title=as_text(title), axisbelow=True)
    ax.set(xlabel=f"{letter}₁", ylabel=f"{letter}₂")
    ax.locator_params(nbins=8, steps=[1, 2, 5, 10], integer=high - low > 3)
    ax.grid(color=GRID)


def _two_arrows(ax: Any, tips: Array, names: Sequence[str]) -> list[Any]:
    """From the origin. The shorter is drawn last, so that it shows if both lie on one line."""
    for k in np.argsort(-np.linalg.norm(tips, axis=1)):
        marks.arrow(ax, (0, 0), tips[k], ARROW_COLOURS[k])
    return [Line2D([], [], color=ARROW_COLOURS[k], label=name) for k, name in enumerate(names)]


@styled
def moved_squares(matrices: Mapping[str, ArrayLike]) -> Picture:
    """For each titled 2 × 2 matrix: the unit square, and the shape that the matrix makes of it."""
    shapes = [UNIT_SQUARE @ np.transpose(matrix) for matrix in matrices.values()]
    low, high = np.min(shapes) - 0.5, max(np.max(shapes), 1) + 0.5
    for ax, title, shape in zip(row_of_axes(len(shapes), 4.4), matrices, shapes, strict=True):
        _plane(ax, low, high, "v", title)
        before = ax.add_patch(Polygon(UNIT_SQUARE, fill=False, ec=INK, ls="--", label="before"))
        after = ax.add_patch(Polygon(shape, lw=2, label="after", **marks.SHADE))
        keys = _two_arrows(ax, shape[[1, 3]], ["column 1", "column 2"])
    marks.legend(ax.figure, [before, after, *keys])
    return Picture(ax.figure, f"The unit square before and after: {listed(matrices)}.")


@styled
def level_curves(
    functions: Mapping[str, Callable[[Any, Any], Any]],
    levels: Sequence[float],
    reach: float,
    gradients_at: Sequence[Sequence[float]] = (),
) -> Picture:
    """Labelled level curves of each titled f(w₁, w₂). Arrows give the gradient's direction."""
    w1, w2 = np.meshgrid(*[np.linspace(-reach, reach, 201)] * 2)
    step = 1e-6 * reach
    for ax, (title, f) in zip(row_of_axes(len(functions), 4.6), functions.items(), strict=True):
        _plane(ax, -reach, reach, "w", title)
        lines = ax.contour(w1, w2, f(w1, w2), levels, colors=INK, linewidths=1.3, linestyles="-")
        ax.clabel(lines, fmt=lambda level: f"{level:g}".replace("-", "−"))
        for spot in np.asarray(gradients_at, dtype=float):
            rise = np.array([f(*(spot + e)) - f(*(spot - e)) for e in step * np.eye(2)])
            ax.plot(*spot, "o", color=ACCENT)
            if rise.any():
                marks.arrow(ax, spot, spot + 0.3 * reach * rise / np.linalg.norm(rise), ACCENT)
    return Picture(ax.figure, f"Level curves of {listed(functions)}.")


@styled
def lagrange(S_w: Array, gap: Array, w: Array, name: str = "gap") -> Picture:
    """The ellipse wᵀS_w w = 1, and the lines of equal gap that cross it or touch it at w."""
    ax = new_figure(7.6, 4.8).subplots()
    touch = w / np.sqrt(w @ S_w @ w)
    reach = 1.5 * np.sqrt(np.linalg.inv(S_w).diagonal().max())
    along = reach * gap[::-1] * [1, -1] / np.linalg.norm(gap)
    for share in (-1, -0.5, 0, 0.5, 1.5, 1):
        look = {"color": ACCENT, "lw": 2} if share == 1 else {"color": FAINT, "lw": 1}
        line = ax.axline(share * touch, share * touch + along, **look)
        spots = share * touch + np.linspace(-3, 3, 200)[:, None] * along
        for place in spots[np.abs(spots).max(axis=1) < 0.87 * reach][-1:]:  # the last one in view
            marks.label(ax, place, f"{share * touch @ gap:z.2f}".replace("-", "−"))
    line.set_label(as_text(f"the largest {name} on the ellipse"))
    marks.ellipse(ax, (0, 0), np.linalg.inv(S_w), INK, radius=1)
    marks.arrow(ax, (0, 0), touch, ACCENT)
    shift, align = (8, "left") if touch[0] > 0 else (-8, "right")  # away from the ellipse
    ax.annotate("best w", touch, (shift, 10), textcoords="offset points", color=ACCENT, ha=align)
    marks.frame_origin(ax, reach, "w₁", "w₂")
    marks.legend(ax.figure, [*ax.plot([], [], color=INK, label="wᵀS w = 1"), line])
    return Picture(ax.figure, "Parallel lines cross an ellipse; one touches it at the best w.")


@styled
def distances(covariance: Array, spots: Mapping[str, Array]) -> Picture:
    """The ellipses at Mahalanobis distances 1, 2 and 3 from a mean at 0, and some named spots."""
    ax = new_figure(5.6, 5).subplots()
    variances, axes = np.linalg.eigh(covariance)
    long_axis = np.sqrt(variances[-1]) * axes[:, -1] * np.copysign(1, axes[0, -1])
    for radius in (1, 2, 3):
        marks.ellipse(ax, (0, 0), covariance, colour(0), radius)
        marks.label(ax, -radius * long_axis, str(radius), colour(0))
    reach = 3.3 * np.sqrt(covariance.diagonal().max())
    for name, spot in spots.items():
        ax.plot(*np.transpose([(0, 0), spot]), color=INK, lw=1, marker="o", markevery=[1], ms=8)
        marks.label(ax, spot + np.array([0, 0.1 * reach]), as_text(name))
    marks.mean_mark(ax, (0, 0), 0)
    marks.frame_origin(ax, reach, "x₁", "x₂")
    return Picture(ax.figure, f"Three ellipses round a mean, and the spots {', '.join(spots)}.")


@styled
def arrows(vectors: Mapping[str, Array]) -> Picture:
    """Named vectors, as arrows from the origin."""
    ax = new_figure(4.6, 4.2).subplots()
    reach = 1.3 * max(np.abs(vector).max() for vector in vectors.values())
    for (name, vector), shade in zip(vectors.items(), cycle([GREEN, ACCENT, INK])):
        marks.arrow(ax, (0, 0), vector, shade)
        marks.label(ax, vector + np.array([0, 0.1 * reach]), name, shade)
    marks.frame_origin(ax, reach, "first entry", "second entry")
    ax.grid(color=GRID)
    return Picture(ax.figure, f"Arrows for the vectors {' and '.join(vectors)}.")
