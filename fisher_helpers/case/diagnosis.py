"""Why would the post's script score badly on this table? One test for each known cause."""

from typing import Any

import numpy as np

from ..data import Dataset
from ..evaluation import Score, deal_folds
from ..validation import Array
from ..whitening import MAX_SMALLER_SIDE, Whitening, whiten
from .report import Diagnosis, Finding
from .script import run_fixed, run_script
from .significance import drop_p_value, hotelling_p_value, ranking_p_value
from .tables import features_and_labels, has_label, rows_by_label, rows_by_position, train_and_test

# How often chance alone may pass for a signal, or for drift.
SIGNIFICANCE = 0.001
N_FOLDS = 5
MIN_ROWS_PER_CLASS = 3


def diagnose(data: Any) -> Diagnosis:
    """Test a two-class table, label last, for each cause of a chance-level score.

    `data` is an array, a DataFrame, or the result of `load_table`. The causes are "row-order",
    "singular-scatter", "missing-values", "no-linear-signal" and "drift".

    >>> from fisher_helpers import case
    >>> case.diagnose(case.stand_in()).causes
    ['row-order']
    """
    X, labels = features_and_labels(data)
    finite, labelled = np.isfinite(X), rows_by_label(labels)
    findings = {
        "row-order": _row_order(labelled, len(X)),
        "missing-values": _missing_values(np.column_stack([finite, has_label(labels)])),
    }
    before = run_script(data).score if X.shape[1] <= MAX_SMALLER_SIDE else None

    complete = finite.all(axis=1)
    groups = [rows[complete[rows]] for rows in labelled]
    if complete.sum() < min(len(X) / 2, 10 * X.shape[1]):
        # So few rows would fail the other tests for want of data. Fill the gaps instead.
        X, groups = _filled_with_medians(X, finite), labelled
    if min(map(len, groups)) < MIN_ROWS_PER_CLASS or X.size == 0:
        return Diagnosis(findings, before, after=None)

    train, test = train_and_test(groups)
    white = whiten(X, train)
    findings["singular-scatter"] = _singular_scatter(white)
    held_out, later = _scores_of_unseen_rows(X, train, test)
    findings["no-linear-signal"] = no_signal = _no_signal(white, held_out)
    if not no_signal.found:
        findings["drift"] = _drift(held_out, later)
    return Diagnosis(findings, before, run_fixed(Dataset(X, labels, [])).score)


def _filled_with_medians(X: Array, finite: Array) -> Array:
    X = np.where(finite, X, np.nan)[:, finite.any(axis=0)]
    return np.where(np.isnan(X), np.nanmedian(X, axis=0), X)


def _row_order(groups: list[Array], n_rows: int) -> Finding:
    """Misplaced rows count once they could move the score by more than its standard error."""
    middle = len(rows_by_position(n_rows)[0])
    labelled = sum(map(len, groups))
    misplaced = int((groups[0] >= middle).sum() + (groups[1] < middle).sum())
    misplaced = min(misplaced, labelled - misplaced)  # either class may come first
    standard_error = 0.5 / np.sqrt(max(n_rows / 5, 1))
    return Finding(
        bool(misplaced / labelled > min(standard_error, 0.1) and misplaced > n_rows % 2),
        f"Halving the file puts {misplaced:,} of {labelled:,} rows in the wrong class.",
    )


def _missing_values(present: Array) -> Finding:
    if present.all():
        return Finding(False, "No cell is missing or infinite.")
    row, column = np.unravel_index(present.argmin(), present.shape)
    return Finding(
        True,
        f"Missing or infinite cells: {(~present).sum():,}. Rows affected: "
        f"{(~present).any(axis=1).sum():,}. The first is at row {row}, column {column} (from 0).",
    )


def _singular_scatter(white: Whitening) -> Finding:
    n_features = white.means.shape[1]
    return Finding(white.rank < n_features, f"S_w has rank {white.rank:,} of {n_features:,}.")


def _scores_of_unseen_rows(
    X: Array, train: list[Array], test: list[Array]
) -> tuple[list[Array], list[Array]]:
    """g(x) for each class's training rows and test rows, from models that saw neither.

    Each model scores one fold of both, so without drift the two sets of scores are alike.
    """
    folds = [deal_folds(np.zeros(len(rows)), N_FOLDS) for rows in (*train, *test)]
    scores = [np.zeros(len(fold)) for fold in folds]
    for k in range(N_FOLDS):
        white = whiten(X, [rows[fold != k] for rows, fold in zip(train, folds, strict=False)])
        m1, m2 = white.means
        w = white.matrix @ ((m1 - m2) @ white.matrix)
        for g, rows, fold in zip(scores, (*train, *test), folds, strict=True):
            g[fold == k] = (X[rows[fold == k]] - (m1 + m2) / 2) @ w
    return scores[:2], scores[2:]


def _right_answers(scores: list[Array]) -> list[Score]:
    """How many rows are right in class 1, in class 2, and in both."""
    right = [scores[0] > 0, scores[1] <= 0]
    return [Score(int(r.sum()), len(r)) for r in (*right, np.concatenate(right))]


def _no_signal(white: Whitening, held_out: list[Array]) -> Finding:
    """Hotelling's test is the keener; the ranking test also serves wide or long-tailed data."""
    p_values = [ranking_p_value(*held_out)]
    if not white.shrinkage:
        p_values.append(hotelling_p_value(white, *map(len, held_out)))
    p = min(1.0, len(p_values) * min(p_values))
    accuracy = _right_answers(held_out)[-1].accuracy
    return Finding(
        p > SIGNIFICANCE,
        f"With the true labels, cross-validation on the training rows scores {accuracy:.1%} "
        f"({_show(p)} for no signal).",
    )


def _drift(held_out: list[Array], later: list[Array]) -> Finding:
    """Each class is also tested alone, since a shift can help one as it ruins the other."""
    pairs = list(zip(_right_answers(held_out), _right_answers(later), strict=True))
    p = min(1.0, len(pairs) * min(drop_p_value(*pair) for pair in pairs))
    earlier, final = (
        "{:.1%} and {:.1%}".format(*(pair[i].accuracy for pair in pairs)) for i in (0, 1)
    )
    return Finding(
        p < SIGNIFICANCE,
        f"Unseen rows of the two classes score {earlier} in the first four fifths, and {final} "
        f"in the last fifth ({_show(p)} for no drop).",
    )


def _show(p: float) -> str:
    return f"p < {SIGNIFICANCE}" if p < SIGNIFICANCE else f"p = {p:.2g}"
