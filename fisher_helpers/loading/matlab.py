"""MATLAB files: v4 to v7 through SciPy, v7.3 through h5py."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.io.matlab import loadmat, matfile_version, whosmat
from scipy.sparse import issparse

from .errors import MAX_CELLS, TableError, check_limit, check_shape, listing, reading
from .grid import LABEL_NAME, Column, Grid, read_column

type Variables = dict[str, np.ndarray]
_ADVICE = (
    "With features=, name one matrix, or one for each class with a sample in each row. It must "
    "not be complex. The labels must be a column or a vector, not a one-hot matrix (use vec2ind)."
)
_HAS_OBJECTS = "It holds MATLAB objects. Convert them with cellstr, table2array, double or full."


def read_matlab(file: Path, label: Column | None, features: list, drop: list) -> Grid:
    found = _read_variables(file)
    usable = {n: a for n, a in found.items() if a.dtype.kind in "biufUO" and n not in drop}
    named = {name: usable[name] for name in features if name in usable}
    matrices = {name: array for name, array in usable.items() if array.ndim == 2}
    vectors = {n: a for n, a in usable.items() if a.ndim == 1 and len(a) > 1 and n not in named}
    names = [name for name in vectors if name == label] or list(filter(LABEL_NAME.search, vectors))
    names = names or [n for n, v in vectors.items() if len(pd.unique(v)) <= len(v) / 2]
    if len(names) > 1:
        raise TableError(f"Pass label= one of {listing(names)}.", names)
    labels = {name: vectors.pop(name) for name in names}
    fitting = {n: m for n, m in matrices.items() if all(len(y) in m.shape for y in labels.values())}
    parts = named or (fitting if matrices else vectors)
    are_classes = not labels and len(parts) > 1 and parts.keys() <= matrices.keys()
    grid = _stack(parts, bool(named)) if are_classes else _side_by_side(parts, labels)
    if grid is None or (labels and len(fitting) > 1 and not named):
        shapes = [f"{n} ({' x '.join(map(str, a.shape or [1]))})" for n, a in found.items()]
        raise TableError(f"Its variables do not make one table: {listing(shapes)}. {_ADVICE}")
    if are_classes:
        grid.notes.append(f"One matrix for each class, a sample in each row: {listing([*parts])}")
    grid.variables = set(found) if parts.keys() & matrices.keys() else found.keys() - parts.keys()
    grid.note("other variables", [name for name in found if name not in parts | labels])
    return grid


def read_matrix(file: Path, variable: str, is_turned: bool) -> Grid:
    """New rows: the variable that was asked for, or the only one."""
    found = _read_variables(file)
    arrays = [a.T if is_turned else a for name, a in found.items() if variable in (name, "")]
    if len(arrays) != 1 or arrays[0].ndim > 2 or np.iscomplexobj(arrays[0]):
        raise TableError(f"Pass variable= the name of one real matrix. It has {listing([*found])}.")
    matrix = np.atleast_2d(arrays[0])  # a single row arrives as a vector
    return Grid([*map(read_column, matrix.T)], [""] * matrix.shape[1], np.arange(len(matrix)) + 1)


def _side_by_side(parts: Variables, labels: Variables) -> Grid | None:
    n_rows = max(map(len, (labels or parts).values()), default=0)
    if not parts or any(n_rows not in part.shape or part.ndim > 2 for part in parts.values()):
        return None
    turned = [name for name, part in parts.items() if len(part) != n_rows]
    arrays = {name: a.T if name in turned else a for name, a in (parts | labels).items()}
    headings = [h for n, a in arrays.items() for h in ([n] if a.ndim == 1 else [""] * a.shape[1])]
    check_shape(n_rows, len(headings))
    columns = [read_column(c) for array in arrays.values() for c in np.atleast_2d(array.T)]
    grid = Grid(columns, headings, np.arange(1, n_rows + 1))
    grid.label_vector, grid.is_turned = next(iter(labels), ""), bool(turned)
    grid.notes += [f"{name} was transposed, to give one row for each label." for name in turned]
    return grid


def _stack(matrices: Variables, are_named: bool) -> Grid | None:
    """One matrix for each class, with a sample in each row."""
    arrays = list(matrices.values())
    ends = [frozenset(pd.unique(array[:, -1])) for array in arrays]
    end_in_class = all(len(end) == 1 for end in ends) and len(set(ends)) == len(ends)
    if not (are_named or end_in_class) or len({array.shape[1] for array in arrays}) > 1:
        return None
    names = np.repeat(np.array(list(matrices), object), list(map(len, arrays)))
    return _side_by_side({"": np.vstack(arrays)}, {} if end_in_class else {"variable": names})


def _read_variables(file: Path) -> Variables:
    with reading("a MATLAB file"):
        is_hdf5 = matfile_version(str(file), appendmat=False)[0] == 2  # that is, v7.3
        with suppress(NotImplementedError, TypeError):  # SciPy cannot list v7.3, or objects
            check_limit(sum(np.prod(s) for _, s, _ in whosmat(str(file))), MAX_CELLS, "cells")
        contents = _read_hdf5(file) if is_hdf5 else loadmat(str(file), simplify_cells=True)
        if "__function_workspace__" in contents:  # where MATLAB keeps the insides of its objects
            raise TableError(_HAS_OBJECTS)
        return dict(pair for n in contents if n[0] != "_" for pair in _arrays(n, contents[n]))


def _read_hdf5(file: Path) -> dict[str, Any]:
    try:
        import h5py
    except ImportError:
        raise TableError("For v7.3, run %pip install h5py, or save it with save -v7.") from None

    def read(node: Any) -> Any:
        if "MATLAB_object_decode" in node.attrs or "MATLAB_sparse" in node.attrs:
            raise TableError(_HAS_OBJECTS)
        if isinstance(node, h5py.Group):
            return {name: read(child) for name, child in node.items() if name[0] != "#"}
        if node.attrs.get("MATLAB_empty"):
            return ""
        values = node[()].T  # MATLAB lays arrays out column by column
        if h5py.check_ref_dtype(node.dtype):
            return [read(root[reference]) for reference in values.ravel()]
        if node.attrs.get("MATLAB_class") in (b"char", "char"):
            values = np.array([row.astype("<u2").tobytes().decode("utf-16-le") for row in values])
        return values.squeeze()

    with h5py.File(file) as root:
        sizes: list[int] = []
        root.visititems(lambda _, node: sizes.append(getattr(node, "size", 0)))
        check_limit(sum(sizes), MAX_CELLS, "cells")
        return read(root)


def _arrays(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Unpack structs and cell arrays into plain arrays, named as MATLAB would address them."""
    if isinstance(value, dict):
        for field, inner in value.items():
            yield from _arrays(f"{name}.{field}", inner)
    elif issparse(value):
        yield name, value.toarray().squeeze()
    elif not isinstance(value, list) and (np.ndim(value) != 1 or value.dtype != object):
        yield name, np.asarray(value)
    elif all(np.size(cell) <= 1 and not isinstance(cell, dict) for cell in value):
        yield name, np.array([np.asarray(c).item() if np.size(c) else "" for c in value], object)
    else:
        for number, cell in enumerate(value, 1):
            yield from _arrays(f"{name}{{{number}}}", cell)
