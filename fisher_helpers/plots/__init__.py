"""The figures of the lessons. Each function returns a `Picture`, which shows itself."""

from .charts import confusion, curves, expected_and_found, folds, images, matrices
from .clouds import clouds, outer_products, pooling
from .decisions import borders, regions
from .files import blocks, labels_by_row, score_spreads
from .geometry import arrows, distances, lagrange, level_curves, moved_squares
from .lines import (
    areas,
    bell_curves,
    direction_map,
    histograms,
    number_line,
    parzen_window,
    projections,
    shares,
)
from .slides import for_slide
from .style import Picture

__all__ = [
    "Picture",
    "areas",
    "arrows",
    "bell_curves",
    "blocks",
    "borders",
    "clouds",
    "confusion",
    "curves",
    "direction_map",
    "distances",
    "expected_and_found",
    "folds",
    "for_slide",
    "histograms",
    "images",
    "labels_by_row",
    "lagrange",
    "level_curves",
    "matrices",
    "moved_squares",
    "number_line",
    "outer_products",
    "parzen_window",
    "pooling",
    "projections",
    "regions",
    "score_spreads",
    "shares",
]
