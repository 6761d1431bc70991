"""What the book's Python says to the things that people type."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fisher_helpers.publishing.book.marker import MOST_PRINTED, respond


def boxes(number, *typed):
    return json.loads(respond(json.dumps({"task": "boxes", "number": number, "typed": typed})))


def code(text):
    request = {"task": "code", "number": "C.3", "name": "probability", "given": "", "typed": [text]}
    return json.loads(respond(json.dumps(request)))


@pytest.mark.parametrize(
    ("number", "typed"),
    [
        ("5.5", ["4", "Phi(−2)"]),
        ("5.5", ["sqrt(50 × 0.32)", "2.28%"]),
        ("5.5", ["４", "0,0228"]),
        ("5.1", ["1", "2", "1 - ln(3)/10"]),
        ("5.1", ["1", "2", "1-ln3/10"]),
        ("5.5", ["√16", "1-Φ(2)"]),
        ("5.4", ["1/2", "1", "2", "1/(1+e^-2)"]),
        ("1.1", ["50", "1250", "10 * 5^10"]),
        ("6.1", ["c", '"A"', "B"]),
        ("2.1", ["answer = [[8, 12], [12, 24]]", "", "", ""]),
    ],
)
def test_ways_to_type_a_right_answer(number, typed):
    assert boxes(number, *typed)["state"] == "right"


@pytest.mark.parametrize(
    ("text", "advice"),
    [("1,250", "no commas"), ("50×5²", "5^2"), ("many", "Type a number"), ("1/0", "Type a number")],
)
def test_a_box_that_cannot_be_read_is_named_and_not_called_wrong(text, advice):
    reply = boxes("1.1", "50", text, "97656250")
    assert reply["state"] == "waiting"
    assert "Entry 2" in reply["message"]
    assert advice in reply["message"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text("0123456789.,-+/()[] eanswr=xit'", max_size=8))
def test_any_text_in_a_box_gets_one_line(text):
    assert len(boxes("4.1", text, "")["message"].splitlines()) == 1
    assert boxes("4.1", text, "7")["state"] != "right"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = 1\n1 / 0", "Line 2 stopped with ZeroDivisionError"),
        ("import no_such_package", "This page has only NumPy."),
        ("def chance(t):\n    return t", "must define probability"),
        ("def probability(t):\nreturn t", "cannot read line 2: expected an indented block"),
        ("def probability(t):\n    return exp(t)", "is not defined. Did you mean np.exp?"),
        ("def probability(t):\n    return odds(t)", "does not know the lesson's cells"),
        ("def probability(t)：\n    return t", "the English keyboard"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_an_error_is_one_line(text, message):
    (line,) = code(text)["message"].splitlines()
    assert message in line


def test_one_check_leaves_no_names_for_the_next():
    assert code("def probability(t):\n    return 1 / (1 + np.exp(-t))")["state"] == "right"
    assert code("")["state"] == "wrong"


def test_only_the_start_of_a_long_printout_is_kept():
    assert len(code("for i in range(100_000): print(i)")["printed"]) == MOST_PRINTED
