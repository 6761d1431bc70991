"""Figures of a file's rows, and of the scores that many files give."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter
from numpy.typing import ArrayLike

from ..formulas.validation import Array
from . import marks
from .style import (
    ACCENT,
    GRID,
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


@styled
def labels_by_row(panels: Mapping[str, Array], class_names: Sequence[str]) -> Picture:
    """The label of every row in file order, and the first class's share of nearby rows."""
    if len(class_names) != 2:
        raise ValueError(f"This figure draws two classes, not {len(class_names)}.")
    axes = row_of_axes(len(panels), 3.7, 9, sharey=True)
    first_name, second_name = marks.class_texts(class_names)
    for ax, (title, labels) in zip(axes, panels.items(), strict=True):
        rows, first = np.arange(1, len(labels) + 1), np.isin(labels, np.unique(labels)[0])
        jitter = np.random.RandomState(0).uniform(-0.07, 0.07, len(labels))
        for k, members in enumerate([first, ~first]):
            look: dict[str, Any] = {"color": colour(k), "ms": 3, "alpha": 0.5, "mew": 0}
            ax.plot(rows[members], 1 - k + jitter[members], marker(k), **look)
        runs = [np.array_split(values, min(20, len(rows))) for values in (rows, first)]
        share = ax.plot(*[[run.mean() for run in values] for values in runs], color=ACCENT)
        share[0].set_label(f"share of {first_name} nearby")
        lines = marks.cuts(ax, {"where the script cuts": len(labels) // 2})
        ax.set(title=as_text(title), xlabel="row number", yticks=[0, 0.5, 1])
    axes[0].set(ylabel="label", yticklabels=[second_name, "half each", first_name])
    marks.class_legend(ax.figure, class_names, [*share, *lines])
    return Picture(ax.figure, f"The label against the row number, for: {listed(panels)}.")


@styled
def blocks(files: Mapping[str, Array], ends: Mapping[str, int]) -> Picture:
    """Sorted files as bars, coloured by true label, under named blocks that end at given rows."""
    ax = new_figure(10, 1.9 + 0.6 * len(files)).subplots()
    for row, labels in enumerate(files.values()):
        classes, firsts, counts = np.unique(labels, return_index=True, return_counts=True)
        for k, (first, count) in enumerate(zip(firsts, counts, strict=True)):
            ax.barh(row, count, 0.62, first, **marks.class_fill(k))
    edges = [0, *ends.values()]
    for name, start, end in zip(ends, edges, edges[1:], strict=False):
        ax.axvline(end, color=INK, lw=1.5, ymax=1.15, clip_on=False)
        ax.text((start + end) / 2, 1.03, name, transform=ax.get_xaxis_transform(), ha="center")
    ax.set_yticks(range(len(files)), list(map(as_text, files)))
    ax.set(xlabel="row number", xticks=edges, xlim=(0, edges[-1]), ylim=(len(files) - 0.5, -0.5))
    keys = [Patch(label=f"true label {c:g}", **marks.class_fill(k)) for k, c in enumerate(classes)]
    ax.figure.legend(handles=keys, loc="outside lower center", ncols=len(keys))
    return Picture(ax.figure, f"The true labels in each block of rows, for: {listed(files)}.")


@styled
def score_spreads(
    scores: Mapping[str, ArrayLike],
    marked: Mapping[str, float],
    *,
    near: float | None = None,
    span: tuple[float, float] | None = None,
) -> Picture:
    """One row of dots for each named set of accuracies.

    `near` shades that distance round the first marked score, and counts the dots within it.
    Scores outside `span` are drawn as crosses on its edge.
    """
    ax = new_figure(10, 1.7 + 0.45 * len(scores)).subplots()
    rows = [np.asarray(values) for values in scores.values()]
    for row, values in enumerate(rows):
        heights = row + np.random.RandomState(row).uniform(-0.3, 0.3, len(values))
        shown = values.clip(*span) if span else values
        for symbol, chosen in {"o": shown == values, "X": shown != values}.items():
            look: dict[str, Any] = {"color": ACCENT, "ms": 6.5, "alpha": 0.5, "mew": 0}
            ax.plot(shown[chosen], heights[chosen], symbol, **look)
    ax.set_yticks(range(len(scores)), list(map(as_text, scores)))
    ax.set(xlabel="accuracy (one dot for each run)", ylim=(len(scores) - 0.5, -0.5))
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.grid(axis="y", color=GRID)
    keys = marks.cuts(ax, marked)
    if near:
        centre, label = next(iter(marked.values())), f"within {100 * near:g} points of it"
        keys.append(ax.axvspan(centre - near, centre + near, color=INK, alpha=0.12, label=label))
        hits = [np.sum(np.abs(values - centre).round(12) <= near) for values in rows]
        tally = ax.secondary_yaxis("right", ylabel="runs in the grey band")
        tally.set_ticks(
            range(len(rows)), [f"{n} of {len(v)}" for n, v in zip(hits, rows, strict=True)]
        )
    marks.legend(ax.figure, keys)
    return Picture(ax.figure, f"The spread of accuracies for: {listed(scores)}.")
