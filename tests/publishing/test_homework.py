"""The homework and mark commands, as a teacher runs them."""

import csv
import io
import json
import re
import subprocess
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from openpyxl import Workbook

from fisher_helpers import practice, practice_kinds
from fisher_helpers.exercises.problems import KINDS
from fisher_helpers.publishing.cli import main
from fisher_helpers.publishing.entries import read_entry
from fisher_helpers.publishing.homework.key import read_key
from fisher_helpers.publishing.homework.scoring import percent

CLASS = [["007", "Student A"], ["008", "学生乙"], ["s9", "Student C"]]
LATE = ["010", "Student D"]
FOLDER, KEY = Path("hw"), Path("hw/key/key.json")


@pytest.fixture(autouse=True)
def seeded_in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("secrets.token_hex", lambda n: "ab" * n)


@pytest.fixture
def right():
    """Sets the homework, and gives the rows of the right answers."""
    homework()
    return load("hw/key/answers.csv")


def save(path, rows, separator=",", encoding="utf-8"):
    with open(path, "w", newline="", encoding=encoding) as stream:
        csv.writer(stream, delimiter=separator).writerows(rows)
    return str(path)


def save_workbook(rows):
    book = Workbook()
    book.active.append(["Notes for the marker"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save("book.xlsx")
    return "book.xlsx"


def load(path, separator=","):
    return list(csv.reader(io.StringIO(Path(path).read_text("utf-8-sig")), delimiter=separator))


def homework(students=CLASS, *options):
    main(["homework", save("roster.csv", [["id", "name"], *students]), "hw", *options])


def mark(rows):
    main(["mark", "hw", save("given.csv", rows)])
    return marks()


def marks(separator=","):
    headings, *rows = load("hw/marks.csv", separator)
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def percents():
    return [row["percent"] for row in marks().values()]


def page(name):
    return BeautifulSoup((FOLDER / f"{name}.html").read_text("utf-8"), "html.parser")


def snapshot():
    return {path: path.read_bytes() for path in FOLDER.rglob("*") if path.is_file()}


def refusal(action, *arguments):
    before = snapshot()
    with pytest.raises(SystemExit) as stop:
        action(*arguments)
    assert snapshot() == before
    assert "\n" not in stop.value.code
    return stop.value.code


def test_a_sheet_has_a_box_for_each_column_and_gives_nothing_away():
    homework(CLASS, "--kinds", *practice_kinds)
    key, sheet = read_key(FOLDER), page("sheets/007")
    headings, *rows = load("hw/answers.csv")
    assert ["id", *(box.text for box in sheet.select(".box"))] == headings
    assert [[cell for cell in row if cell] for row in rows] == [["007"], ["008"], ["s9"]]
    assert not re.search("学生乙|Student C|Solution|Answer:|http|<script", str(sheet))
    assert len(page("sheets/all").select("article")) == 3
    mark(load("hw/key/answers.csv"))
    assert percents() == ["100"] * 3
    seeds = [str(q.seed) for student in key.students.values() for q in student.questions]
    for path, content in snapshot().items():
        assert path == KEY or not re.search("|".join([key.secret, *seeds]), content.decode())
    for name in ("sheets/007", "key/solutions/007"):
        assert not re.search(r"[$\\]", page(name).body.text)


def test_the_numbers_come_from_the_secret(right, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda n: "cd" * n)
    main(["homework", "roster.csv", "other"])
    assert load("other/key/answers.csv") != right
    for question in read_key(FOLDER).students["007"].questions:
        assert practice(question.kind, question.seed).answer == question.answer


def test_a_large_class_shares_no_problem_and_sees_progress(capsys):
    homework([[f"s{i}", ""] for i in range(150)], "--kinds", "eigenvalues")
    assert len({s.questions[0].statement for s in read_key(FOLDER).students.values()}) == 150
    assert "100 of 150" in capsys.readouterr().out


def test_a_kind_that_runs_out_is_named(monkeypatch, capsys):
    dealing = "fisher_helpers.publishing.homework.dealing"
    monkeypatch.setattr(f"{dealing}.practice", lambda kind, seed: practice(kind, 1))
    homework(CLASS, "--kinds", "mean")
    assert "The kind mean has too few problems" in capsys.readouterr().out


def test_every_slip_is_named_in_the_gradebook_and_the_feedback():
    homework(CLASS[:1], "--kinds", "scatter,criterion")
    headings = load("hw/answers.csv")[0]
    first, second = read_key(FOLDER).students["007"].questions
    for one, two in zip(first.slips, second.slips, strict=True):
        row = mark([headings, ["007", *one.answer, *two.answer]])["007"]
        assert row["slips"] == f"q1 {one.name}, q2 {two.name}"
        comments = page("feedback/007").select(".comment")
        assert [comment.text for comment in comments] == [one.message, two.message]


def test_the_numbers_of_a_question_share_its_point(right):
    right[1][1], right[2][5], right[3][1:5] = "", "1e300", ["1e-320"] * 4
    assert mark(right)["007"]["q1_scatter"] == "0.75"
    assert percents()[:2] == ["93.8", "75"]
    assert "学生乙" not in str(page("feedback/007"))


def test_bad_rows_are_named_and_stop_no_one_else(right, capsys):
    homework([*CLASS, LATE, ["011", "Student E"], ["012", "Student F"]])
    headings, a, b, c, _, e, f = load("hw/key/answers.csv")
    a[5] = "9" * 200_000
    mark([headings, a, b, [*b[:-1], "0"], c, c, ["nobody", *c[1:]], [*e, "5"], f])
    assert percents() == ["75", "", "100", "0", "", "100"]
    said = capsys.readouterr().out
    for start in [
        '007 (Student A): q2_J_F is "999',
        "008 (学生乙): The id is repeated, in rows 3, 4. They differ",
        "s9 (Student C): The id is repeated",
        "010 (Student D): No answers",
        "011 (Student E): Row 8 has more cells",
        "Its id nobody is not in the class",
    ]:
        assert start in said
    assert len(said) < 2000
    assert "Solution" not in page("feedback/010").text


@pytest.mark.parametrize(
    ("separator", "encoding"),
    [(",", "utf-8-sig"), (";", "gbk"), ("\t", "utf-16"), (",", "gbk")],
)
def test_files_as_people_save_them(separator, encoding):
    roster = [["Class list"], ["姓名", "Email", "Student ID"], *([n, "x", i] for i, n in CLASS)]
    main(["homework", save("roster.csv", roster, separator, encoding), "hw"])
    headings, *rows = load("hw/key/answers.csv")
    form = [["ID", "Timestamp", *(f"Your {h.upper()}, please" for h in reversed(headings))]]
    for n, row in enumerate(rows, 1):
        form.append([n, "2026/1/2 10:00", *(cell.replace(".", ",") for cell in reversed(row))])
    main(["mark", "hw", save("form.csv", form, separator, encoding)])
    assert percents() == ["100"] * 3
    assert marks()["008"]["name"] == "学生乙"


def test_what_excel_changed_is_reported(right, capsys):
    rows = [right[0], *([int(row[0]), *map(float, row[1:])] for row in right[1:3])]
    rows[1][5] = date(2026, 1, 2)
    main(["mark", "hw", save_workbook(rows)])
    assert percents() == ["75", "100", "0"]
    assert re.search(r"007 \(Student A\): The id 7 .* q2_J_F .* date", capsys.readouterr().out)


def test_an_id_that_could_be_two_students_is_not_guessed(capsys):
    homework([["007", ""], ["07", ""], ["x", ""]])
    rows = load("hw/key/answers.csv")
    rows[1][0] = "7"
    mark(rows)
    assert percents() == ["0", "100", "100"]
    assert "Its id 7 could be 007 or 07." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "-3 / 4": -0.75,
        "− 2": -2,
        "－１．５": -1.5,
        "0,125": 0.125,
        "12,5 %": 0.125,
        ".5": 0.5,
    }.items(),
)
def test_numbers_as_people_type_them(text, value):
    assert read_entry(text).value == value


@pytest.mark.parametrize(
    "text",
    ["1,234", "1/0", "1e999", "9**9**9", "nan", "inf", "1 1/2", "1½", "2²", "1_0", "=1+1", "1,2,3"],
)
def test_a_doubtful_number_is_not_guessed(text):
    entry = read_entry(text)
    assert entry.value is None
    assert entry.fault


@pytest.mark.parametrize("text", ["2-Jan", "Jan-02", "01/02", "1/2/2026", "1月2日", "02.01.2026"])
def test_a_date_is_called_one(text):
    assert "date" in read_entry(text).fault


def test_ids_and_names_stay_text():
    ids = ["../up", "a/b", "a_b", "CON", "nul.txt", "all", "ab", "AB", "..", "=1+1", "-5", "<i>"]
    homework([[student_id, "=<script>alert(1)</script>;@x"] for student_id in ids])
    files = [path.stem.lower() for path in (FOLDER / "sheets").iterdir()]
    assert len(set(files)) == len(ids) + 1
    assert all(re.fullmatch(r"[\w-]+", file) and file not in ("con", "nul") for file in files)
    rows = load("hw/key/answers.csv")
    rows[1][5] = "<script>"
    mark(rows)
    assert percents() == ["75"] + ["100"] * (len(ids) - 1)
    assert not any(b"<script" in path.read_bytes() for path in FOLDER.rglob("*.html"))
    assert not any(re.search("(^|;)[-=+@]", cell) for row in load("hw/marks.csv") for cell in row)


def test_running_again_changes_nothing(right):
    mark(right)
    before = snapshot()
    homework(CLASS[::-1])
    mark(right)
    assert snapshot() == before


def test_a_changed_roster_keeps_every_problem(right, capsys):
    homework([["7", "Student A"], ["008", "Student B"], LATE])
    assert load("hw/key/answers.csv")[:-1] == right
    said = capsys.readouterr().out
    for words in ["id 7 was taken", "now named Student B", "s9 (Student C) is not", "Added 010"]:
        assert words in said


def test_other_kinds_need_another_folder(right):
    assert "new folder" in refusal(homework, CLASS, "--kinds", "mean")
    assert "The kinds are" in refusal(homework, CLASS, "--kinds", "nonsense")


def test_a_change_to_the_package_changes_no_sheet_or_mark(right, monkeypatch):
    before = snapshot()
    monkeypatch.setitem(KINDS, "scatter", KINDS["mean"])
    homework()
    assert snapshot() == before
    mark(right)
    assert percents() == ["100"] * 3
    assert "new folder" in refusal(homework, [*CLASS, LATE])


@pytest.mark.parametrize("fault", ["damaged", "newer", "missing", "altered"])
def test_a_bad_key_loses_nothing(right, fault):
    text = KEY.read_text()
    KEY.unlink()
    if fault != "missing":
        altered, newer = text.replace('"answer": [', '"answer": [1', 1), json.dumps({"format": 2})
        KEY.write_text({"damaged": text[:99], "newer": newer, "altered": altered}[fault])
    assert fault.replace("altered", "damaged") in refusal(homework)
    assert fault.replace("altered", "damaged") in refusal(mark, right)


def test_typed_answers_and_an_edited_sheet_survive_a_late_student(right):
    right[1][1] = "1/2"
    typed = Path(save("hw/answers.csv", right, ";", "utf-16")).read_bytes()
    (FOLDER / "sheets/007.html").write_text("mine")
    homework([*CLASS, LATE])
    assert load("hw/answers.csv", ";") == [*right, ["010"] + [""] * 10]
    assert (FOLDER / "key/earlier/answers-1.csv").read_bytes() == typed
    assert page("sheets/007").text == "mine"


def test_edited_marks_survive_and_the_others_are_updated(right, capsys):
    mark([right[0], *([*row[:-1], ""] for row in right[1:])])
    rows = [[*(cell.replace(".", ",") for cell in row), "好"] for row in load("hw/marks.csv")]
    rows[1][-2], rows[2][0], rows[3][-3] = "95", "8", "Handed in late"
    save("hw/marks.csv", rows, ";", "gbk")
    homework([*CLASS, LATE])
    for _ in range(2):
        main(["mark", "hw", "hw/key/answers.csv"])
        found = marks(";")
        assert [row["percent"] for row in found.values()] == ["95", "100", "100", "100"]
        assert [row["好"] for row in found.values()] == ["好", "好", "好", ""]
        assert found["s9"]["notes"] == "Handed in late"
        assert "007 (Student A): Your edited marks stand." in capsys.readouterr().out


def test_late_answers_can_come_in_a_file_of_their_own(right):
    main(["mark", "hw", "hw/answers.csv"])
    assert percents() == ["0"] * 3
    mark(right[:3])
    mark([right[0], right[3]])
    assert all("100%" in page(f"feedback/{student_id}").h1.text for student_id, _ in CLASS)
    assert percents() == ["100"] * 3


def test_marks_that_change_are_named_and_the_earlier_ones_kept(right, capsys):
    mark(right)
    earlier = Path("hw/marks.csv").read_bytes()
    one_right = [right[1][0], right[1][1], *[""] * (len(right[0]) - 2)]
    now = mark([right[0], one_right, *right[2:]])["007"]["percent"]
    (line,) = [line for line in capsys.readouterr().out.splitlines() if "before" in line]
    assert "Student A" in line
    assert line.endswith(f"gave 100 percent before, and gives {now} now.")
    assert Path("hw/key/earlier/marks-1.csv").read_bytes() == earlier


def test_a_half_is_rounded_up():
    assert percent([SimpleNamespace(score=score) for score in (0.25, 0, 0, 0)]) == "6.3"


def test_git_leaves_the_key_out(right):
    subprocess.run(["git", "init", "-q"], check=True)
    added = subprocess.check_output(["git", "add", "--dry-run", "."], text=True)
    assert "hw/sheets" in added
    assert "hw/key" not in added


def test_deleting_an_edited_row_has_it_marked_afresh(right):
    mark(right)
    rows = load("hw/marks.csv")
    rows[1][-1] = "95"
    save("hw/marks.csv", rows)
    assert mark(right)["007"]["percent"] == "95"
    save("hw/marks.csv", [rows[0], *rows[2:]])
    assert mark(right)["007"]["percent"] == "100"


def test_a_gradebook_that_is_no_longer_a_table_is_kept(right):
    (FOLDER / "marks.csv").write_text("mine")
    main(["mark", "hw", "hw/key/answers.csv"])
    assert (FOLDER / "marks.csv").read_text() == "mine"
    assert len(load("hw/marks-new-1.csv")) == 4


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"id,name\n", "no students"),
        (b"who\nx\n", "no column id"),
        (b"id\n1\n1\n", "Row 3 of roster.csv repeats the id 1"),
        (b"id,name\n,Student A\n", "has no id"),
        (b"id\n2.02601E+11\n", "rounded"),
        (b'id,name\n1,"Student A\n2,Student B\n', "row 2 is not closed"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_a_bad_roster_gets_one_line(content, words):
    Path("roster.csv").write_bytes(content)
    assert words in refusal(main, ["homework", "roster.csv", "hw"])


def test_a_bad_answers_file_gets_one_line(right):
    assert "no column q4_bayes" in refusal(mark, [row[:-1] for row in right])
    assert "no id from this class" in refusal(mark, [right[0], ["nobody", *right[1][1:]]])
    assert "absent.csv" in refusal(main, ["mark", "hw", "absent.csv"])


def test_a_stopped_run_can_be_finished(monkeypatch):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("fisher_helpers.publishing.homework.folder.update_files", press_ctrl_c)
        with pytest.raises(SystemExit, match="stopped"):
            homework()
    key = KEY.read_bytes()
    homework()
    assert KEY.read_bytes() == key
    assert page("sheets/007").select(".box")
