"""Figures of samples on a line."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..data import Dataset
from ..formulas.criterion import project
from ..formulas.validation import Array, as_directions
from . import marks
from .style import (
    ACCENT,
    FAINT,
    INK,
    Picture,
    as_text,
    colour,
    listed,
    marker,
    new_figure,
    row_of_axes,
    styled,
)

PROJECTION_LABEL = "y = wᵀx"


@styled
def projections(data: Dataset, directions: Mapping[str, ArrayLike]) -> Picture:
    """For each titled w: the samples dropped onto its line, and the histograms of y."""
    if data.X.shape[1] != 2:
        raise ValueError("This figure draws two features. Choose them with .pick(features=[0, 1]).")
    count, classes = len(directions), data.split()
    if count == 1:
        columns = [row_of_axes(2, 4.4, 5)]
    else:
        figure = new_figure(3.6 * count + 0.4, 5.8)
        columns = list(figure.subplots(2, count, height_ratios=[2.2, 1]).T)
    # One axis for all the histograms, so that their widths can be compared.
    every_y = [project(data.X, w) for w in directions.values()]
    span = np.min(every_y), np.max(every_y)
    for (plane, line), (title, w) in zip(columns, directions.items(), strict=True):
        marks.frame_plane(plane, data)
        marks.points(plane, classes)
        marks.line_and_feet(plane, classes, as_directions(w))
        plane.set_title(as_text(title))
        marks.histogram(line, [project(X, w) for X in classes], PROJECTION_LABEL, span)
    marks.class_legend(plane.figure, data.class_names)
    alt = f"Samples dropped onto a line, and their histograms, for: {listed(directions)}."
    return Picture(plane.figure, alt)


@styled
def histograms(
    panels: Mapping[str, Sequence[Array]],
    class_names: Sequence[str] = ("ω₁", "ω₂"),
    cuts: Mapping[str, float] | None = None,
    xlabel: str = PROJECTION_LABEL,
) -> Picture:
    """For each title, one histogram for each class's values. Hollow markers are the means."""
    axes = row_of_axes(len(panels), 3.5, 9 if cuts else 6.5)
    for ax, (title, classes) in zip(axes, panels.items(), strict=True):
        marks.histogram(ax, classes, xlabel)
        lines = marks.cuts(ax, cuts or {})
        ax.set_title(as_text(title))
    marks.class_legend(ax.figure, class_names, lines)
    return Picture(
        ax.figure, f"Histograms of {', '.join(map(str, class_names))}: {listed(panels)}."
    )


@styled
def number_line(
    y1: Array, y2: Array, cuts: Mapping[str, float] | None = None, deviations: bool = False
) -> Picture:
    """A few projections, one sample to a row, with each class's mean."""
    ax = new_figure(9, 3.4).subplots()
    rows = np.split(-np.arange(len(y1) + len(y2) + 1.0), [len(y1), len(y1) + 1])[::2]
    for k, (y, row) in enumerate(zip((y1, y2), rows, strict=True)):
        ax.plot(y, row, ls="", marker=marker(k), color=colour(k), ms=9)
        ax.vlines(y.mean(), row[-1] - 0.5, row[0] + 0.6, color=colour(k), lw=1.2)
        name = rf"$\tilde m_{k + 1}$"
        ax.text(y.mean(), row[0] + 0.8, name, color=colour(k), ha="center", parse_math=True)
        if deviations:
            ax.hlines(row, y, y.mean(), color=colour(k), lw=2.5, alpha=0.5)
    ax.set(xlabel=PROJECTION_LABEL, ylabel="one sample to a row", yticks=[], ylim=(None, 2))
    marks.class_legend(ax.figure, ["ω₁", "ω₂"], marks.cuts(ax, cuts or {}))
    return Picture(ax.figure, "The projections of two classes on one axis, with their means.")


@styled
def bell_curves(means: Sequence[float], priors: Mapping[str, Sequence[float]]) -> Picture:
    """Two unit Gaussians, each weighted by its prior, and the point where they cross."""
    axes = row_of_axes(len(priors), 3.5, sharey=True)
    y = np.linspace(min(means) - 3.2, max(means) + 3.2, 1200)
    for ax, (title, weights) in zip(axes, priors.items(), strict=True):
        bells = np.exp(-((y - np.c_[means]) ** 2) / 2) / np.sqrt(2 * np.pi) * np.c_[weights]
        for k, bell in enumerate(bells):
            ax.plot(y, bell, color=colour(k), marker=marker(k), markevery=100)
        errors = ax.fill_between(y, bells.min(axis=0), color=FAINT, alpha=0.5, label="errors")
        lines = marks.cuts(ax, {"best cut": y[np.abs(np.log(bells[0] / bells[1])).argmin()]})
        ax.set(title=as_text(title), xlabel="y", ylim=(0, 0.38))
    axes[0].set_ylabel("prior × density")
    marks.class_legend(ax.figure, ["ω₁", "ω₂"], [*lines, errors])
    return Picture(ax.figure, "Two bell curves cross further into the rarer class.")


@styled
def parzen_window(values: Array, estimate: Callable[[float], float], x: float, h: float) -> Picture:
    """One window of width h at x, and the curve that sliding it traces."""
    ax = new_figure(8, 3.4).subplots()
    grid = np.linspace(values.min() - h, values.max() + h, 400)
    ax.axvspan(x - h / 2, x + h / 2, color=ACCENT, alpha=0.15, lw=0, label=f"window at x = {x:g}")
    ax.plot(grid, [estimate(spot) for spot in grid], color=colour(0), label="estimate")
    ax.plot(x, estimate(x), "s", color=ACCENT, ms=9)
    ax.plot(values, np.zeros(len(values)), "o", color=colour(0), alpha=0.5, label="samples")
    ax.set(xlabel="x", ylabel="estimated density")
    ax.figure.legend(loc="outside upper center", ncols=3)
    return Picture(ax.figure, "Samples on a line, one window, and the density it estimates.")


@styled
def direction_map(
    longitudes: Array,
    latitudes: Array,
    criteria: Array,
    spot: tuple[float, float],
    projections: Sequence[Array],
    class_names: Sequence[str],
) -> Picture:
    """J_F over a sphere of directions, and the projections for the one at the marked spot."""
    atlas, line = row_of_axes(2, 3.8)
    shading = atlas.contourf(longitudes, latitudes, criteria, levels=10, cmap="Purples")
    atlas.figure.colorbar(shading, label="criterion")
    atlas.plot(*spot, "o", ms=12, mfc=ACCENT, mec="white", mew=2, clip_on=False)
    atlas.set(xlabel="longitude (°)", xticks=range(0, 361, 90))
    atlas.set(ylabel="latitude (°)", yticks=range(-90, 91, 45))
    marks.histogram(line, projections, PROJECTION_LABEL)
    marks.class_legend(line.figure, class_names)
    return Picture(line.figure, "A map of the criterion over all directions, and two histograms.")


@styled
def areas(
    density: Callable[[Array], Array],
    span: tuple[float, float],
    shaded: Mapping[str, tuple[float, float]],
    xlabel: str,
) -> Picture:
    """One density, drawn once for each titled range, with the area over that range shaded."""
    x = np.linspace(*span, 801)
    axes = row_of_axes(len(shaded), 3.2, sharey=True)
    for ax, (title, ends) in zip(axes, shaded.items(), strict=True):
        inside = np.linspace(*ends, 401)
        ax.plot(x, density(x), color=INK)
        ax.fill_between(inside, density(inside), **marks.SHADE)
        ax.set(title=as_text(title), xlabel=xlabel, xlim=span, ylim=(0, 1.15 * density(x).max()))
    axes[0].set_ylabel("density")
    return Picture(ax.figure, f"A density with a shaded area: {listed(shaded)}.")


@styled
def shares(panels: Mapping[str, ArrayLike], xlabel: str) -> Picture:
    """For each title: how often each value occurs, and the Gaussian with that mean and variance.

    The values must lie on an even grid.
    """
    axes = row_of_axes(len(panels), 3.3, 7, sharex=True)
    z = np.linspace(-3.5, 3.5, 201)
    for ax, (title, draws) in zip(axes, panels.items(), strict=True):
        draws = np.asarray(draws)
        values, counts = np.unique(draws, return_counts=True)
        gap = np.diff(values).min()
        ax.bar(values, counts / len(draws), 0.8 * gap, color=FAINT)
        heights = gap * np.exp(-(z**2) / 2) / (draws.std() * np.sqrt(2 * np.pi))
        ax.plot(draws.mean() + draws.std() * z, heights, color=ACCENT)
        ax.set(title=as_text(title), xlabel=xlabel)
    axes[0].set_ylabel("share of the results")
    return Picture(ax.figure, f"How often each value occurs, for: {listed(panels)}.")
