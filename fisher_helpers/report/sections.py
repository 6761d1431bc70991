"""The tables of the page, each with a sentence or two on how to read it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..formulas.validation import Array
from .checks import Finding
from .layout import Heading, Paragraph, Part, Table
from .numbers import Numbers
from .opening import overall_weights
from .wilks import Wilks
from .wording import FOUR_DIGITS, counted, measured, number, percent, short

# The most that a table shows. The report's attributes hold everything.
MAX_FEATURES, MAX_CLASSES, MAX_AXES = 15, 12, 4
# A p-value below this is shown only as being below it.
LEAST_P_VALUE = 0.001
# The figure draws at most so many rows: more would only hide each other.
MAX_POINTS = 2000


def shown_classes(numbers: Numbers) -> Array:
    """The largest classes, in their usual order."""
    return np.sort(np.argsort(-numbers.counts, kind="stable")[:MAX_CLASSES])


def shown_features(numbers: Numbers) -> Array:
    """Those that rank best either alone or by weight, in their usual order."""
    places = np.argsort(np.argsort(-numbers.separations, kind="stable"))
    if numbers.coefficients is not None:
        places = np.minimum(places, np.argsort(np.argsort(-overall_weights(numbers))))
    return np.sort(np.argsort(places, kind="stable")[:MAX_FEATURES])


def sizes(numbers: Numbers) -> Paragraph:
    d, K = len(numbers.feature_names), len(numbers.classes)
    words = (
        f"The data have {len(numbers.labels):,} rows, {counted(d, 'feature')} and {K:,} classes."
    )
    if d > MAX_FEATURES:
        words += (
            f" The tables show only {MAX_FEATURES} features: those that separate the classes best "
            "alone, or get the most weight."
        )
    if K > MAX_CLASSES:
        words += f" Only the {MAX_CLASSES} largest classes are shown."
    if d > MAX_FEATURES or K > MAX_CLASSES:
        words += " The rule and its scores use them all."
    return Paragraph(words)


def cautions(findings: list[Finding], unchecked: list[str]) -> Iterator[Part]:
    yield Heading("Do the data suit the method?")
    for finding in findings:
        yield Paragraph(str(finding), "Take care." if finding.matters else "Good to know.")
    if not findings:
        yield Paragraph("The checks found no problem. With few rows, they can miss one.")
    if unchecked:
        yield Paragraph(" ".join(unchecked), "Not checked.")


def scores(numbers: Numbers) -> Iterator[Part]:
    low, high = numbers.leave_one_out.interval
    yield Heading("How often is the rule right?")
    yield Table(
        ["Score", "Value"],
        [
            ["Accuracy, by leave-one-out", percent(numbers.leave_one_out.accuracy)],
            ["Its 95% interval", f"{low:.1%} to {high:.1%}"],
            ["Chance level", percent(numbers.chance_level)],
            ["Balanced accuracy", percent(numbers.balanced_accuracy)],
            ["Its chance level", percent(1 / len(numbers.classes))],
        ],
    )
    yield Paragraph(
        "Leave-one-out takes one row away, learns the rule from the other rows, tests it on that "
        "row, and repeats this for every row. The balanced accuracy is the average of the "
        "accuracies of the classes, so a small class counts as much as a large one."
    )
    if numbers.n_grouped:
        yield Paragraph(
            f"Testing each row alone would take too long here, so {numbers.n_grouped:,} rows were "
            "taken away in groups, as in cross-validation. The rule never saw a row that it was "
            "tested on.",
            "Not exactly leave-one-out.",
        )
    if high < numbers.priors.min():
        yield Paragraph(
            "Leave-one-out can score far below chance when the class means are almost equal. "
            "Taking a row away moves the mean of its own class away from it."
        )
    yield _confusion_table(numbers)
    yield Paragraph(
        "This is the confusion matrix. Each line takes the rows of one true class, and counts how "
        "many the rule put in each class: the diagonal holds the right answers."
    )


def _confusion_table(numbers: Numbers) -> Table:
    shown, names = shown_classes(numbers), numbers.classes
    titles = [f"called {short(names[k])}" for k in shown]
    counts = numbers.confusion[np.ix_(shown, shown)]
    if len(shown) < len(names):
        titles.append("called another")
        counts = np.column_stack([counts, numbers.counts[shown] - counts.sum(axis=1)])
    rows = [
        [short(names[k]), *(f"{count:,}" for count in row), percent(numbers.recalls[k])]
        for k, row in zip(shown, counts, strict=True)
    ]
    return Table(["True class", *titles, "Right"], rows, bold_diagonal=True)


def figure_caption(numbers: Numbers) -> Paragraph:
    if len(numbers.model.eigenvalues_) == 1:
        words = (
            "The bars count the rows of each class along axis 1, which is the direction that "
            "separates the classes best."
        )
    else:
        words = (
            "Each point is one row. Axis 1 is the direction that separates the classes best, and "
            "axis 2 is the next best."
        )
        if len(numbers.labels) > MAX_POINTS:
            words += f" At most {MAX_POINTS:,} rows are drawn, chosen at random."
    if numbers.training_score.accuracy > numbers.leave_one_out.interval[1]:
        words += " The rule learnt from these same rows, so new rows will overlap more."
    return Paragraph(words)


def class_means(numbers: Numbers) -> Iterator[Part]:
    shown = shown_classes(numbers)
    yield Heading("The classes")
    rows = [
        [short(numbers.classes[k]), f"{numbers.counts[k]:,}", percent(numbers.priors[k])]
        for k in shown
    ]
    yield Table(["Class", "Rows", "Prior"], rows)
    yield Paragraph(
        "The prior of a class is its share of the rows. The rule favours larger classes."
    )

    rows = []
    for j in shown_features(numbers):
        values = [*numbers.means[shown, j], numbers.deviations[j]]
        cells = [measured(value, numbers.deviations[j]) for value in values]
        rows.append([short(numbers.feature_names[j]), *cells])
    yield Table(["Mean in class", *(short(numbers.classes[k]) for k in shown), "Spread"], rows)
    yield Paragraph(
        "The spread is the standard deviation within the classes. A feature separates two classes "
        "well if the gap between their means is large compared with its spread."
    )


def coefficients(numbers: Numbers) -> Iterator[Part]:
    yield Heading("Which features does the rule use?")
    raw, constants = numbers.coefficients, numbers.constants
    if raw is None or constants is None:
        yield Paragraph(_why_no_axes(numbers))
        return
    table = _feature_table(numbers, "Raw coefficient", raw, FOUR_DIGITS)
    table.rows.append(["(constant)", *map(number, constants[:MAX_AXES])])
    yield table
    yield Paragraph(_on_raw_coefficients(numbers, len(constants)))
    yield _feature_table(numbers, "Standardised coefficient", numbers.standardised_coefficients)
    yield Paragraph(
        "This is the raw coefficient times the feature's spread, so the units no longer matter. "
        "The further it is from 0, the more weight the feature has; but two similar features can "
        "share one weight, or get large weights of opposite signs."
    )
    yield _feature_table(numbers, "Correlation with the axis", numbers.structure)
    yield Paragraph(
        "This is the structure matrix: the correlation between each feature and each axis, within "
        "the classes. Near 1 or −1, the feature alone tells you almost the same as the axis; near "
        "0, it alone tells you little."
    )


def _why_no_axes(numbers: Numbers) -> str:
    reason = "The class means are equal, so there is no axis."
    if numbers.model.eigenvalues_.any():
        reason = "Along one direction no class spreads at all, so the criterion is infinite."
    return f"{reason} The coefficients, the eigenvalues and the figure are left out."


def _on_raw_coefficients(numbers: Numbers, n_axes: int) -> str:
    words = (
        "To place a row on an axis, multiply every feature by its coefficient, add the results, "
        "and add the constant."
    )
    if numbers.cut is not None:
        first, second = map(short, numbers.classes)
        words += (
            f" Above {number(numbers.cut, '.3f')} the rule says “{first}”, and below it “{second}”."
        )
    if len(numbers.feature_names) > MAX_FEATURES:
        words += " You also need the features that are not shown: see report.coefficients."
    if n_axes > MAX_AXES:
        words += f" The tables show the first {MAX_AXES} of the {n_axes} axes."
    return words


def _feature_table(numbers: Numbers, title: str, values: Any, style: str = ".3f") -> Table:
    values = values[:, :MAX_AXES]
    rows = [
        [short(numbers.feature_names[j]), *(number(value, style) for value in values[j])]
        for j in shown_features(numbers)
    ]
    return Table([title, *(f"Axis {i + 1}" for i in range(values.shape[1]))], rows)


def axis_strengths(numbers: Numbers) -> Iterator[Part]:
    eigenvalues, correlations = numbers.eigenvalues, numbers.canonical_correlations
    if numbers.shares is None:
        return
    yield Heading("How well does each axis separate the classes?")
    if eigenvalues is None or correlations is None or numbers.wilks is None:
        yield Paragraph(
            "The eigenvalues, the canonical correlations and Wilks' Λ are left out. With so few "
            "rows, even random numbers could be separated perfectly."
        )
        return
    axes = range(min(len(eigenvalues), MAX_AXES))
    rows = [
        [str(i + 1), number(eigenvalues[i]), percent(numbers.shares[i]), f"{correlations[i]:.4f}"]
        for i in axes
    ]
    yield Table(["Axis", "Eigenvalue", "Share", "Canonical correlation"], rows)
    yield Paragraph(
        "The eigenvalue is the scatter between the classes divided by the scatter within them, "
        "along that axis; the share compares it with the sum of all the eigenvalues. The "
        "canonical correlation says the same on a scale from 0 (equal class means) to 1 (no "
        "spread within the classes)."
    )
    yield Table(
        ["Axes", "Wilks' Λ", "p-value", "χ²", "Degrees of freedom"],
        [_wilks_row(numbers.wilks, i) for i in axes],
    )
    yield Paragraph(
        "Wilks' Λ (lambda) runs from 0, if these axes separate the classes perfectly, to 1, if "
        "they do not separate them at all; reports usually quote χ² and the degrees of freedom "
        "with it. A p-value below 0.05 means that chance alone would rarely give so small a Λ "
        "(primer D)."
    )


def _wilks_row(wilks: Wilks, i: int) -> list[str]:
    last, p_value = len(wilks.lambdas), wilks.p_values[i]
    return [
        f"{i + 1} to {last}" if i + 1 < last else str(last),
        number(wilks.lambdas[i]),
        f"< {LEAST_P_VALUE}" if p_value < LEAST_P_VALUE else f"{p_value:.3f}",
        f"{wilks.chi_squared[i]:,.2f}",
        f"{wilks.degrees_of_freedom[i]:,}",
    ]
