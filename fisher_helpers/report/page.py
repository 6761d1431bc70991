"""`summary`, and the report that it returns."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from . import layout, opening, sections
from .checks import check_assumptions, not_checked
from .numbers import Numbers
from .outliers import far_rows
from .study import Study, make_study

if TYPE_CHECKING:
    from ..plots.style import Picture


class Summary(Numbers):
    """The attributes of `Numbers`, what the checks found, and the page that shows them."""

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.outliers = far_rows(study)
        self.findings = check_assumptions(study, self, self.outliers)
        self.not_checked = not_checked(study)

    @property
    def headline(self) -> str:
        """The sentences that open the page."""
        return opening.headline(self)

    @cached_property
    def figure(self) -> Picture | None:
        """The rows on the first axes, or None if there are no axes. It is drawn on first use."""
        if self.coordinates is None:
            return None
        from .figure import draw_axes  # matplotlib is slow to import

        return draw_axes(self, self.coordinates)

    def html(self, figure: bool = True) -> str:
        """The page as one <div> with no script, to go inside another page."""
        blocks = [part.html() for part in self._opening()]
        if figure and self.figure:
            blocks += [self.figure.html(), sections.figure_caption(self).html()]
        return layout.html_fragment(blocks + [part.html() for part in self._details()])

    def save(self, path: str | Path) -> None:
        """Write the page, with its figure, as one HTML file."""
        file = Path(path).expanduser()
        if file.suffix.lower() not in (".html", ".htm"):
            raise ValueError(
                f"The name must end in .html, but it is {file.name!r}. "
                'For the figure alone, use report.figure.save("axes.png").'
            )
        file.write_text(layout.html_document(self.html()), encoding="utf-8")

    def _opening(self) -> list[layout.Part]:
        return [layout.Paragraph(self.headline, "Result."), sections.sizes(self)]

    def _details(self) -> list[layout.Part]:
        return [
            *sections.cautions(self.findings, self.not_checked),
            *sections.scores(self),
            *sections.class_means(self),
            *sections.coefficients(self),
            *sections.axis_strengths(self),
        ]

    def __repr__(self) -> str:
        return "\n\n".join(part.text() for part in self._opening() + self._details())

    def _repr_html_(self) -> str:
        return self.html()


def summary(X: Any, y: Any = None, feature_names: Sequence[str] | None = None) -> Summary:
    """Fit Fisher's discriminant, test it by leave-one-out, and check its assumptions.

    X is an array, a DataFrame or a list of rows, and y has a label for each row. For a loaded
    table, write `summary(*table)`. In a notebook the result shows as a page, and `print` gives
    its text. Each number is also an attribute: docs/summary.md lists them.

    >>> report = summary([[0], [1], [2], [5], [6], [7]], ["a", "a", "a", "b", "b", "b"])
    >>> report.leave_one_out
    100.00% (6 of 6; 95% interval 61.0% to 100.0%)
    """
    report = Summary(make_study(X, y, feature_names))
    if hasattr(X, "columns") and all(isinstance(name, str) for name in X.columns):
        # As after a fit on X itself, the model then refuses new rows with other columns.
        report.model.feature_names_in_ = np.array(X.columns, object)
    return report
