"""The marks that figures and widgets are made of. Each function draws on the axes it is given."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Polygon
from matplotlib.ticker import MaxNLocator

from ..data import Dataset
from ..formulas.angles import unit_vectors
from ..formulas.validation import Array
from .style import ACCENT, FAINT, GREEN, GRID, HATCHES, INK, as_text, colour, marker

DASHES: list[Any] = ["-", "--", ":", "-."]
LINE_COLOURS = [ACCENT, INK, GREEN, FAINT]
SHADE: dict[str, Any] = {"facecolor": (ACCENT, 0.2), "edgecolor": ACCENT}
TEXT_BOX = {"facecolor": "white", "alpha": 0.75, "pad": 0.5, "lw": 0}
OVER_MARKS = {"ha": "center", "va": "center", "bbox": TEXT_BOX}


def frame_plane(ax: Any, data: Dataset, margin: float = 0.15, square: bool = True) -> None:
    """A window round the first two features, with one scale so that angles are true."""
    if data.X.shape[1] < 2:
        raise ValueError("This figure needs two features. For one, use plots.histograms.")
    low, high = data.X[:, :2].min(axis=0), data.X[:, :2].max(axis=0)
    longest = (high - low).max()
    reach = (longest if square else high - low) / 2 + margin * longest
    xlim, ylim = np.column_stack([(low + high) / 2 - reach, (low + high) / 2 + reach])
    ax.set(xlim=xlim, ylim=ylim)
    ax.set_xlabel(as_text(data.feature_names[0], "feature 1"))
    ax.set_ylabel(as_text(data.feature_names[1], "feature 2"))
    ax.set_aspect("equal")
    ax.locator_params(nbins=5, steps=[1, 2, 5, 10])


def frame_origin(ax: Any, reach: float, xlabel: str, ylabel: str = "") -> None:
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal", xlabel=xlabel, ylabel=ylabel)


def class_texts(names: Sequence[str]) -> list[str]:
    return [as_text(name, f"class {k}") for k, name in enumerate(names, 1)]


def class_fill(k: int) -> dict[str, Any]:
    """Classes are told apart by hatching as well as by colour."""
    hatch = HATCHES[k % len(HATCHES)]
    return {"facecolor": (colour(k), 0.3), "edgecolor": colour(k), "lw": 1.5, "hatch": hatch}


def line_look(k: int) -> dict[str, Any]:
    """Lines are told apart by their dashes as well as by colour."""
    return {"color": LINE_COLOURS[k % 4], "ls": DASHES[k % 4]}


def legend(figure: Any, keys: Sequence[Any]) -> None:
    """Above the axes, in as many rows as the labels need."""
    labels = [as_text(key.get_label()) for key in keys]
    widths = [0.6 + 0.085 * len(label) for label in labels]  # in inches: a key, then its letters
    room = figure.get_figwidth()
    columns = len(keys) if sum(widths) <= room else max(1, int(room / max(widths)))
    figure.legend(keys, labels, loc="outside upper center", ncols=columns, markerscale=1.4)


def class_legend(figure: Any, names: Sequence[str], more: Sequence[Any] = ()) -> None:
    keys = [
        Line2D([], [], color=colour(k), marker=marker(k), ls="", label=name)
        for k, name in enumerate(class_texts(names))
    ]
    legend(figure, [*keys, *more])


def points(ax: Any, classes: Sequence[Array], size: float | None = None) -> None:
    count = sum(map(len, classes))
    size = size or (9 if count < 30 else 5.5 if count < 500 else 3.5)
    alpha = 1 if count < 30 else 0.7
    for k, X in enumerate(classes):
        ax.plot(*X.T[:2], ls="", marker=marker(k), color=colour(k), ms=size, mew=0, alpha=alpha)


def mean_mark(ax: Any, mean: Any, k: int, label: str = "", side: int = 1, size: int = 12) -> None:
    ax.plot(*mean, marker=marker(k), ms=size, mfc="white", mec=colour(k), mew=2.5, zorder=5)
    if label:
        place = {"xytext": (22 * side, 0), "textcoords": "offset points", "zorder": 6}
        ax.annotate(label, mean, parse_math=True, **place, **OVER_MARKS)


def label(ax: Any, place: Any, text: str, color: str = INK) -> None:
    """Words that stay readable over other marks."""
    ax.text(*place, text, color=color, clip_on=True, **OVER_MARKS)


def arrow(ax: Any, tail: Any, tip: Any, color: str = INK, short: float = 0) -> None:
    """An arrow that stops `short` points before its tip, to leave room for a marker."""
    look: dict[str, Any] = {"arrowstyle": "-|>", "mutation_scale": 18, "lw": 2, "zorder": 4}
    ax.add_artist(FancyArrowPatch(tail, tip, color=color, shrinkA=0, shrinkB=short, **look))


def ellipse(ax: Any, centre: Any, covariance: Array, color: str, radius: float = 2) -> None:
    """The outline `radius` standard deviations from the centre."""
    variances, axes = np.linalg.eigh(covariance)
    circle = radius * unit_vectors(np.arange(0, 360, 4))
    outline = centre + circle * np.sqrt(np.abs(variances)) @ axes.T
    ax.add_artist(Polygon(outline, facecolor=(color, 0.12), edgecolor=color, lw=2))


def line_and_feet(ax: Any, classes: Sequence[Array], w: Array) -> None:
    """The line along w through the middle of the axes, and the foot of each point on it."""
    unit = w / np.linalg.norm(w)
    centre, reach = np.mean([ax.get_xlim(), ax.get_ylim()], axis=1), np.ptp(ax.get_xlim()) / 2
    ax.axline(centre, centre + reach * unit, color=ACCENT, lw=1.5)
    arrow(ax, centre + 0.7 * reach * unit, centre + 0.95 * reach * unit, ACCENT)
    beside_tip = centre + reach * (0.8 * unit + 0.13 * unit[::-1] * [-1, 1])
    ax.text(*beside_tip, "w", color=ACCENT, ha="center", va="center", weight="bold")
    few = sum(map(len, classes)) < 30
    for k, X in enumerate(classes):
        feet = centre + np.outer((X - centre) @ unit, unit)
        drops = np.stack([X, feet, np.full_like(X, np.nan)], axis=1)[:200].reshape(-1, 2)
        ax.plot(*drops.T, color=colour(k), lw=1 if few else 0.5, alpha=0.6 if few else 0.3)
        ax.plot(*feet.T, ls="", marker=marker(k), ms=8 if few else 3.5, mfc="none", mec=colour(k))


def histogram(ax: Any, classes: Sequence[Array], xlabel: str, span: Any = None) -> None:
    pooled = np.concatenate(classes)
    edges = np.histogram_bin_edges(pooled, 24 if len(pooled) < 400 else 44, span)
    heights = [np.histogram(y, edges)[0] for y in classes]
    for k, counts in enumerate(heights):
        outline = np.column_stack([np.repeat(edges, 2), np.r_[0, np.repeat(counts, 2), 0]])
        ax.add_artist(Polygon(outline, **class_fill(k)))
    top, pad = float(np.max(heights)), 0.05 * np.ptp(edges)
    # The means get a strip of their own under the bars, so that they cannot be read as counts.
    strip = -0.2 * top
    ax.axhspan(strip, 0, color=GRID, lw=0)
    for k, y in enumerate(classes):
        mean_mark(ax, (np.mean(y), strip / 2), k, size=9)
    round_counts = MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]).tick_values(0, top)
    ticks = [n for n in round_counts if 0 < n <= top]
    ax.set_yticks([strip / 2, *ticks], ["mean", *(f"{n:.0f}" for n in ticks)])
    ax.set(xlabel=xlabel, ylabel="count", ylim=(strip, 1.05 * top))
    ax.set_xlim(edges[0] - pad, edges[-1] + pad)
    ax.locator_params(axis="x", nbins=4)


def cuts(ax: Any, positions: Mapping[str, float]) -> list[Any]:
    return [
        ax.axvline(y0, color=INK, ls=DASHES[k % 4], lw=1.8, label=name)
        for k, (name, y0) in enumerate(positions.items())
    ]
