"""Wrong answers are refused with a reason, and no answer makes `check` raise."""

import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fisher_helpers as fh
from fisher_helpers.exercises import EXERCISES, check
from fisher_helpers.exercises.exercise import Calculation

BY_HAND = [number for number, item in EXERCISES.items() if isinstance(item, Calculation)]
SLIPS = [(number, slip) for number, item in EXERCISES.items() for slip in item.slips]
NOTEBOOK_MEAN = np.zeros(2)
seeded = settings(derandomize=True, max_examples=400, deadline=None, database=None)


def predictor(scatter=lambda D: D.T @ D, divisor=lambda N: N - 2, above=np.greater, labels=(1, 2)):
    def predict(X1, X2, X):
        m1, m2 = X1.mean(axis=0), X2.mean(axis=0)
        w = np.linalg.inv(scatter(X1 - m1) + scatter(X2 - m2)) @ (m1 - m2)
        y0 = (m1 + m2) @ w / 2 - np.log(len(X1) / len(X2)) / divisor(len(X1) + len(X2))
        return np.where(above(X @ w, y0), *labels)

    return predict


def searcher(angles):
    def best_angle(X1, X2):
        S_b, S_w = fh.between_scatter(X1.mean(0), X2.mean(0)), fh.within_scatter(X1, X2)
        return max(angles, key=lambda a: fh.fisher_criterion(turned(np.eye(2), a), S_b, S_w))

    return best_angle


def turned(X, degrees, pi=np.pi):
    return X @ [np.cos(degrees * pi / 180), np.sin(degrees * pi / 180)]


def undecided(X, w, y0):
    return [1 if y > y0 else 2 if y < y0 else None for y in X @ w]


def centre_in_place(X1, X2):
    X1 -= X1.mean(axis=0)
    return fh.within_scatter(X1, X2)


@pytest.mark.parametrize(("number", "slip"), SLIPS, ids=[f"{n}-{s.name}" for n, s in SLIPS])
def test_each_slip_is_recognised_and_told_in_sentences(number, slip):
    verdict = check(number, slip.answer)
    assert (verdict.state, verdict.slip, verdict.message) == ("wrong", slip.name, slip.message)
    assert slip.message.endswith(".")
    assert [other.name for other in EXERCISES[number].slips].count(slip.name) == 1


@pytest.mark.parametrize(
    ("number", "answer"),
    [
        ("4.1", [[1], [2]]),
        ("4.1", np.linalg.solve([[2, 1], [1, 3]], [4, 7])),
        ("5.1", [1, 2, 0.89]),
        ("5.1", (1, 2.0, 0.8901)),
        ("3.1", [Fraction(1, 14), Decimal("0.25"), 0.0185]),
        ("6.1", ["c", "a ", "B"]),
        ("1.3", lambda X, degrees: turned(X, degrees, 3.14159)),
        ("1.3", lambda X, degrees: turned(X, degrees, 3.1416)),
        ("3.3", searcher(range(180))),
        ("5.3", predictor()),
    ],
)
def test_right_answers_in_other_forms(number, answer):
    assert check(number, answer)


@pytest.mark.parametrize(
    ("number", "answer", "slip"),
    [
        ("1.2", [4, 5, 12], "lost-sign"),
        ("4.1", [3.8, 3.6], "inverse-signs"),
        ("4.1", [0.2, 3.4], "inverse-swap"),
        ("5.1", [1, 2, 0.900], "over-n-minus-one"),
        ("9.2", [0.76, 7.6, 76], "tenfold"),
        ("2.3", fh.within_scatter, "uses-helper"),
        ("2.3", lambda X1, X2: fh.scatter_matrix(X1) + fh.scatter_matrix(X2), "uses-helper"),
        ("2.3", centre_in_place, "changes-input"),
        ("3.3", searcher(range(179)), "last-angle"),
        ("3.3", searcher(range(1, 180)), "first-angle"),
        ("5.2", undecided, "tie"),
        ("5.2", lambda X, w, y0: np.where(X @ w >= y0, 1, 2), "tie"),
        ("5.3", predictor(above=np.greater_equal), "tie"),
        ("5.3", predictor(divisor=lambda N: 1), "no-divisor"),
        ("5.3", predictor(divisor=lambda N: N - 1), "over-n-minus-one"),
        ("5.3", predictor(scatter=lambda D: np.cov(D.T)), "covariance"),
        ("5.3", predictor(labels=(2, 1)), "swapped"),
    ],
)
def test_slips_as_learners_write_them(number, answer, slip):
    verdict = check(number, answer)
    assert (verdict.state, verdict.slip) == ("wrong", slip)


@pytest.mark.parametrize(
    ("number", "answer", "expected"),
    [
        ("7.1", [18, 361, 4], "Entry 2 is wrong, counting from 1. The hint"),
        ("1.1", [50, 1255, 97_100_000], "Entries 2 and 3 are wrong"),
        ("1.1", [50, 10 * 5 ^ 3, 10 * 5 ^ 10], "**"),
        ("0.1", [100.4, 50, 2], "Entry 1"),
        ("5.1", [1, 2, 0.895], "Entry 3"),
        ("5.1", [1, 2, 1 - 1 / 9], "Entry 3"),
        ("2.1", [[8, 12], [12, 23]], "row 2, column 2 is wrong, counting from 1. The hint"),
        ("2.1", [[8, 1], [12, 23]], "in row 1, column 2 and row 2, column 2 are wrong"),
        ("C.3", eval("lambda t: exp(t)"), "not defined. Did you mean np.exp?\nIn that test, t was"),
        ("0.3", [-2, -1, 5], "every sign"),
        ("4.1", [3, 6], "3 times"),
        ("0.3", "two", "3 entries"),
        ("0.3", [[1], 2], "3 entries"),
        ("0.3", [2 + 1j, 1, -5], "3 entries"),
        ("3.1", [0.071, 0.25, 0.019], "three significant figures"),
        ("0.2", lambda X, y, k: X[y == k] - NOTEBOOK_MEAN, "uses NOTEBOOK_MEAN from outside"),
        ("5.2", lambda X, w, y0: 1 if X @ w > y0 else 2, "np.where"),
        ("3.2", lambda y1, y2: y1 ^ 2, "**"),
        ("9.3", lambda d, N: d / (N ^ 2), "**"),
        ("8.2", lambda labels: 7, "labels was an array"),
        ("2.3", np.eye(2), "the function itself"),
        ("2.3", lambda X1, X2: None, "return"),
        ("2.3", lambda X1, X2: X1 + X2, "ValueError"),
        ("2.3", lambda X1, X2: sys.exit(), "SystemExit"),
        ("9.1", lambda table: table, "2 results"),
    ],
)
def test_other_wrong_answers_get_a_pointer(number, answer, expected):
    verdict = check(number, answer)
    assert verdict.state == "wrong"
    assert expected in verdict.message


def spoilt(right, place, size, sign):
    """The right answer with one entry changed by more than the rules allow."""
    if isinstance(right, tuple):
        return (*right[:-1], spoilt(right[-1], place, size, sign))
    answer = np.array(right)
    if answer.dtype.kind == "U":
        answer.flat[place % answer.size] = "Z"
        return answer
    answer = answer.astype(float)
    entry = answer.flat[place % answer.size]
    least = 0.001 if answer.size > 1 and entry == round(entry) else 0.011 * np.abs(answer).max()
    answer.flat[place % answer.size] += sign * size * (least or 1)
    return answer


@seeded
@given(st.sampled_from(list(EXERCISES)), st.integers(0, 500), st.floats(1, 1e4), st.booleans())
def test_no_wrong_answer_is_marked_right(number, place, size, up):
    right, change = EXERCISES[number].right, (place, size, 1 if up else -1)
    if number in BY_HAND:
        verdict = check(number, spoilt(right, *change))
    else:
        verdict = check(number, lambda *arguments: spoilt(right(*arguments), *change))
    assert verdict.state == "wrong"
    assert verdict.slip != "uses-helper"


class Hostile:
    def _fail(self, *_, **__):
        raise RuntimeError

    __array__ = __eq__ = __float__ = __len__ = __iter__ = __bool__ = _fail


ENDLESS = []
ENDLESS.append(ENDLESS)
ODDITIES = [..., None, ENDLESS, 10**400, np.array(...), np.eye(2), np.empty((0, 3)), np, print]
ODDITIES += [np.datetime64("2020-01-01"), pd.Series([1, None, 3]), pd.NA, range(3), {1, 2}, b"12"]
ANYTHING = st.recursive(
    st.sampled_from(ODDITIES)
    | st.builds(Hostile)
    | st.one_of(st.floats(), st.integers(), st.complex_numbers(), st.text(max_size=3)),
    lambda inner: st.lists(inner, max_size=4) | st.tuples(inner, inner),
    max_leaves=6,
)


def with_entry(right, entry):
    """An answer of the right shape, with one strange entry."""
    if isinstance(right, tuple):
        return (right[0], with_entry(right[1], entry))
    values = np.asarray(right).tolist()
    return [with_entry(values[0], entry), *values[1:]] if np.ndim(right) else entry


@seeded
@given(st.sampled_from(list(EXERCISES)), ANYTHING)
@pytest.mark.filterwarnings("error")
def test_no_answer_makes_check_raise(number, thing):
    right = EXERCISES[number].right
    answers = [thing, lambda *_: thing, lambda *_: thing.missing]
    if number in BY_HAND:
        answers.append(with_entry(right, thing))
    else:
        answers.append(lambda *arguments: with_entry(right(*arguments), thing))
    for answer in answers:
        assert f"Exercise {number}: " in check(number, answer)._repr_html_()


def test_marking_imports_numpy_alone():
    program = "import sys; from fisher_helpers import check; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"sklearn", "pandas", "scipy", "matplotlib", "IPython"} & set(loaded)
