"""Figures of results: curves, matrices, images and scores."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter, ScalarFormatter
from numpy.typing import ArrayLike

from ..formulas.validation import Array
from . import marks
from .style import (
    ACCENT,
    FAINT,
    GRID,
    INK,
    PALE,
    Picture,
    as_text,
    listed,
    new_figure,
    row_of_axes,
    styled,
)

MAX_CONFUSION_CLASSES = 40
LETTER_INCHES = 0.1


@styled
def curves(
    x: ArrayLike,
    lines: Mapping[str, ArrayLike],
    xlabel: str,
    ylabel: str,
    *,
    marked: Mapping[str, float] | None = None,
    percent: bool = False,
    log_x: bool = False,
) -> Picture:
    """Named curves over one x, with vertical lines at the marked places."""
    ax = new_figure(8, 3.8).subplots()
    keys = []
    for k, (name, y) in enumerate(lines.items()):
        dots = "osD"[k % 3] if np.size(x) < 20 else ""
        keys += ax.plot(x, y, label=name, marker=dots, **marks.line_look(k))
    for name, place in (marked or {}).items():
        ax.axvline(place, color=FAINT, lw=1)
        ax.text(place, 1.01, name, transform=ax.get_xaxis_transform(), ha="center", va="bottom")
    if percent:
        ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        ax.locator_params(axis="y", steps=[1, 2, 5, 10])
    if log_x:
        ax.set_xscale("log")
        ax.set_xticks(np.asarray(x), minor=False)
        ax.set_xticks([], minor=True)
        ax.xaxis.set_major_formatter(ScalarFormatter())
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.grid(axis="y", color=GRID)
    if len(lines) > 1:
        marks.legend(ax.figure, keys)
    return Picture(ax.figure, f"{ylabel} against {xlabel}, for: {listed(lines)}.")


@styled
def matrices(
    panels: Mapping[str, ArrayLike], rows: Sequence[str], columns: Sequence[str] = ()
) -> Picture:
    """Titled matrices with their entries written in; purple is positive and green negative."""
    axes = row_of_axes(len(panels), 1.8 + 0.55 * len(rows), 5.4, sharey=True)
    for ax, (title, values) in zip(axes, panels.items(), strict=True):
        headings = [str(name).replace(" ", "\n", 1) for name in list(columns) or rows]
        _shaded_table(ax, np.asarray(values), rows, headings)
        ax.set_title(as_text(title))
    return Picture(ax.figure, f"Shaded tables of {listed(panels)}.")


@styled
def confusion(counts: ArrayLike, class_names: Sequence[str]) -> Picture:
    """A confusion matrix: the rows are the true classes, and the columns the answers."""
    if len(class_names) > MAX_CONFUSION_CLASSES:
        raise ValueError(f"The picture has room for {MAX_CONFUSION_CLASSES} classes at most.")
    names, counts = marks.class_texts(class_names), np.asarray(counts)
    longest = LETTER_INCHES * max(map(len, names))
    cell = max(2.6 / len(names), LETTER_INCHES * (len(f"{counts.max():,}") + 2))
    upright = longest > cell - LETTER_INCHES  # side by side, the column names would collide
    height = 1.2 + 0.45 * len(names) + upright * longest
    ax = new_figure(1 + longest + cell * len(names), height).subplots()
    _shaded_table(ax, counts, names, names)
    ax.tick_params(axis="x", rotation=90 * upright)
    ax.set(xlabel="our answer", ylabel="true class")
    return Picture(ax.figure, f"The confusion matrix of {', '.join(names)}.")


def _shaded_table(ax: Any, matrix: Array, rows: Sequence[str], columns: Sequence[str]) -> None:
    if matrix.shape != (len(rows), len(columns)):
        raise ValueError(
            f"The matrix has shape {matrix.shape}, but {len(rows)} rows and {len(columns)} "
            "columns are named."
        )
    limit = 1.8 * np.abs(matrix).max()  # pale enough for dark text
    ax.imshow(matrix, cmap="PRGn_r", vmin=-limit, vmax=limit, aspect="auto")
    for (i, j), entry in np.ndenumerate(matrix):
        text = f"{entry:.2f}" if matrix.dtype.kind == "f" else f"{entry:,}"
        ax.text(j, i, text.replace("-", "−"), ha="center", va="center")
    ax.set_xticks(range(len(columns)), columns)
    ax.set_yticks(range(len(rows)), rows)


@styled
def images(panels: Mapping[str, Array]) -> Picture:
    """Titled grey images."""
    axes = row_of_axes(len(panels), min(3.8, 10.8 / len(panels) + 0.7), 3.8)
    for ax, (title, image) in zip(axes, panels.items(), strict=True):
        ax.imshow(image, cmap="gray")
        ax.set(title=as_text(title), xlabel="pixel column")
    axes[0].set_ylabel("pixel row")
    return Picture(ax.figure, f"Grey images of {listed(panels)}.")


@styled
def folds(n_folds: int) -> Picture:
    """Which part of the data each round of cross-validation holds out."""
    ax = new_figure(7.5, 3).subplots()
    edges = np.arange(n_folds + 1) + 0.5
    shades = ListedColormap([PALE, ACCENT])
    ax.pcolormesh(edges, edges, np.eye(n_folds), cmap=shades, edgecolor="white", lw=3)
    ticks = range(1, n_folds + 1)
    ax.set(xlabel="fold", ylabel="round", xticks=ticks, yticks=ticks, ylim=edges[[-1, 0]])
    keys = [Patch(color=PALE, label="train on these"), Patch(color=ACCENT, label="test on it")]
    ax.figure.legend(handles=keys, loc="outside upper center", ncols=2)
    return Picture(ax.figure, "Each round tests on one fold and trains on the others.")


@styled
def expected_and_found(panels: Mapping[str, Mapping[str, tuple[float, float]]]) -> Picture:
    """For each title and each model, two bars: the errors that it expects, and those it makes."""
    axes = row_of_axes(len(panels), 3.8, 5.4, sharey=True)
    for ax, (title, counts) in zip(axes, panels.items(), strict=True):
        places = np.arange(len(counts))
        expected, found = np.transpose(list(counts.values()))
        outline = {"color": (FAINT, 0.3), "edgecolor": INK}
        keys = [
            ax.bar(places - 0.2, expected, 0.38, label="expected by the model", **outline),
            ax.bar(places + 0.2, found, 0.38, label="really made", color=ACCENT),
        ]
        for bars in keys:
            ax.bar_label(bars, fmt="%.0f", padding=2)
        ax.set_xticks(places, [as_text(name).replace(", ", ",\n") for name in counts])
        ax.set_title(as_text(title))
        ax.margins(y=0.12)
    axes[0].set_ylabel("number of errors")
    marks.legend(axes[0].figure, keys)
    return Picture(axes[0].figure, f"Errors expected and errors made, for: {listed(panels)}.")
