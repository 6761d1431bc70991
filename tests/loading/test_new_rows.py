"""Unlabelled rows, and a table on its way into the figures and widgets."""

import pickle

import numpy as np
import openpyxl
import pytest
from numpy.testing import assert_array_equal
from scipy.io import savemat

from fisher_helpers import plots, widgets
from fisher_helpers.loading import TableError, load_table

TREES = """id,height,soil,girth,kind
1,1.5,sand,0.3,oak
2,2.5,clay,0.4,oak
3,?,red loam,0.5,oak
4,4.5,clay,0.1,ash
5,5.5,sand,0.2,ash
"""
GAP = np.nan
SAND, CLAY = [7.5, 0, 1, 0.6], [8.5, 0, 0, 0.7]
X = np.random.RandomState(0).randn(12, 3)
Y = np.repeat([1, 2], 6)


@pytest.fixture
def write(tmp_path):
    def write(content, name="new.csv"):
        (tmp_path / name).write_text(content, "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def trees(write):
    return load_table(write(TREES, "trees.csv"), features=["height", "soil", "girth"])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("height,soil,girth\n7.5,sand,0.6", [SAND]),
        ("\ufeffgirth,who,soil,height\n0.6,Al,sand,7.5\n0.7,Bo,clay,8.5\n\n", [SAND, CLAY]),
        ("kind,height,soil,girth\n,7.5,sand,0.6\nelm,8.5,clay,0.7\n", [SAND, CLAY]),
        ("height,soil,girth,kind\n7.5,sand,0.6\n\n8.5,clay,0.7,\n", [SAND, CLAY]),
        ("New trees\nheight;soil;girth\n7,5;sand;0,6\n", [SAND]),
        ("height,soil = red loam,soil = sand,girth\n7.5,0,1,0.6\n", [SAND]),
        ("height,soil,girth\nNA,?,0.6\n", [[GAP, GAP, GAP, 0.6]]),
        ("height,soil,girth\n,,\n7.5,sand,0.6\n", [[GAP] * 4, SAND]),
        ("who,height,soil,girth\nAl,,,\nMean,7.5,sand,0.6\n", [[GAP] * 4, SAND]),
    ],
)
def test_every_row_comes_back_in_its_place(trees, write, content, expected):
    assert_array_equal(trees.read_new(write(content)), expected)


def test_a_table_reads_its_own_file_even_after_complete(trees, write):
    table = pickle.loads(pickle.dumps(trees.complete()))
    assert_array_equal(table.read_new(write(TREES)), trees.X)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("height,soil\n7.5,sand\n", "new.csv. It has no column 'girth'"),
        ("height,soil,girth\n7.5,sand,0.6\n1,peat,2\n", "row 3, 'soil'.*'peat'.*clay, red loam"),
        ("height,soil,girth\ntall,sand,0.6\n", "row 2, 'height'.*'tall'"),
        ("height,soil,girth\n7.5,sand\n", "names 3 columns, but its rows have 2"),
        ("height,soil,girth\n7,5,sand,0.6\n", "names 3 columns, but its rows have 4"),
        ("height,soil,girth\n7,sand\n1,clay,2\n3,clay,4\n", "Row 2 has 2 cells"),
        ("height,soil,girth,height\n7.5,sand,0.6,1\n", "More than one column is named 'height'"),
        ("7.5,sand,0.6\n", "no header with the columns height, soil, girth"),
        ("height,soil,girth\n", "no rows"),
        ("", "empty"),
    ],
)
def test_a_fault_is_named(trees, write, content, message):
    with pytest.raises(TableError, match=message):
        trees.read_new(write(content))


def test_one_column(write):
    table = load_table(write("leaf size,kind\n1.5,a\n2.5,a\n3.5,b\n4.5,b\n"))
    assert_array_equal(table.read_new(write("leaf size\n7\n\n8\n")), [[7], [GAP], [8]])


@pytest.mark.parametrize("row", ["6,7.5,0.6,oak", "6,7.5,0.6,", "6,7.5,0.6", "7.5 0.6"])
def test_with_no_header_the_width_decides(write, row):
    table = load_table(write("1,.5,.3,a\n2,.6,.1,a\n3,.8,.2,b\n4,.9,.4,b\n"), drop=0)
    assert_array_equal(table.read_new(write(row)), [[7.5, 0.6]])
    with pytest.raises(TableError, match="5 columns.*2 or 3 or 4"):
        table.read_new(write("1,2,3,4,5"))


def test_with_no_header_an_empty_first_row_stays(write):
    table = load_table(write(".5,.3,a\n.6,.1,a\n.8,.2,b\n.9,.4,b\n"))
    assert_array_equal(table.read_new(write(",\n1,2\n")), [[GAP, GAP], [1, 2]])


def test_row_names_from_r(write):
    table = load_table(write('"a" "y"\n"1" 0.5 "p"\n"2" 0.7 "p"\n"3" 0.2 "r"\n"4" 0.1 "r"\n'))
    assert_array_equal(table.read_new(write('"a"\n"1" 0.25\n')), [[0.25]])


def test_a_workbook(trees, tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "new.xlsx"
    for row in [[], ["soil", "girth", "height"], ["sand", 0.6, 7.5], [], ["clay", 0.7, 8.5]]:
        book.active.append([None, *row])
    book.save(path)
    assert_array_equal(trees.read_new(path), [SAND, [GAP] * 4, CLAY])
    book.create_sheet("other").append([1, 2])
    book.save(path)
    with pytest.raises(TableError, match="sheet="):
        trees.read_new(path)
    assert len(trees.read_new(path, sheet=0)) == 3


@pytest.mark.parametrize("n", [1, 3, 4])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"X": X, "y": Y}, lambda n: {"X": X[:n]}),
        ({"X": X.T, "y": Y}, lambda n: {"later": X[:n].T}),
        ({"data": np.c_[X, Y]}, lambda n: {"data": X[:n]}),
    ],
    ids=["matrix", "transposed", "label inside"],
)
def test_matlab(tmp_path, old, new, n):
    savemat(tmp_path / "old.mat", old)
    savemat(tmp_path / "new.mat", new(n))
    assert_array_equal(load_table(tmp_path / "old.mat").read_new(tmp_path / "new.mat"), X[:n])


def test_matlab_vectors_are_not_matched_by_name(tmp_path):
    savemat(path := tmp_path / "vectors.mat", {"a": X[:, 0], "b": X[:, 1], "y": Y})
    with pytest.raises(TableError, match="one real matrix. It has a, b, y"):
        load_table(path).read_new(path)


def test_two_matrices_need_a_choice(tmp_path):
    savemat(path := tmp_path / "both.mat", {"train": X, "y": Y, "test": X[:5]})
    table = load_table(path)
    with pytest.raises(TableError, match="variable=.*train, y, test"):
        table.read_new(path)
    assert_array_equal(table.read_new(path, variable="test"), X[:5])


def test_a_very_long_label_is_refused_before_it_fills_the_memory(write):
    path = write("0.5,a\n0.7,b\n" * 20_000 + "0.1," + "c" * 100_000 + "\n")
    with pytest.raises(TableError, match="100,000 letters in a label.*Shorten"):
        load_table(path)


@pytest.mark.parametrize(
    ("width", "n_classes", "show"),
    [
        (2, 2, plots.clouds),
        (2, 2, plots.pooling),
        (2, 2, lambda table: plots.projections(table, {"w": [1, 0]})),
        (2, 2, lambda table: plots.borders({"one": (table, {"line": [1, 1, 0]})})),
        (2, 2, lambda table: plots.regions(table, {"ash": lambda X: np.full(len(X), "ash")})),
        (2, 2, lambda table: widgets.ProjectionExplorer(*table)),
        (2, 2, lambda table: widgets.ThresholdExplorer(*table)),
        (2, 2, lambda table: widgets.WhiteningExplorer(*table)),
        (3, 2, lambda table: widgets.SphereExplorer(*table)),
        (2, 3, lambda table: widgets.KnockoutExplorer(*table)),
    ],
)
def test_a_table_goes_straight_in(write, width, n_classes, show):
    kinds = ["ash", "oak", "elm"][:n_classes] * 6
    lines = [",".join([*map(str, x[:width]), kind]) for x, kind in zip(X, kinds, strict=False)]
    assert show(load_table(write("\n".join(lines))))._repr_mimebundle_()
