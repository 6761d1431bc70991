"""Do the true classes differ, and do they differ in the same way all through the file?"""

import numpy as np

from ..evaluation import Score, beats_chance, deal_folds
from ..formulas.validation import Array
from .independence import independent_rows
from .report import Finding
from .scoring import discriminant_scores, right_answers
from .significance import USEFUL_ACCURACY, compare_means, drop_p_value, ranking_p_value
from .tables import train_and_test

# How often chance alone may pass for a signal, or for drift.
SIGNIFICANCE = 0.001
# How often a signal that is only just useful may be ruled out.
MISSED_SIGNALS = 0.01
# Fewer training rows of a class than this can rule a signal out only by luck.
MIN_ROWS_TO_RULE_OUT = 30
# Even rows that are alike rarely carry a score this share of the way from chance to 100%.
DECISIVE_MARGIN = 0.6
N_FOLDS = 5


def signal_and_drift(
    X: Array, groups: list[Array], repaired: Score, chance: float
) -> dict[str, Finding]:
    """The two findings, which must agree with the score of the repaired script."""
    chosen = independent_rows(X, groups)
    train, test = train_and_test(chosen)
    held_out, later = _scores_of_unseen_rows(X, train, test)
    means = [compare_means(X, train), compare_means(_without_tails(X), train)]
    # The tests of means are the keener; the ranking test also serves wide data.
    p = _smallest([ranking_p_value(*held_out), *(result.if_equal for result in means)])
    drift = _drop(held_out, later) if p < SIGNIFICANCE else _local_signal(X, train, test, p)
    ruled_out = max(result.if_useful for result in means) < MISSED_SIGNALS

    found: bool | None
    if p < SIGNIFICANCE:
        found, verdict = False, "The classes differ."
    elif drift.found:
        found, verdict = False, "The classes differ, but only in a part of the file."
    elif beats_chance(repaired, chance, DECISIVE_MARGIN):
        found, verdict = False, "The repaired score is so high that the classes must differ."
    elif beats_chance(repaired, chance):
        found, verdict = None, "The repaired score is good, but there are too few rows to be sure."
    elif ruled_out and min(map(len, train)) >= MIN_ROWS_TO_RULE_OUT:
        found = True
        verdict = f"The class means are too close for a linear rule to score {USEFUL_ACCURACY:.0%}."
    else:
        found, verdict = None, "There are too few rows to tell whether the classes differ."
    evidence = (
        f"{verdict} With the true labels, cross-validation on the training rows scores "
        f"{right_answers(held_out)[-1].accuracy:.1%} ({_show(p)})."
    )
    if (n_chosen := sum(map(len, chosen))) < (n_rows := sum(map(len, groups))):
        evidence += (
            " Some rows are copies, or are similar to the rows next to them. So this test and "
            f"the drift test use only {n_chosen:,} of the {n_rows:,} rows."
        )
    return {"no-linear-signal": Finding(found, evidence), "drift": drift}


def _without_tails(X: Array) -> Array:
    """Clip each feature to its quartiles, since long tails can hide a gap between the means."""
    ordered = np.sort(X, axis=0)
    return np.clip(X, ordered[len(X) // 4], ordered[len(X) * 3 // 4])


def _scores_of_unseen_rows(
    X: Array, train: list[Array], test: list[Array]
) -> tuple[list[Array], list[Array]]:
    """g(x) for each class's training rows and test rows, from models that saw neither.

    Each model scores one fold of both, so without drift the two sets of scores are alike.
    """
    folds = [deal_folds(np.zeros(len(rows)), N_FOLDS) for rows in (*train, *test)]
    scores = [np.zeros(len(fold)) for fold in folds]
    for k in range(N_FOLDS):
        seen = [rows[fold != k] for rows, fold in zip(train, folds, strict=False)]
        unseen = [rows[fold == k] for rows, fold in zip((*train, *test), folds, strict=True)]
        for g, fold, part in zip(scores, folds, discriminant_scores(X, seen, unseen), strict=True):
            g[fold == k] = part
    return scores[:2], scores[2:]


def _drop(held_out: list[Array], later: list[Array]) -> Finding:
    """Each class is also tested alone, since a shift can help one as it ruins the other."""
    early, late = right_answers(held_out), right_answers(later)
    p = _smallest(list(map(drop_p_value, early, late, strict=True)))
    return Finding(
        p < SIGNIFICANCE,
        f"In the first four fifths of the two classes, the rule is right for "
        f"{early[0].accuracy:.1%} and {early[1].accuracy:.1%} of unseen rows. In the last fifth, "
        f"it is right for {late[0].accuracy:.1%} and {late[1].accuracy:.1%} ({_show(p)}).",
    )


def _local_signal(X: Array, train: list[Array], test: list[Array], p_whole: float) -> Finding:
    """A signal that reverses, or starts late, averages out over the file but shows in a part."""
    fifths = [*zip(*(np.array_split(rows, 4) for rows in train), strict=True), test]
    p = _smallest([compare_means(X, list(part)).if_equal for part in fifths])
    p = min(1, p / p_whole)  # a weak, steady signal is no clearer in a part than in the whole
    if p < SIGNIFICANCE:
        return Finding(True, f"The classes differ only in a part of the file ({_show(p)}).")
    return Finding(False, f"No part of the file shows a clear change ({_show(p)}).")


def _smallest(p_values: list[float]) -> float:
    """Bonferroni's correction, for having looked several times."""
    return min(1.0, len(p_values) * min(p_values))


def _show(p: float) -> str:
    return f"p < {SIGNIFICANCE}" if p < SIGNIFICANCE else f"p = {p:.2g}"
