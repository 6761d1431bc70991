"""Figures for a lecture room: drawn again with larger text, and with what the speaker points at."""

from collections.abc import Mapping

import numpy as np
from matplotlib.colors import ListedColormap, to_rgba
from matplotlib.ticker import MultipleLocator

from ..data import Dataset
from ..formulas.validation import Array
from . import marks
from .style import GRID, INK, SCREEN_PIXELS_PER_INCH, Picture, colour, new_figure, styled

ENLARGEMENT = 1.45  # the smallest ticks become 18 pixels high
STRIPES = 100


@styled
def for_slide(picture: Picture, width: int = 940, height: int = 430) -> Picture:
    """The same figure, laid out afresh in this many pixels, with larger text and marks."""
    pixels_per_inch = ENLARGEMENT * SCREEN_PIXELS_PER_INCH
    picture.figure.set_size_inches(width / pixels_per_inch, height / pixels_per_inch)
    labelled = set()
    for ax in picture.figure.axes:  # a repeated label takes room from the data
        if ax.get_ylabel() in labelled:
            ax.set_ylabel("")
        labelled.add(ax.get_ylabel())
    enlarged = Picture(picture.figure, picture.alt)
    enlarged.width = width
    return enlarged


@styled
def add_stars(picture: Picture, places: Mapping[str, tuple[float, float]]) -> None:
    """Named stars, on the first axes."""
    ax = picture.figure.axes[0]
    paper = {"facecolor": "white", "pad": 1.5, "lw": 0}
    for name, place in places.items():
        ax.plot(*place, "*", color=INK, ms=15, zorder=6)
        ax.annotate(name, place, (11, 0), textcoords="offset points", va="center", bbox=paper)


@styled
def add_grid(picture: Picture) -> None:
    """A line at each whole number, so that the room can read coordinates."""
    ax = picture.figure.axes[0]
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MultipleLocator(1))
    ax.grid(color=GRID)


@styled
def add_line(picture: Picture, data: Dataset, w: Array) -> None:
    """The line of w, and the foot of each sample on it."""
    marks.line_and_feet(picture.figure.axes[0], data.split(), w)


def enlarge_entries(picture: Picture) -> None:
    """The numbers of a confusion matrix are all that it has to show."""
    for entry in picture.figure.axes[0].texts:
        entry.set_fontsize(24)


@styled
def label_stripes(files: Mapping[str, Array]) -> Picture:
    """Each file as a bar, coloured by the labels, 1 or 2, of evenly spaced rows."""
    ax = new_figure(8, 3).subplots()
    colours = ListedColormap([to_rgba(colour(0), 0.4), to_rgba(colour(1))])  # differ in grey too
    for k, labels in enumerate(files.values()):
        rows = len(labels)
        shown = labels[np.newaxis, :: rows // STRIPES]
        ax.imshow(shown, colours, aspect="auto", extent=(0, rows, k - 0.35, k + 0.35))
    ax.axvline(rows / 2, color=INK, lw=3)
    ax.set_yticks(range(len(files)), list(files))
    ax.set(xticks=[0, rows / 2, rows], ylim=(len(files) - 0.5, -0.5))
    ax.set_xlabel(f"row number (one row in {rows // STRIPES} is shown)")
    marks.class_legend(ax.figure, ["true label 1", "true label 2"])
    return Picture(ax.figure, f"The labels from first row to last, for: {'; '.join(files)}.")
