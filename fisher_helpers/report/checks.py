"""Say in plain sentences what the data break, and whether it matters."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..estimators.discriminant import SAMPLES_PER_FEATURE
from ..evaluation import STANDARD_ERRORS
from ..formulas.validation import Array
from . import covariances, outliers
from .features import dependent_features
from .numbers import Numbers
from .study import Study
from .wording import MAX_LISTED, counted, listed, number, percent, quoted, short

# Covariances are called unequal below this p-value. It is strict, because the test is only
# approximate on small classes.
UNEQUAL_P_VALUE = 0.001
# An accuracy that changes by less than this would change no conclusion.
SMALL_CHANGE = 0.02
# Two scores that differ by this much tell different stories.
LARGE_GAP = 0.05
# With fewer rows than this for each feature, the coefficients change much from sample to sample.
ROWS_PER_FEATURE = 5
# Classes are very unequal if the largest has this many times the rows of the smallest.
UNEQUAL_SIZES = 4

LESSONS = {
    "label-given-away": ("08", "Leaks"),
    "equal-means": ("07", "Failure 5: equal means"),
    "few-rows": ("07", "Failure 2: too few samples"),
    "single-rows": ("08", "Cross-validation"),
    "small-classes": ("08", "How sure is that number?"),
    "unequal-classes": ("05", "When one class is more common"),
    "outliers": ("07", "Failure 3: an outlier"),
    "unequal-covariances": ("07", "Failure 4: classes with different shapes"),
    "constant-features": ("07", "Failure 1: no inverse"),
    "dependent-features": ("07", "Failure 1: no inverse"),
}


class Finding(NamedTuple):
    kind: str  # a key of LESSONS
    matters: bool  # False if it is real, but is not seen to harm the accuracy
    text: str

    def __str__(self) -> str:
        return "{} See lesson {}, “{}”.".format(self.text, *LESSONS[self.kind])


def check_assumptions(study: Study, numbers: Numbers, far_rows: Array) -> list[Finding]:
    """The findings that matter come first."""
    findings = [
        *_label_given_away(study, numbers),
        *_equal_means(study),
        *_few_rows(study, numbers),
        *_small_classes(numbers),
        *_unequal_classes(numbers),
        *_outliers(study, numbers, far_rows),
        *_unequal_covariances(study),
        *_constant_features(study),
        *_dependent_features(study, numbers),
    ]
    return sorted(findings, key=lambda finding: not finding.matters)


def not_checked(study: Study) -> list[str]:
    """Silence must not pass for a clean result."""
    notes = []
    if not covariances.comparable_classes(study):
        notes.append(
            "The shapes of the classes were not compared: too few rows, or too many features."
        )
    if study.white.shrinkage:
        notes.append("Outliers were looked for in one feature at a time only.")
    return notes


def _label_given_away(study: Study, numbers: Numbers) -> Iterator[Finding]:
    if not study.white.gives_label_away or study.counts.max() == 1:
        return
    fixed = np.flatnonzero((numbers.deviations == 0) & study.white.matrix.any(axis=1))
    what = (
        quoted(study.feature_names[j] for j in fixed)
        if len(fixed)
        else "a weighted sum of features"
    )
    text = (
        f"The label may be given away by {what}: the value never changes within a class, but it "
        "differs between classes. If you would not know this value for a new row, leave it out "
        "and make the summary again."
    )
    yield Finding("label-given-away", True, text)


def _equal_means(study: Study) -> Iterator[Finding]:
    if not study.model.eigenvalues_.any():
        text = (
            "All the classes have the same mean, so no direction separates them. "
            "The priors alone decide."
        )
        yield Finding("equal-means", True, text)


def _few_rows(study: Study, numbers: Numbers) -> Iterator[Finding]:
    sizes = f"{counted(len(study.X), 'row')} for {counted(study.X.shape[1], 'feature')}"
    seen, unseen = numbers.training_score.accuracy, numbers.leave_one_out.accuracy
    scores = (
        f"The rule gets {percent(seen)} right on the rows that it learnt from, and "
        f"{percent(unseen)} on rows that it has not seen."
    )
    if study.white.shrinkage:
        text = (
            f"With {sizes}, the within-class scatter has no inverse. So the rule uses a shrinkage "
            f"of {study.white.shrinkage:.2g}. {scores}"
        )
        yield Finding("few-rows", True, text)
    elif study.freedom < ROWS_PER_FEATURE * study.rank:
        text = (
            f"There are only {sizes}, so another sample could give quite different "
            f"coefficients. {scores}"
        )
        matters = seen - unseen >= LARGE_GAP or study.freedom < SAMPLES_PER_FEATURE * study.rank
        yield Finding("few-rows", matters, text)


def _small_classes(numbers: Numbers) -> Iterator[Finding]:
    single = numbers.counts == 1
    small = ~single & (numbers.counts < covariances.MIN_CLASS_ROWS)
    if single.any():
        text = (
            f"There is only one row of {_classes(numbers.classes[single])}. When that row is left "
            "out, the rule does not know its class, so it always counts as wrong."
        )
        yield Finding("single-rows", True, text)
    if small.any():
        text = (
            f"There are fewer than {covariances.MIN_CLASS_ROWS} rows of "
            f"{_classes(numbers.classes[small])}. The mean and the score of so small a class are "
            "very uncertain."
        )
        yield Finding("small-classes", True, text)


def _classes(labels: Array) -> str:
    return f"{'class' if len(labels) == 1 else 'each of the classes'} {quoted(labels)}"


def _unequal_classes(numbers: Numbers) -> Iterator[Finding]:
    large, small = numbers.counts.argmax(), numbers.counts.argmin()
    if numbers.counts[large] < UNEQUAL_SIZES * numbers.counts[small]:
        return
    matters = numbers.leave_one_out.accuracy - numbers.balanced_accuracy >= LARGE_GAP
    verdict = (
        "The accuracy hides the errors in the small classes, so report the balanced accuracy too"
        if matters
        else "Here the accuracy is not much above the balanced accuracy"
    )
    text = (
        f"The classes are very unequal: {quoted([numbers.classes[large]])} has "
        f"{counted(numbers.counts[large], 'row')}, and {quoted([numbers.classes[small]])} has "
        f"{numbers.counts[small]:,}. {verdict} ({percent(numbers.balanced_accuracy)})."
    )
    yield Finding("unequal-classes", matters, text)


def _outliers(study: Study, numbers: Numbers, rows: Array) -> Iterator[Finding]:
    if len(rows) == 0:
        return
    places = []
    for row in rows[:MAX_LISTED]:
        j = outliers.oddest_feature(study, row, numbers.deviations)
        places.append(
            f"row {row} ({short(study.feature_names[j])} = {number(study.X[row, j], '.10g')})"
        )
    changed, n_others = outliers.answers_changed_by(study, rows), len(study.X) - len(rows)
    matters = changed >= SMALL_CHANGE * n_others
    verdict = "." if matters else ", so the accuracy hardly suffers."
    subject, them = ("1 row lies", "it") if len(rows) == 1 else (f"{len(rows):,} rows lie", "them")
    text = (
        f"{subject} unusually far from the class mean: {listed(places, len(rows))}. Rows count "
        "from 0 in X, and the brackets show a row's most unusual value. That may be a mistake, a "
        f"code for a missing value, or just rare. Learning without {them} changes the answer "
        f"for {changed:,} of the other {n_others:,} rows{verdict}"
    )
    yield Finding("outliers", matters, text)


def _unequal_covariances(study: Study) -> Iterator[Finding]:
    classes = covariances.comparable_classes(study)
    if not classes or study.white.rank == 0:
        return
    if covariances.equal_covariances_p_value(study, classes) >= UNEQUAL_P_VALUE:
        return
    curved, straight = covariances.curved_against_straight(study)
    gains = curved.astype(int) - straight  # row by row, since both rules met the same rows
    gain, reach = gains.mean(), STANDARD_ERRORS * gains.std() / np.sqrt(len(gains))
    matters = bool(gain > reach and gain >= SMALL_CHANGE)
    if matters:
        verdict = "So a curved border is better here."
    elif gain > reach or gain + reach < SMALL_CHANGE:
        verdict = "So the shapes do differ, but this matters little for the accuracy."
    else:
        verdict = "So a curved border is not clearly better."
    text = (
        "The classes differ in shape (their covariances are unequal), but Fisher's rule gives "
        f"them one shape. On unseen rows a curved border gets {percent(curved.mean())} right, and "
        f"the straight border gets {percent(straight.mean())}. {verdict}"
    )
    yield Finding("unequal-covariances", matters, text)


def _constant_features(study: Study) -> Iterator[Finding]:
    constant = np.flatnonzero(~study.white.matrix.any(axis=1))
    if len(constant):
        names = quoted(study.feature_names[j] for j in constant)
        text = f"Every row has the same value of {names}. The rule gives such a feature no weight."
        yield Finding("constant-features", False, text)


def _dependent_features(study: Study, numbers: Numbers) -> Iterator[Finding]:
    singular = study.rank < np.count_nonzero(numbers.deviations)
    if not singular or study.white.shrinkage or study.white.gives_label_away:
        return
    names = [study.feature_names[j] for j in dependent_features(study, numbers.deviations)]
    which = f": {quoted(names)}" if names else ""
    text = (
        f"Some features can be worked out exactly from each other{which}. "
        "The predictions do not suffer. But other coefficients would give the same rule, so do "
        "not compare the coefficients of these features."
    )
    yield Finding("dependent-features", False, text)
