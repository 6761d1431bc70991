"""Choosing the label and the features, the summary, and files that cannot be read."""

import copy
import gzip
import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from fisher_helpers.data.dataset import Dataset
from fisher_helpers.loading import TableError, errors, load_table
from fisher_helpers.loading.errors import MAX_BYTES

TREES = """n,kind,height,site,girth
1,oak,1.5,7,0.31
2,oak,2.5,7,0.42
3,oak,?,9,0.53
4,ash,4.1,9,0.14
5,ash,5.2,7,0.25
6,ash,3.3,9,0.66
"""


@pytest.fixture
def write(tmp_path):
    def write(content, name="trees.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_table_and_summary(write):
    table = load_table(write(TREES), "site")
    assert (table.X.dtype, table.y.dtype) == ("float64", "int64")
    assert repr(table).splitlines() == [
        "trees.csv: 6 rows, 2 features",
        "Label: 'site' (column 4 of 5)",
        "2 classes: 7 (3), 9 (3)",
        "Features: height, girth",
        "Left out (an identifier, unless named in features=): n",
        "Left out (text): kind",
        "Missing cells: 1",
    ]


@pytest.mark.parametrize("label", ["kind", 1, -4, np.int64(1)])
def test_label_by_name_or_index(write, label):
    assert load_table(write(TREES), label).label_name == "kind"


@pytest.mark.parametrize(
    ("label", "message"),
    [
        (None, "'girth'.*6 different values"),
        ("colour", "no column 'colour'"),
        (True, "no column True"),
        (5, "from 0 to 4"),
        (-6, "from 0 to 4"),
    ],
)
def test_a_bad_label_lists_the_good_ones(write, label, message):
    with pytest.raises(TableError, match=f"{message}.*'kind', 'site'") as caught:
        load_table(write(TREES), label)
    assert caught.value.label_candidates == ["kind", "site"]


def test_one_class_is_no_label(write):
    with pytest.raises(TableError, match="only one class"):
        load_table(write("0.5,a\n0.7,a\n"))


def test_repeated_names_stay_usable(write):
    path = write("x,y,y\n0.5,1,a\n0.6,2,a\n0.7,1,b\n0.9,2,b\n")
    names = load_table(path).label_candidates
    assert [load_table(path, name).y.tolist() for name in names] == [[1, 2, 1, 2], list("aabb")]


@pytest.mark.parametrize("blank", ["", "?"])
def test_rows_without_a_label_are_announced(write, blank):
    table = load_table(write(TREES.replace("2,oak", f"2,{blank}")), "kind")
    assert "Left out (no label, 1 of 6 rows): row 3" in table.summary
    assert (table.feature_names[0], table.X[:2, 2].tolist()) == ("height", [0.31, 0.53])


def test_a_stray_word_among_numeric_labels(write):
    with pytest.raises(TableError, match="row 3, 'site'.*'seven'"):
        load_table(write(TREES.replace("2.5,7", "2.5,seven")), "site")


SCATTERED = [3, 18, 2, 40, 11, 9, 70, 8, 24, 7, 36, 5]
LONG_CODES = [1_000_000 + 7919 * n for n in SCATTERED]


@pytest.mark.parametrize(
    ("name", "values", "is_identifier"),
    [
        ("x", range(12), True),
        ("row.names", [*range(1, 8), *range(1, 6)], True),
        ("", SCATTERED, True),
        ("index", SCATTERED, True),
        ("学号", range(2031001, 2031013), True),
        ("pupil", range(2031001, 2031013), True),
        ("pupil", [*range(501, 512), ""], True),
        ("PatientID", SCATTERED, True),
        ("tree_id", [1, 2, 3] * 4, True),
        ("Sample code number", LONG_CODES, True),
        (None, [*LONG_CODES[:11], LONG_CODES[0]], True),
        (None, SCATTERED, False),
        ("population", LONG_CODES, False),
        ("year", range(1990, 2002), False),
        ("age", range(20, 32), False),
        ("x", [1, 2, 3] * 4, False),
        ("x", [4] * 12, False),
        ("NO", SCATTERED, False),
        ("acid", SCATTERED, False),
        ("leaf number", [1, 2, 3] * 4, False),
        ("body mass index", [n + 0.5 for n in SCATTERED], False),
    ],
)
def test_an_identifier_is_a_feature_only_when_asked_for(write, name, values, is_identifier):
    rows = "".join(f"{value},{i * 0.37:.2f},{i % 2}\n" for i, value in enumerate(values))
    path = write(("" if name is None else f"{name},z,y\n") + rows)
    table = load_table(path)
    assert table.X.shape == (12, 1 if is_identifier else 2)
    assert ("an identifier" in table.summary) == is_identifier
    assert load_table(path, features=[0, 1]).X[0, 0] == values[0]


def test_an_identifier_is_not_even_the_only_feature(write):
    with pytest.raises(TableError, match="no features.*identifier.*: id"):
        load_table(write("id,y\n1,a\n2,a\n3,b\n4,b\n"))


def test_a_table_is_a_dataset(write):
    table = load_table(write(TREES), "kind")
    X, y, names = table
    assert isinstance(table, Dataset)
    assert (X.shape, y[0], names) == ((6, 3), "oak", ["height", "site", "girth"])
    assert [len(part) for part in table.complete().split()] == [3, 2]
    assert table.pick(["ash"], [2]).X.ravel().tolist() == [0.14, 0.25, 0.66]
    assert "6 rows" in repr(table._replace(y=np.arange(6) % 2))


def test_complete_counts_the_rows_that_remain(write):
    table = load_table(write(TREES), "kind")
    complete = table.complete()
    assert complete.X[:, 0].tolist() == [1.5, 2.5, 4.1, 5.2, 3.3]
    assert (complete.label_name, complete.label_candidates) == ("kind", ["kind", "site"])
    assert "ash (3), oak (2)" in complete.summary
    assert "Left out (rows with gaps): 1 of 6" in complete.summary
    assert "rows with gaps" not in table.summary


def test_complete_names_the_feature_that_empties_a_class(write):
    with pytest.raises(TableError, match="most gaps is 'b'"):
        load_table(write("a,b,y\n.1,,p\n.2,,p\n.3,1,q\n.4,2,q\n")).complete()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_copy_and_pickle(write, clone):
    table = load_table(write(TREES), "kind")
    twin = clone(table)
    assert_array_equal(twin.X, table.X)
    assert (twin.summary, twin.label_candidates) == (table.summary, table.label_candidates)
    assert clone(TableError("No.", ["kind"])).label_candidates == ["kind"]


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"features": ["girth", "n"]}, ["girth", "n"]),
        ({"features": np.array([-1, 2])}, ["girth", "height"]),
        ({"features": "girth"}, ["girth"]),
        ({"drop": {"site"}}, ["height", "girth"]),
        ({"drop": 2}, ["site", "girth"]),
    ],
)
def test_features_and_drop(write, options, names):
    table = load_table(write(TREES), "kind", **options)
    first = {"n": 1, "height": 1.5, "site": 7, "girth": 0.31}
    assert (table.feature_names, table.X[0].tolist()) == (names, [first[name] for name in names])
    assert "Left out (not chosen)" in table.summary


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"features": ["width"]}, "no column 'width'"),
        ({"drop": [9]}, "no column 9"),
        ({"features": []}, "features= is empty"),
        ({"features": ["kind"]}, "label is 'kind'"),
        ({"drop": ["kind"]}, "it is in drop="),
    ],
)
def test_bad_options(write, options, message):
    with pytest.raises(TableError, match=message):
        load_table(write(TREES), "kind", **options)


def test_drop_settles_a_stray_word_and_a_last_column(write):
    table = load_table(write(TREES.replace("2.5", "tall")), drop=["height", "girth"], features=[0])
    assert table.label_name == "site"


def test_named_text_becomes_indicators(write):
    path = write("soil,x,y\nsand,.1,a\nclay,.2,a\n?,.3,b\nloam,.4,b\n")
    table = load_table(path, features=["soil", "x"])
    assert table.feature_names == ["soil = loam", "soil = sand", "x"]
    assert_array_equal(table.X, [[0, 1, 0.1], [0, 0, 0.2], [np.nan, np.nan, 0.3], [1, 0, 0.4]])
    assert "soil: the level left out is clay" in table.summary


def test_a_table_of_text_loads_when_its_features_are_named(write):
    path = write("soil,light,y\nsand,sun,a\nclay,sun,a\nsand,shade,b\nclay,shade,b\n")
    with pytest.raises(TableError, match="no features.*soil, light.*features="):
        load_table(path)
    assert load_table(path, features=["soil", "light"]).X.tolist() == [
        [1, 1],
        [0, 1],
        [1, 0],
        [0, 0],
    ]


def test_true_and_false_are_one_and_zero(write):
    table = load_table(write("wet,x,y\nTrue,.1,TRUE\nfalse,.2,true\nNA,.3,False\nTrue,.4,False\n"))
    assert_array_equal(table.X[:, 0], [1, 0, np.nan, 1])
    assert (table.y.dtype, table.y.tolist()) == (bool, [True, True, False, False])


def test_classes_that_differ_only_in_case(write):
    summary = load_table(write(TREES.replace("2,oak", "2,Oak")), "kind").summary
    assert "differ only in case: Oak, oak" in summary


def test_many_different_numbers_are_a_label_only_when_asked_for(write):
    path = write("".join(f"{i % 7},{i % 5},{i % 40}\n" for i in range(120)))
    with pytest.raises(TableError, match="40 different numbers look like measurements"):
        load_table(path)
    assert len(set(load_table(path, -1).y)) == 40


def test_a_lone_feature_is_never_a_counter(write):
    assert load_table(write("1,a\n2,a\n3,a\n4,b\n5,b\n6,b\n")).X.shape == (6, 1)


def test_the_summary_stays_short(write):
    rows = (",".join(["word"] * 50 + [f"{i / 7}"] * 50 + [f"c{i % 90}"]) for i in range(180))
    assert len(load_table(write("\n".join(rows))).summary) < 500


def test_home_folder(write, tmp_path, monkeypatch):
    write(TREES)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert len(load_table("~/trees.csv", "kind").y) == 6


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"", "empty"),
        ("a.gz", gzip.compress(TREES.encode(), mtime=0), "not a text table"),
        ("a.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a table"),
        ("a.xlsx", b"PK\x03\x04" + bytes(40), "cut short"),
        ("a.mat", b"MATLAB 5.0 MAT-file", "cut short"),
        ("a.mat", b"# Created by Octave 9.2.0\n# name: data\n 1 2\n", "save -v7"),
    ],
    ids=["empty", "gzip", "picture", "workbook", "mat", "octave"],
)
def test_unreadable_files(write, name, content, message):
    with pytest.raises(TableError, match=f"^Cannot read {name}. .*{message}"):
        load_table(write(content, name))


def test_missing_file_and_folder(tmp_path):
    with pytest.raises(TableError, match="absent.csv: No such file"):
        load_table(tmp_path / "absent.csv")
    with pytest.raises(TableError, match="folder"):
        load_table(tmp_path)


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [
        ("MAX_COLUMNS", 4, "5 columns"),
        ("MAX_CELLS", 34, "35 cells"),
        ("MAX_COLUMNS", 5, "less text"),
    ],
)
def test_limits_on_the_table(write, monkeypatch, limit, value, message):
    monkeypatch.setattr(errors, limit, value)
    path = write("word,a,b,c,y\n" + "".join(f"w{i},1,2,3,{i % 2}\n" for i in range(6)))
    with pytest.raises(TableError, match=message):
        load_table(path, features=["word", "a"])


def test_the_limit_on_the_file(write):
    path = write(TREES)
    with path.open("r+b") as stream:
        stream.truncate(MAX_BYTES + 1)
    with pytest.raises(TableError, match=f"the limit is {MAX_BYTES:,}"):
        load_table(path)
    path.unlink()
