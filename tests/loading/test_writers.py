"""What each format's documentation says that programs write. docs/data-formats.md lists it."""

import zipfile

import numpy as np
import openpyxl
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.io import savemat

from fisher_helpers.loading import TableError, load_table

X = np.array([[0.5, 7], [1.5, 3], [2.5, 9], [3.5, 4]])
Y = ["p", "p", "q", "q"]
CSV = "a,b,y\n0.5,7,p\n1.5,3,p\n2.5,9,q\n3.5,4,q\n"
NAMES = "@relation r\n@attribute a numeric\n@attribute b integer\n@attribute y {p,q}\n"
ARFF = NAMES + CSV.replace("a,b,y", "@data")
R_CSV = '"","a","b","y"\n"1",5e-01,7,"p"\n"2",1.5,3,"p"\n"3",2.5,9,"q"\n"4",3.5,4,"q"\n'


def load(folder, name, text, saved_as="utf-8"):
    (folder / name).write_bytes(text.encode(saved_as))
    return load_table(folder / name)


TEXTS = {
    "no final line break.csv": (CSV.replace("\n", "\r\n").strip(), "q"),
    "quoted comma.csv": (CSV.replace("q", '"q, r"'), "q, r"),
    "quoted line break.csv": (CSV.replace("q", '"q\r\nr"'), "q r"),
    "doubled quote.csv": (CSV.replace("q", '"q ""r"""'), 'q "r"'),
    "final backslash.csv": (CSV.replace("q", '"q\\"'), "q\\"),
    "write.csv": (R_CSV, "q"),
    "write.csv2": (R_CSV.replace(",", ";").replace(".", ","), "q"),
    "write.table with tabs.txt": (R_CSV[3:].replace(",", "\t"), "q"),
    "scientific.csv": (CSV.replace("0.5", "5.00E-01"), "q"),
    "indented.arff": (
        "  " + ARFF.upper().replace("\n", "\n  ").replace("P", "p").replace("Q", "q"),
        "q",
    ),
    "comments.arff": (ARFF.replace("p\n", "p % it's, {odd}\n  % alone\n"), "q"),
    "tabs.arff": (NAMES + CSV.replace("a,b,y", "@data").replace(",", "\t "), "q"),
    "spaces.arff": (ARFF.replace(",q\n", ",  'q r' \n"), "q r"),
    "escapes.arff": (ARFF.replace(",q\n", ",'q\\'s 5\\%'\n"), "q's 5%"),
    "mixed quotes.arff": (ARFF.replace(",q\n", ",'\"q\", {5%}'\n"), '"q", {5%}'),
    "double quotes.arff": (ARFF.replace(",q\n", ",\"'q' r\"\n"), "'q' r"),
}


@pytest.mark.parametrize("name", TEXTS)
def test_text(tmp_path, name):
    text, second = TEXTS[name]
    table = load(tmp_path, name, text)
    assert_array_equal(table.X, X)
    assert table.y.tolist() == ["p", "p", second, second]
    assert [name.lower() for name in table.feature_names] == ["a", "b"]
    assert_array_equal(table.read_new(tmp_path / name), X)


def test_excels_unicode_text(tmp_path):
    text = CSV.replace(",", "\t").replace("\n", "\r\n")
    assert_array_equal(load(tmp_path, "t.txt", text, "utf-16").X, X)


def test_arff_dates_and_gaps(tmp_path):
    rows = "".join(f'"2024-05-01 10:00:00",{line}\n' for line in CSV.split()[1:])
    names = NAMES.replace("r\n", 'r\n@attribute day date "yyyy-MM-dd HH:mm:ss"\n', 1)
    table = load(tmp_path, "t.arff", names + "@data\n" + rows.replace("0.5", "?"))
    assert_array_equal(table.X, [[np.nan, 7], *X[1:]])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.txt", R_CSV[3:].replace(",", " ").replace("q", 'q \\"r\\"'), r'row 4.*not \\"'),
        ("t.csv", R_CSV[3:], "header names 3 columns.*write.csv"),
        ("t.csv", CSV.replace("0.5", "50%"), "'50%' where a number"),
        ("t.csv", CSV.replace("0.5", "(0.5)"), r"'\(0.5\)' where a number"),
        ("t.csv", CSV.replace("q", "q" * 140_000), "row 4 a cell is too long"),
        ("t.arff", NAMES + "@data\n{0 0.5, 2 p}\n{1 3, 2 q}\n", "sparse"),
        ("t.arff", ARFF.replace("q\n", "q, {2}\n"), "weights"),
        (
            "t.arff",
            ARFF.replace("a numeric", "a relational\n@attribute c real\n@end a"),
            "relational",
        ),
    ],
    ids=[
        "escaped quote",
        "row names",
        "percent",
        "brackets",
        "long",
        "sparse",
        "weights",
        "relational",
    ],
)
def test_a_refusal_names_the_cause(tmp_path, name, text, cause):
    with pytest.raises(TableError, match=cause):
        load(tmp_path, name, text)


def workbook_with(folder, cell):
    """The table, with this XML in place of the cell A2."""
    book = openpyxl.Workbook()
    for row in [["a", "b", "y"], *([*x, y] for x, y in zip(X.tolist(), Y, strict=True))]:
        book.active.append(row)
    book.save(folder / "plain.xlsx")
    with (
        zipfile.ZipFile(folder / "plain.xlsx") as old,
        zipfile.ZipFile(folder / "t.xlsx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(
                name, old.read(name).decode().replace('<c r="A2" t="n"><v>0.5</v></c>', cell)
            )
    return load_table(folder / "t.xlsx")


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ('<c r="A2"><f>B2/28</f><v>0.25</v></c>', 0.25),
        ('<c r="A2" t="str"><f>"0.25"</f><v>0.25</v></c>', 0.25),
        ('<c r="A2" t="str"><f>""</f><v></v></c>', np.nan),
        ('<c r="A2" t="inlineStr"><is><r><t>0.</t></r><r><t>25</t></r></is></c>', 0.25),
        ('<c r="A2" t="b"><v>1</v></c>', 1),
        ("<c><v>2.5E-1</v></c>", 0.25),
        *(
            (f'<c r="A2" t="e"><v>{error}</v></c>', np.nan)
            for error in ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A"]
        ),
    ],
)
def test_each_type_of_cell(tmp_path, cell, value):
    table = workbook_with(tmp_path, cell)
    assert_array_equal(table.X, [[value, 7], *X[1:]])
    assert "formulas" not in table.summary


@pytest.mark.parametrize("result", ["", "<v/>", "<v></v>"])
def test_a_formula_that_was_never_worked_out(tmp_path, result):
    table = workbook_with(tmp_path, f'<c r="A2"><f>B2/28</f>{result}</c>')
    assert "formulas have no result" in table.summary


@pytest.mark.parametrize("options", [{"format": "4"}, {}, {"do_compression": True}])
@pytest.mark.parametrize("dtype", ["f8", "f4", "i2", "u1"])
def test_matlab_versions_and_number_types(tmp_path, options, dtype):
    labels = np.array(["p  ", "p  ", "q r", "q r"])  # a char matrix is padded with spaces
    savemat(tmp_path / "t.mat", {"X": (2 * X).astype(dtype), "y": labels}, **options)
    table = load_table(tmp_path / "t.mat")
    assert_allclose(table.X, 2 * X)
    assert table.y.tolist() == ["p", "p", "q r", "q r"]


@pytest.mark.parametrize(
    ("array", "cause"), [(X + 1j, "complex"), (np.ones((4, 2, 2)), "4 x 2 x 2")]
)
def test_matlab_arrays_that_are_no_table(tmp_path, array, cause):
    savemat(tmp_path / "t.mat", {"X": array, "y": [1, 1, 2, 2]})
    with pytest.raises(TableError, match=cause):
        load_table(tmp_path / "t.mat")
