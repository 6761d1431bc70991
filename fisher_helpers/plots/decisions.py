"""Figures of what a rule decides in a plane: its borders, and the region of each class."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from numpy.typing import ArrayLike

from ..data import Dataset
from ..formulas.validation import Array
from . import marks
from .outlines import outlines
from .style import (
    ACCENT,
    EDGE,
    INK,
    Picture,
    as_text,
    colour,
    listed,
    row_of_axes,
    styled,
)


@styled
def borders(panels: Mapping[str, tuple[Dataset, Mapping[str, ArrayLike]]]) -> Picture:
    """For each title, a data set and named lines w₁x₁ + w₂x₂ + T = 0, each given as (w₁, w₂, T).

    A name has the same look in every panel.
    """
    names = list(dict.fromkeys(name for _, lines in panels.values() for name in lines))
    keys = {}
    axes = row_of_axes(len(panels), 4.8, 7.5)
    for ax, (title, (dataset, lines)) in zip(axes, panels.items(), strict=True):
        marks.frame_plane(ax, dataset, 0.1)
        marks.points(ax, dataset.split(), 9 if len(dataset.X) < 30 else 7)
        ax.set_title(as_text(title))
        for name, v in lines.items():
            look = {**marks.line_look(names.index(name)), "lw": 2.5, "zorder": 1}
            keys[name] = ax.axline(*_two_points_on(name, v), label=name, **look)
    first, _ = next(iter(panels.values()))
    marks.class_legend(axes[0].figure, first.class_names, list(keys.values()))
    return Picture(axes[0].figure, f"The samples, with a straight line for: {listed(names)}.")


def _two_points_on(name: str, v: ArrayLike) -> tuple[Any, Any]:
    v = np.asarray(v, float)
    if v.shape != (3,) or not np.isfinite(v).all() or not v[:2].any():
        raise ValueError(f"{name!r} is not a line. Give (w₁, w₂, T), with w₁ or w₂ not zero.")
    unit, distance = v[:2] / np.hypot(*v[:2]), -v[2] / np.hypot(*v[:2])
    return distance * unit, distance * unit + [-unit[1], unit[0]]


@styled
def regions(
    data: Dataset,
    rules: Mapping[str, Callable[[Array], Any]],
    outline_disputed: bool = False,
    *,
    w: ArrayLike | None = None,
) -> Picture:
    """For each titled rule, which turns rows of X into labels, the region of each class.

    `outline_disputed` marks where the rules do not all agree. `w` is drawn as an arrow.
    """
    axes = row_of_axes(len(rules), 4.6 if len(rules) < 3 else 4.1, 5)
    labels = np.unique(data.y).tolist()
    numbered = [partial(_class_numbers, rule, labels) for rule in rules.values()]
    for ax, title, rule in zip(axes, rules, numbered, strict=True):
        marks.frame_plane(ax, data, 0.06)
        window = ax.get_xlim(), ax.get_ylim()
        for k, loops in enumerate(outlines(rule, len(labels), *window)):
            _region(ax, loops, facecolor=(colour(k), 0.2), edgecolor=EDGE, lw=1, zorder=0)
        marks.points(ax, data.split())
        if w is not None:
            centre, length = np.mean(window, axis=1), 0.3 * np.ptp(window[0])
            tip = centre + length * np.asarray(w) / np.linalg.norm(w)
            marks.arrow(ax, centre, tip, ACCENT)
            marks.label(ax, centre + 1.15 * (tip - centre), "w", ACCENT)
        if outline_disputed:
            agreed = outlines(lambda X: np.ptp([r(X) for r in numbered], axis=0) == 0, 1, *window)
            _region(ax, agreed[0], fill=False, edgecolor=INK, lw=2)
        ax.set_title(as_text(title))
    marks.class_legend(ax.figure, data.class_names)
    return Picture(ax.figure, f"The region given to each class by: {listed(rules)}.")


def _class_numbers(rule: Callable[[Array], Any], labels: list[Any], X: Array) -> Array:
    """The rule's answers for X, as positions in the sorted labels."""
    answers, positions = np.unique(rule(X), return_inverse=True)
    if unknown := [answer for answer in answers.tolist() if answer not in labels]:
        raise ValueError(
            f"A rule answered {unknown[0]!r}, but the labels are {labels}. To turn the 1 and 2 of "
            "fh.decide into labels, write np.unique(y)[fh.decide(...) - 1]."
        )
    return np.array([labels.index(answer) for answer in answers.tolist()])[positions.ravel()]


def _region(ax: Any, loops: Sequence[Array], **look: Any) -> None:
    """The area within some closed loops, which may be holes in each other."""
    path = Path.make_compound_path(*(Path(loop, closed=True) for loop in loops))
    ax.add_artist(PathPatch(path, **look))
