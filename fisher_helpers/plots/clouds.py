"""Figures of samples in a plane."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.patches import Rectangle

from ..data import Dataset
from ..formulas.scatter import class_mean, scatter_matrix, within_scatter
from ..formulas.validation import Array
from . import marks
from .style import (
    GRID,
    INK,
    Picture,
    as_text,
    colour,
    marker,
    row_of_axes,
    styled,
)


@styled
def clouds(
    data: Dataset | Mapping[str, Dataset],
    *,
    means: bool = False,
    ellipses: bool = False,
    boxes: bool = False,
    gap: bool = False,
) -> Picture:
    """Each class in its first two features; several titled data sets go side by side."""
    panels = {"": data} if isinstance(data, Dataset) else data
    n_classes = len(next(iter(panels.values())).class_names)
    if gap and n_classes != 2:
        raise ValueError(f"gap=True joins the means of two classes, but there are {n_classes}.")
    axes = row_of_axes(len(panels), 4.6, 5 if n_classes < 3 else 8.5)
    for ax, (title, dataset) in zip(axes, panels.items(), strict=True):
        classes, few = [X[:, :2] for X in dataset.split()], len(dataset.X) < 30
        marks.frame_plane(ax, dataset, 0.62 if ellipses and few else 0.1, square=len(classes) < 3)
        marks.points(ax, classes)
        ax.set_title(as_text(title))
        for k, X in enumerate(classes):
            if means or gap:
                marks.mean_mark(ax, class_mean(X), k, f"$m_{k + 1}$", side=1 if few else 2 * k - 1)
            if ellipses:
                marks.ellipse(ax, class_mean(X), scatter_matrix(X) / (len(X) - 1), colour(k))
            if boxes:
                reach = 2 * X.std(axis=0, ddof=1)
                look: dict[str, Any] = {"fill": False, "edgecolor": colour(k), "ls": "--"}
                ax.add_artist(Rectangle(tuple(class_mean(X) - reach), *(2 * reach), **look))
        if gap:
            m1, m2 = map(class_mean, classes)
            marks.arrow(ax, m2, m1, short=8)
    marks.class_legend(ax.figure, dataset.class_names)
    shown = {"the means": means, "their ellipses": ellipses, "an arrow between the means": gap}
    extras = "".join(f", with {name}" for name, wanted in shown.items() if wanted)
    return Picture(ax.figure, f"Scatter plot of {', '.join(dataset.class_names)}{extras}.")


@styled
def outer_products(X: Array, k: int) -> Picture:
    """Each deviation of class k (from 0) as an arrow, over the outer product that it adds."""
    axes = row_of_axes(len(X), 4, 3, sharey=True)
    deviations = X - class_mean(X)
    reach = 1.3 * np.abs(deviations).max()
    for ax, deviation in zip(axes, deviations, strict=True):
        marks.frame_origin(ax, reach, "deviation in x₁")
        ax.grid(color=GRID)
        ax.plot(*deviations.T, ls="", marker=marker(k), color=colour(k), ms=9)
        ax.fill_between([0, deviation[0]], 0, deviation[1], color=colour(k), alpha=0.15)
        marks.arrow(ax, (0, 0), deviation, short=5)
        marks.mean_mark(ax, (0, 0), k)
        rows = [f"{a:2g}  {b:2g}" for a, b in np.outer(deviation, deviation) + 0.0]
        ax.set_title(f"({deviation[0]:g}, {deviation[1]:g}) adds\n⎡{rows[0]} ⎤\n⎣{rows[1]} ⎦")
        ax.title.set_family("DejaVu Sans Mono")
    axes[0].set_ylabel("deviation in x₂")
    return Picture(ax.figure, "Each sample's deviation from the mean, and its outer product.")


@styled
def pooling(data: Dataset) -> Picture:
    """What S_w measures: the classes where they are, and then moved onto one centre."""
    before, after = row_of_axes(2, 4.6, 5)
    classes = data.split()
    marks.frame_plane(before, data, 0.3)
    marks.points(before, classes)
    for k, X in enumerate(classes):
        mean = class_mean(X)
        marks.mean_mark(before, mean, k, f"$m_{k + 1}$")
        for x in X:
            before.plot(*np.c_[x, mean], color=colour(k), lw=1)
    names = [f"deviation in {name}" for name in data.feature_names]
    marks.frame_plane(after, Dataset(data.X - data.X.mean(axis=0), data.y, names), 0.3)
    marks.points(after, [X - class_mean(X) for X in classes])
    marks.ellipse(after, (0, 0), within_scatter(*classes) / (len(data.X) - len(classes)), INK)
    before.set_title("each sample, tied to its own mean")
    after.set_title("both means moved to 0")
    marks.class_legend(after.figure, data.class_names)
    return Picture(after.figure, "Two classes, then both moved onto one centre in one ellipse.")
