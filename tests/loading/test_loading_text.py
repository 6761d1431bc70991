"""Delimited text, as people and programs save it."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from fisher_helpers.loading import TableError, load_table

HEADER = "密度,含糖率,好瓜\n"
ROWS = "0.61,1.25,是\n0.72,-2.5,是\n0.33,3.75,否\n0.24,4.5,否\n"
CLEAN = HEADER + ROWS
X = [[0.61, 1.25], [0.72, -2.5], [0.33, 3.75], [0.24, 4.5]]
Y = ["是", "是", "否", "否"]


@pytest.fixture
def load(tmp_path):
    def load(content, label=None, saved_as="utf-8", **options):
        path = tmp_path / "melons.csv"
        path.write_bytes(content.encode(saved_as))
        return load_table(path, label, **options)

    return load


SAME_TABLE = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "cr after a blank line": "\r" + CLEAN.replace("\n", "\r"),
    "tabs, some typed as spaces": CLEAN.replace(",", "\t").replace("0.72\t", "0.72   "),
    "average": CLEAN + "0.475,1.75,Average\n",
    "statistics": CLEAN + "0.475,1.75,平均值\n0.2,2.7,SD\n0.72,4.5,Max\n",
    "source": CLEAN + "Source: the market, 2024\n",
    "padded source": CLEAN + "Source: the market,2024,\n",
    "long source": CLEAN + "Source: Li, Wang, Zhao, Qian, and Sun, 2024\n",
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "aligned with spaces": "  " + CLEAN.replace(",", "   ").replace("\n", " \n  "),
    "spaces around commas": CLEAN.replace(",", " , "),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas and tabs": CLEAN.replace(",", "\t").replace(".", ","),
    "quoted": '"' + CLEAN.strip().replace(",", '","').replace("\n", '"\n"') + '"',
    "title": "Melons, weighed in 2024\n\n" + CLEAN,
    "padded title": "Melons,,\n,,\n" + CLEAN,
    "comments": "# rows,4\n# by,Li\n" + CLEAN + "# end\n",
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "units": HEADER + "(g/ml),(%),\n" + ROWS,
    "blank rows": CLEAN.replace("\n", "\n\n") + "  \n,,\n",
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "some trailing separators": CLEAN.replace("否\n", "否,\n"),
    "total": CLEAN + "Total,7,\n",
    "typed digits": CLEAN.replace("0.61", "０．６１").replace("-", "−"),
    "padded label": CLEAN.replace("1.25,是", "1.25,是 "),
}


@pytest.mark.parametrize("form", SAME_TABLE)
def test_every_form_gives_the_clean_table(load, form):
    table = load(SAME_TABLE[form])
    assert_allclose(table.X, X)
    assert table.y.tolist() == Y
    assert (table.feature_names, table.label_name) == (["密度", "含糖率"], "好瓜")


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-8-sig"])
def test_encodings(load, encoding):
    table = load(CLEAN, saved_as=encoding)
    assert (table.feature_names, table.y.tolist()) == (["密度", "含糖率"], Y)


@pytest.mark.parametrize("above", ["", "Melons\n", "Melons, 2024\n\n", "0,1,2\n"])
def test_the_first_row_of_data_is_not_taken_for_a_header(load, above):
    assert_allclose(load(above + ROWS).X, X)


def test_arff(tmp_path):
    names = "% melons\n@RELATION m\n@attribute 密度 real\n@attribute '含糖率' real\n"
    rest = "@attribute 好瓜{是,否}\n\n@DATA\n% four, ripe\n" + ROWS.replace("否", "'否'") + "%\n"
    (tmp_path / "melons.arff").write_bytes((names + rest).encode())
    table = load_table(tmp_path / "melons.arff")
    assert (table.X.tolist(), table.y.tolist(), table.feature_names) == (X, Y, ["密度", "含糖率"])


def test_years_can_be_names(load):
    table = load("2020,2021,2022,kind\n" + ROWS.replace("0.", "9.5,0."))
    assert (table.feature_names, len(table.y)) == (["2020", "2021", "2022"], 4)


@pytest.mark.parametrize("rows", [ROWS, ROWS.replace("是", "1").replace("否", "0")])
def test_wavelengths_can_be_names(load, rows):
    table = load("610.5,612.5,grade\n" + rows)
    assert_allclose(table.X, X)
    assert (table.feature_names, table.label_name) == (["610.5", "612.5"], "grade")


@pytest.mark.parametrize("last", ["Max,0.5,b", "Mean,0.5,b", "note: late,0.5,b", "Di,0.5,c"])
def test_a_last_row_of_data_is_kept(load, last):
    assert len(load(f"who,x,y\nAl,.1,a\nBo,.2,a\nCy,.3,b\nEd,.4,b\n{last}\n").y) == 5


def test_a_class_may_be_called_average(load):
    assert len(load(CLEAN.replace("否", "average")).y) == 4


def test_short_files_keep_their_few_foreign_letters(load):
    assert load(ROWS, saved_as="gbk").y.tolist() == Y
    western = "heat (°C),width (µm),y\n" + ROWS.replace("是", "p").replace("否", "q")
    assert load(western, saved_as="cp1252").feature_names == ["heat (°C)", "width (µm)"]


@pytest.mark.parametrize("encoding", ["Big5", "shift_jis", "utf-16-be", "utf-16", "UTF8"])
def test_a_named_encoding(load, encoding):
    assert load(CLEAN, saved_as=encoding, encoding=encoding).y.tolist() == Y


@pytest.mark.parametrize("encoding", ["utf-8", "hex", "elvish"])
def test_a_wrong_encoding(load, encoding):
    with pytest.raises(TableError, match=f"not a table in {encoding}.*encoding="):
        load(CLEAN, saved_as="gbk", encoding=encoding)


def test_spaces_inside_a_cell_do_not_separate(load):
    table = load("phone," + HEADER + ROWS.replace("0.", "010 55 01 x,0."))
    assert_allclose(table.X, X)


def test_dates_with_points_are_text(load):
    assert "(text): day" in load("day," + HEADER + ROWS.replace("0.", "01.02.2024,0.")).summary


@pytest.mark.filterwarnings("error")
def test_infinite_cells_are_counted(load):
    assert "Infinite cells: 8" in load(ROWS.replace("0.", "inf,inf,0.")).summary


def test_very_long_lines(load):
    assert load("".join("0.125," * 10_304 + f"class {k}\n" for k in "aabb")).X.shape == (4, 10_304)


def test_a_long_file_that_ends_in_blank_lines(load):
    assert len(load(CLEAN + ROWS * 100 + "\n" * 300_000).y) == 404


def test_words_can_first_appear_far_down(load):
    table = load("x,z,y\n" + ".5,1,1\n.6,2,2\n" * 150 + "\n.7,NA,other\n.8,3,other\n")
    assert_array_equal(table.X[-3:], [[0.6, 2], [0.7, np.nan], [0.8, 3]])
    assert table.y[-4:].tolist() == ["1", "2", "other", "other"]


@pytest.mark.parametrize("n", [2, 500], ids=["line by line", "by pandas"])
@pytest.mark.parametrize("classes", [("NA", "EU"), ("None", "NA")])
def test_words_for_missing_can_be_classes_in_the_first_column(load, classes, n):
    table = load("kind,x,z\n" + "{},0.5,7\n{},NA,3\n".format(*classes) * n, "kind")
    assert table.y.tolist() == list(classes) * n
    assert_array_equal(table.X, [[0.5, 7], [np.nan, 3]] * n)


def test_a_title_and_a_source_that_look_like_samples(load):
    rows = "kind,x,z\na,.1,1\na,.2,3\nb,.3,2\nb,.4,5\n"
    table = load("Year,2024,\n" + rows + "Source: Li,2019,12\n", "kind")
    assert (table.feature_names, table.y.tolist()) == (["x", "z"], list("aabb"))


def test_a_foreign_letter_far_down(load):
    assert load(".5,1,a\n.7,2,b\n" * 30_000 + ".1,3,é\n", saved_as="cp1252").y[-1] == "é"


def test_row_names_from_r(load):
    table = load('"a" "kind"\n"1" 0.5 "p q"\n"2" 0.7 "p q"\n"3" NA "r"\n"4" 0.1 "r"\n')
    assert (table.feature_names, table.y.tolist()) == (["a"], ["p q", "p q", "r", "r"])


def test_a_last_column_that_is_mostly_empty(load):
    content = CLEAN.replace("\n", ",\n").replace("好瓜,", "好瓜,note").replace("是,", "是,ripe", 1)
    table = load(content, "好瓜")
    assert_allclose(table.X, X)
    assert "Left out (text): note" in table.summary


def test_most_rows_may_lack_a_label(load):
    assert load(CLEAN + "0.5,1.5,\n" * 9).y.tolist() == Y


def test_skipped_lines_are_announced(load):
    summary = load("Melons\n" + CLEAN + "Source: the market\n").summary
    assert "(above the data): row 1\nLeft out (a remark): row 7" in summary


@pytest.mark.parametrize("classes", [("NA", "EU"), ("None", "NA"), ("-", "+"), ("None", "null")])
def test_words_for_missing_can_be_classes(load, classes):
    table = load("0.5,NA,{0}\n0.7,2,{0}\n0.2,5,{1}\n0.1,3,{1}\n".format(*classes))
    assert table.y.tolist() == np.repeat(classes, 2).tolist()
    assert np.isnan(table.X[0, 1])


@pytest.mark.parametrize("blank", ["", "?", " ", "? ", "NA", "NaN", "#DIV/0!"])
@pytest.mark.parametrize("header", ["", HEADER])
def test_missing_cells_become_nan(load, header, blank):
    table = load(header + ROWS.replace("0.61", blank))
    assert_allclose(table.X, [[np.nan, 1.25], *X[1:]])
    assert "Missing cells: 1" in table.summary


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "Title\n\n" + CLEAN.replace("3.75", "oops"),
            r"row 6, '含糖率' \(column 2 of 3\).*'oops'",
        ),
        (ROWS.replace("0.61", "oops"), "row 1, column 1 of 3.*'oops'"),
        ("x,y\noops,a\n1.5,a\n2.5,b\n3,b\n", "row 2, 'x'.*'oops'"),
        ('"a\n(cm)",note,y\n1,"two\nlines",p\n3,z,p\noops,z,q\n5,z,q\n', "row 6.*'oops'"),
        (CLEAN + CLEAN, "row 6.*'密度'"),
        (CLEAN.replace("3.75", "3_75"), "row 4.*'3_75'"),
        ('a,b,y\n"1,200",1,p\n"3,400",5,p\n"2,100",2,q\n', "row 2.*'1,200'"),
        ("a;y\n0,5;p\n1.200;p\n0,25;q\n", "row 3.*'1.200'"),
        (CLEAN.replace(".", ","), "header names 3 columns.*Decimal commas"),
        (CLEAN + "From Li, Wang, Zhao, and Sun\n", "Row 6 has 4 cells.*remark"),
        (CLEAN + "0.5,1.", "Row 6 has 2 cells"),
        (CLEAN.replace("0.72", "0,72"), "Row 3 has 4 cells"),
        (ROWS * 200 + "1,2,3,是\n", "Row 801 has 4 cells"),
        (ROWS * 200 + '1,2,"是\n', "quotation mark"),
        (ROWS * 60 + "1,2,是,3\n4,否\n", "Row 241 has 4 cells"),
        ((ROWS * 60 + "\n1,2,是,3,4,否\n").replace(",", " "), "Row 242 has 6 cells"),
        (HEADER, "no rows of numbers"),
        ("\n \n", "empty"),
        ("1\n2\n3\n", "divided into columns"),
        ("[[1, 2, 0],\n[3, 4, 1]]", "not a text table"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_fault_is_named(load, content, message):
    with pytest.raises(TableError, match=message) as caught:
        load(content)
    assert caught.value.label_candidates == []


def test_a_stray_word_far_down_a_long_file(load):
    with pytest.raises(TableError, match="row 300001, column 2 of 3"):
        load("0,5;1,5;a\n0,7;2,5;b\n" * 150_000 + "0,1;oops;a\n")


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    rows=st.lists(
        st.lists(st.integers(-(10**6), 10**6), min_size=2, max_size=2), min_size=4, max_size=12
    ),
    dialect=st.sampled_from([(",", "."), (";", ","), (";", "."), ("\t", "."), (" ", ".")]),
    classes=st.sampled_from([(1, 2), ("a b", "c,d"), (True, False), (-1, 1), (0.5, 1.5)]),
    header=st.booleans(),
)
def test_what_pandas_writes_comes_back(tmp_path_factory, rows, dialect, classes, header):
    frame = pd.DataFrame(np.array(rows) + 0.25, columns=["a", "b"])
    frame["kind"] = [classes[i % 2] for i in range(len(rows))]
    path = tmp_path_factory.getbasetemp() / "round_trip.txt"
    frame.to_csv(path, sep=dialect[0], decimal=dialect[1], header=header, index=False)
    table = load_table(path)
    assert_array_equal(table.X, frame[["a", "b"]])
    assert table.y.tolist() == frame["kind"].tolist()
    assert type(table.y[0].item()) is type(classes[0])


@pytest.mark.parametrize("start", ["", "a,b,kind\n", "\ufeffa,b,kind\r\n"])
def test_a_long_file_whose_labels_change_from_numbers_to_words(load, start):
    """pandas may read it in pieces, and find another type in each."""
    table = load(start + "0.5,1.25,1\n" * 400_000 + "0.75,?,other\n" * 400_000 + "2.5,3.5,1\n")
    assert table.X.shape == (800_001, 2)
    assert np.isnan(table.X).sum() == 400_000
    assert (table.y[[0, 400_000, -1]].tolist(), len(set(table.y))) == (["1", "other", "1"], 2)


@pytest.mark.parametrize("n_before", [2**17, 2**18, 300_001])
def test_a_long_line_is_noticed_wherever_a_piece_starts(load, n_before):
    rows = "0.5,1.25,a\n" * n_before + "0,5,1.25,a\n" + "0.75,2.5,b\n" * 300_000
    with pytest.raises(TableError, match=f"Row {n_before + 1} has 4 cells"):
        load(rows)


@pytest.mark.parametrize("n_rows", [20, 2000])  # read line by line, and by pandas
def test_numbers_are_read_to_their_last_digit(load, n_rows):
    random = np.random.RandomState(0)
    exact = random.randn(n_rows, 2) * 10.0 ** random.randint(-30, 30, (n_rows, 2))
    rows = "".join(f"{a},{b},{i % 2}\n" for i, (a, b) in enumerate(exact.tolist()))
    assert_array_equal(load(rows).X, exact)
