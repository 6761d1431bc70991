"""Excel workbooks."""

from datetime import date

import numpy as np
import openpyxl
import pytest
from numpy.testing import assert_array_equal

from fisher_helpers.loading import TableError, excel, load_table

HEADER = ["day", "height", "girth", "kind"]
DAY = date(2024, 5, 1)
ROWS = [[DAY, 1.5, 7, 1], [DAY, "2.5", None, 1], [DAY, 4.5, 3, 2], [DAY, 0.5, 9, 2]]
X = [[1.5, 7], [2.5, np.nan], [4.5, 3], [0.5, 9]]


@pytest.fixture
def save(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook(write_only=True)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "trees.xlsx")
        return tmp_path / "trees.xlsx"

    return save


@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, *ROWS],
        ROWS,
        [["Trees"], [], HEADER, *ROWS[:2], [], *ROWS[2:], ["Total", 9, 19, 6]],
        [[], *([None, None, *row] for row in [HEADER, *ROWS])],
        [[], [], [], *([None, *row] for row in ROWS)],
    ],
    ids=["clean", "no header", "title and total", "margins", "margins and no header"],
)
def test_layouts(save, rows):
    table = load_table(save(trees=rows))
    assert_array_equal(table.X, X)
    assert (table.y.tolist(), table.y.dtype) == ([1, 1, 2, 2], "int64")


def test_a_cover_sheet_is_passed_over_and_named(save):
    table = load_table(save(about=[["Measured in May"]], trees=[HEADER, *ROWS]))
    assert table.feature_names == ["height", "girth"]
    assert "(only sheet trees was read): about" in table.summary


def test_a_second_sheet_with_any_number_needs_a_choice(save):
    with pytest.raises(TableError, match="sheets few, trees with sheet="):
        load_table(save(few=ROWS[:3], trees=[HEADER, *ROWS]))


def test_a_long_codebook_is_passed_over(save):
    codebook = [[f"term {i}", "its meaning"] for i in range(30)]
    assert_array_equal(load_table(save(codebook=codebook, trees=[HEADER, *ROWS])).X, X)


@pytest.mark.parametrize("sheet", ["june", 1, -1])
def test_two_tables_need_a_choice(save, sheet):
    path = save(may=ROWS[::-1], june=ROWS)
    with pytest.raises(TableError, match="sheets may, june with sheet="):
        load_table(path)
    with pytest.raises(TableError, match="sheets may, june with sheet="):
        load_table(path, sheet="july")
    assert_array_equal(load_table(path, sheet=sheet).X, X)


def test_remarks_are_not_taken_for_the_label(save):
    rows = [
        [*row, note] for row, note in zip(ROWS * 2, ["wet", "dry"] * 2 + [None] * 4, strict=True)
    ]
    path = save(trees=[[*HEADER, "notes"], *rows])
    with pytest.raises(TableError, match="empty in 4 of 8 rows") as caught:
        load_table(path)
    assert "kind" in caught.value.label_candidates
    assert_array_equal(load_table(path, drop="notes").X, X * 2)


@pytest.mark.parametrize("place", [2, 4])
def test_an_empty_column_is_left_out_and_named(save, place):
    rows = [
        [*row[:place], "spare" if row is HEADER else None, *row[place:]] for row in [HEADER, *ROWS]
    ]
    table = load_table(save(trees=rows))
    assert_array_equal(table.X, X)
    assert "Left out (empty): spare" in table.summary


def test_a_far_cell_that_is_only_formatted(tmp_path):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.active["XFD1048576"].number_format = "0.00"
    book.save(tmp_path / "far.xlsx")
    assert_array_equal(load_table(tmp_path / "far.xlsx").X, X)


def test_errors_use_the_sheets_row_numbers(save):
    with pytest.raises(TableError, match="row 8, 'height'.*'tall'"):
        load_table(save(trees=[[], [], HEADER, *ROWS, [DAY, "tall", 1, 2]]))


def test_an_empty_sheet(save):
    with pytest.raises(TableError, match="no rows of numbers"):
        load_table(save(trees=[]))


def test_the_limit_counts_the_unpacked_size(save, monkeypatch):
    path = save(trees=ROWS * 50)
    monkeypatch.setattr(excel, "MAX_BYTES", path.stat().st_size + 1)
    with pytest.raises(TableError, match="when unpacked"):
        load_table(path)


def test_a_stray_cell_in_the_far_corner_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = 1, 2
    book.save(tmp_path / "stray.xlsx")
    with pytest.raises(TableError, match="reaches cell XFD1048576"):
        load_table(tmp_path / "stray.xlsx")
