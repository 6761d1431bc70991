"""Read a learner's own file into features and labels."""

from collections.abc import Iterable

from .columns import choose_features, choose_label, feature_names, take_features, take_labels
from .errors import TableError
from .excel import Sheet, read_excel
from .files import File, opened
from .grid import Column
from .matlab import read_matlab
from .table import Table
from .text import read_text

__all__ = ["Table", "TableError", "load_table"]


def load_table(
    path: File,
    label: Column | None = None,
    *,
    features: Column | Iterable[Column] | None = None,
    drop: Column | Iterable[Column] = (),
    sheet: Sheet = None,
    encoding: str | None = None,
) -> Table:
    """Read a text, ARFF, Excel or .mat file, or raise a TableError that says what to do.

    `label` is the column of classes, by default the last. `features` are the columns to use, by
    default all numbers but identifiers; text named there becomes 0/1 indicators. `drop` are
    columns to leave out. Give each by its name, its Python index or its MATLAB variable.
    """
    wanted, unwanted = _as_list(features), _as_list(drop)
    with opened(path) as (file, kind):
        if features is not None and not wanted:
            raise TableError("features= is empty. Name at least one column.")
        if kind == "matlab":
            grid = read_matlab(file, label, wanted, unwanted)
        else:
            grid = read_excel(file, sheet) if kind == "excel" else read_text(file, encoding)
        dropped = set(grid.find_all(unwanted))
        kept = [name for name in grid.names if name not in dropped]
        label, candidates = choose_label(grid, label, kept)
        levels = choose_features(grid, label, kept, grid.find_all(wanted))
        y = take_labels(grid, label)
        table = Table(take_features(grid, levels), y, feature_names(levels))
    table.label_name, table.label_candidates = label, candidates
    table._file, table._label, table._notes = file.name, grid.describe(label), grid.notes
    table._headings, table._levels, table._is_turned = grid.headings, levels, grid.is_turned
    return table


def _as_list(columns: Column | Iterable[Column] | None) -> list[Column]:
    if isinstance(columns, Iterable) and not isinstance(columns, str):
        return list(columns)
    return [] if columns is None else [columns]
