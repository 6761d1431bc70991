"""MATLAB files, each layout in both the classic and the HDF5 format."""

import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from scipy.io import savemat
from scipy.sparse import csc_matrix

from fisher_helpers.loading import TableError, load_table, matlab

X = np.random.RandomState(0).randn(8, 3)
Y = np.repeat([1.0, 2.0], 4)
DATA = np.column_stack([X, Y])
WORDS = np.array(["好瓜"] * 4 + ["bad"] * 4, dtype=object)


def store(group, name, value):
    """Write a value the way MATLAB's save -v7.3 does."""
    if isinstance(value, dict):
        node = group.create_group(name)
        for field, inner in value.items():
            store(node, field, inner)
    elif isinstance(value, str):
        node = group.create_dataset(name, data=[[ord(letter)] for letter in value], dtype="u2")
        node.attrs["MATLAB_class"] = np.bytes_("char")
    elif np.asarray(value).dtype == object:
        pool = group.file.require_group("#refs#")
        references = [store(pool, f"{name}{i}", cell).ref for i, cell in enumerate(value)]
        node = group.create_dataset(
            name, data=[references], dtype=pytest.importorskip("h5py").ref_dtype
        )
    else:
        node = group.create_dataset(name, data=np.atleast_2d(value).T, compression="gzip")
    return node


def save_hdf5(path, variables):
    h5py = pytest.importorskip("h5py")
    with h5py.File(path, "w", userblock_size=512) as root:
        for name, value in variables.items():
            store(root, name, value)
    with path.open("r+b") as stream:
        stream.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\x02IM")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data.mat"


@pytest.fixture(params=["v5", "v7", "v7.3"])
def save(request, path):
    def save(**variables):
        if request.param == "v7.3":
            save_hdf5(path, variables)
        else:
            savemat(path, variables, do_compression=request.param == "v7")
        return path

    return save


LAYOUTS = {
    "one matrix": {"data": DATA},
    "X and y": {"y": Y[:, None].astype("uint8"), "X": X},
    "samples in columns": {"X": X.T, "y": Y},
    "struct": {"set": {"features": X, "labels": Y}},
    "matrix per class": {"a": DATA[:4], "b": DATA[4:]},
    "vectors": {"y": Y, "a": X[:, 0], "b": X[:, 1], "c": X[:, 2]},
    "leftovers": {"data": DATA, "n": 8, "w": np.arange(4.0), "order": np.arange(8), "by": "Li"},
    "a second grouping": {"X": X, "label": Y, "year": np.tile([3, 4], 4)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(save, layout):
    table = load_table(save(**LAYOUTS[layout]))
    assert_array_equal(table.X, X)
    assert_array_equal(table.y, Y)
    assert table.y.dtype == "int64"


def test_every_feature_and_the_row_order_are_kept(save):
    random = np.random.RandomState(1)
    data = np.column_stack([random.randn(300, 56), random.randint(1, 3, 300)])
    data[:, 0], data[:, 1], data[:, 55], data[5, 2] = np.nan, 7, np.nan, np.inf
    table = load_table(save(data=data))
    assert_array_equal(np.column_stack([table.X, table.y]), data)
    assert table.summary.endswith("Missing cells: 600\nInfinite cells: 1")


def test_labels_in_a_cell_array(save):
    assert load_table(save(meas=X, species=WORDS)).y.tolist() == WORDS.tolist()


def test_unlabelled_matrices_are_classes_only_when_named(save):
    path = save(w1=X[:5], w2=X[5:])
    with pytest.raises(TableError, match=r"w1 \(5 x 3\), w2 \(3 x 3\).*features="):
        load_table(path)
    table = load_table(path, features=["w1", "w2"])
    assert_array_equal(table.X, X)
    assert table.y.tolist() == ["w1"] * 5 + ["w2"] * 3


def test_another_vector_can_be_the_label(save):
    table = load_table(save(**LAYOUTS["a second grouping"]), "year")
    assert (table.y.tolist(), table.X.shape) == ([3, 4] * 4, (8, 3))


def test_unused_variables_are_announced(save):
    assert "(other variables): w" in load_table(save(data=DATA, w=X[0])).summary


@pytest.mark.parametrize(
    "variables",
    [
        {"X": DATA, "y": Y[:7]},
        {"train": X[:5], "test": X[5:]},
        {"a": DATA[::2], "b": DATA[1::2]},
        {"X": X, "Z": DATA, "y": Y},
        {"w1": X[:4].T, "w2": X[4:].T},
        {"w1": X[:4], "w2": X[4:], "scatter": np.cov(X.T)},
        {"w1": X[:4], "w2": X[4:], "both": X},
        {"inputs": X.T, "targets": np.array([Y == 1, Y == 2], float)},
        {"part1": DATA[::2], "part2": DATA[1::2]},
        {"data": DATA * 1j},
        {"cube": np.zeros((2, 3, 4))},
        {},
    ],
)
def test_unclear_variables_are_refused(save, variables):
    with pytest.raises(TableError, match="do not make one table"):
        load_table(save(**variables))


@pytest.mark.parametrize(
    ("variables", "options"),
    [
        ({"rough": X + 1, "X": X, "gnd": Y}, {"features": "X"}),
        ({"rough": X + 1, "X": X, "gnd": Y}, {"drop": "rough"}),
        ({"A": X[:, :2], "b": X[:, 2], "c": X, "k": Y}, {"features": ["A", "b"], "label": "k"}),
        ({"oak": X[:4], "ash": X[4:], "S": np.cov(X.T)}, {"features": ["oak", "ash"]}),
        ({"train": DATA, "test": DATA[::2]}, {"features": ["train"]}),
        ({"X1": X, "y1": Y, "X2": X[:6], "y2": Y[:6]}, {"features": "X1", "label": "y1"}),
        ({"data": np.c_[X[:, 0], DATA]}, {"features": [1, 2, 3]}),
    ],
)
def test_the_caller_can_name_the_variables(save, variables, options):
    table = load_table(save(**variables), **options)
    assert_array_equal(table.X, X)
    assert_array_equal(table.y == table.y[0], Y == 1)


def test_two_label_vectors_need_a_choice(save):
    with pytest.raises(TableError, match="label= one of label1, label2") as caught:
        load_table(save(X=X, label1=Y, label2=Y[::-1]))
    assert caught.value.label_candidates == ["label1", "label2"]


def test_pixels_without_labels_are_refused(save):
    pixels = np.random.RandomState(0).randint(256, size=(900, 6)).astype("uint8")
    with pytest.raises(TableError, match="look like measurements"):
        load_table(save(faces=pixels))


def test_without_h5py(path, monkeypatch):
    path.write_bytes(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\x02IM")
    monkeypatch.setitem(sys.modules, "h5py", None)
    with pytest.raises(TableError, match="pip install h5py.*save -v7"):
        load_table(path)


def test_a_sparse_matrix_counts_every_cell(path):
    savemat(path, {"X": csc_matrix((10**5, 10**5))})
    with pytest.raises(TableError, match="10,000,000,000 cells"):
        load_table(path)


def test_a_truncated_file(save):
    path = save(data=DATA)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(TableError, match="cut short"):
        load_table(path)


def test_the_limit_counts_the_unpacked_size(save, monkeypatch):
    path = save(cube=np.zeros((50, 50, 50)))
    monkeypatch.setattr(matlab, "MAX_CELLS", 50_000)
    with pytest.raises(TableError, match="the limit is"):
        load_table(path)


def test_a_sparse_matrix(path):
    savemat(path, {"X": csc_matrix(X), "y": Y})
    assert_array_equal(load_table(path).X, X)


def test_save_ascii(path):
    np.savetxt(path, DATA, fmt="%25.16e")
    assert load_table(path).y.tolist() == Y.tolist()


def test_a_string_array_says_how_to_save_it(path):
    save_hdf5(path, {"X": DATA, "y": np.arange(6, dtype="uint32")})
    with pytest.importorskip("h5py").File(path, "r+") as root:
        root["y"].attrs["MATLAB_object_decode"] = 3
    with pytest.raises(TableError, match="cellstr"):
        load_table(path)


def test_a_classic_file_with_objects_says_how_to_save_it(path):
    # MATLAB appends the contents of its objects as a variable with no name.
    savemat(path, {"X": DATA, "Q": np.zeros(8, dtype="uint8")})
    path.write_bytes(path.read_bytes().replace(b"\1\0\1\0Q\0\0\0", b"\1" + bytes(7)))
    with pytest.raises(TableError, match="cellstr"):
        load_table(path)
