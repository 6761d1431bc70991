"""What `load_table` returns."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..data.dataset import Dataset
from .columns import Levels, take_features
from .errors import TableError, listing
from .excel import Sheet, read_excel
from .files import File, opened
from .grid import Grid
from .matlab import read_matrix
from .text import read_text


class Table(Dataset):
    """A Dataset from a file. X is float64, with NaN where a cell is missing."""

    label_name = "y"
    label_candidates: Sequence[str] = ()  # the columns that could be passed as label=
    _file, _label, _is_turned = "Table", "y", False
    _notes: Sequence[str] = ()
    _headings: dict[str, str]
    _levels: Levels

    def complete(self) -> Table:
        """The table without the rows that have a missing or infinite cell."""
        usable = np.isfinite(self.X)
        rows = usable.all(axis=1)
        if rows.all():
            return self
        if len(np.unique(self.y[rows])) < 2:
            worst = self.feature_names[usable.sum(axis=0).argmin()]
            advice = f"The feature with the most gaps is {worst!r}. Leave it out with drop=."
            raise TableError(f"Fewer than two classes have a row with no missing cell. {advice}")
        table = Table(self.X[rows], self.y[rows], self.feature_names)
        note = f"Left out (rows with gaps): {(~rows).sum()} of {len(self.X)}"
        vars(table).update(vars(self), _notes=[*self._notes, note])
        return table

    def read_new(
        self, path: File, *, sheet: Sheet = None, variable: str = "", encoding: str | None = None
    ) -> np.ndarray:
        """Unlabelled rows, in the file's order, with columns found by name and coded as in X."""
        known = {*self._headings, *self.feature_names}
        with opened(path) as (file, kind):
            if kind == "matlab":
                grid = read_matrix(file, variable, self._is_turned)
            elif kind == "excel":
                grid = read_excel(file, sheet, known)
            else:
                grid = read_text(file, encoding, known)
            if not any(grid.headings.values()):
                grid = Grid([*grid.columns.values()], self._by_position(len(grid.names)), grid.rows)
            is_coded = grid.columns.keys() >= set(self.feature_names)  # indicators, ready-made
            levels = {name: [] for name in self.feature_names} if is_coded else self._levels
            repeats = {heading for name, heading in grid.headings.items() if name not in known}
            if twice := repeats.intersection(map(grid.find, levels)):
                raise TableError(f"More than one column is named {twice.pop()!r}.")
            return take_features(grid, levels)

    def _by_position(self, width: int) -> list[str]:
        """With no header, a row has every column, all but the label, or the features alone."""
        if all(self._headings[name] for name in self._levels):
            raise TableError(f"It has no header with the columns {listing([*self._levels])}.")
        names = list(self._headings)
        unlabelled = [name for name in names if name != self.label_name]
        layouts = {len(n): n for n in ([n for n in names if n in self._levels], unlabelled, names)}
        if width not in layouts:
            widths = " or ".join(map(str, layouts))
            raise TableError(f"It has {width} columns, but with no header it needs {widths}.")
        return layouts[width]

    @property
    def summary(self) -> str:
        """How the file was read, and what was left out."""
        classes, counts = np.unique(self.y, return_counts=True)
        sizes = [f"{name} ({count})" for name, count in zip(classes, counts, strict=True)]
        spellings = Counter(str(name).casefold() for name in classes)
        alike = [name for name in classes if spellings[str(name).casefold()] > 1]
        width, n_infinite = self.X.shape[1], np.isinf(self.X).sum()
        lines = [
            f"{self._file}: {len(self.X)} rows, {width} feature{'s' if width > 1 else ''}",
            f"Label: {self._label}",
            f"{len(classes)} classes: {listing(sizes, most=12)}",
            f"Some classes differ only in case: {listing(alike)}" if alike else "",
            f"Features: {listing(self.feature_names, most=6)}",
            *self._notes,
            f"Missing cells: {np.isnan(self.X).sum()}",
            f"Infinite cells: {n_infinite}" if n_infinite else "",
        ]
        return "\n".join(line for line in lines if line)

    def __repr__(self) -> str:
        return self.summary
