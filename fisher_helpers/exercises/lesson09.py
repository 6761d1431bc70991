"""The 50.85% case."""

from math import sqrt

import numpy as np

from ..formulas.classes import split_classes
from ..formulas.validation import Array
from .common import PHI
from .exercise import Calculation, Coding, Slip

STANDARD_ERRORS = np.sqrt(0.25 / np.array([2000, 20_000, 200_000]))


def _unsorted_table(random: np.random.RandomState) -> tuple[Array]:
    labels = random.permutation(np.repeat([1, 2], random.randint(4, 12, 2)))
    return (np.column_stack([random.randn(len(labels), random.randint(2, 6)), labels]),)


def _by_label(table: Array, columns: slice = slice(-1)) -> tuple[Array, ...]:
    return tuple(split_classes(table[:, columns], table[:, -1]))


EXERCISES = {
    "9.1": Coding(
        _by_label,
        _unsorted_table,
        [
            Slip(
                "by-position",
                lambda table: tuple(np.split(table[:, :-1], [len(table) // 2])),
                "That is the script's own mistake: it splits the rows by their position.",
            ),
            Slip(
                "label-kept",
                lambda table: _by_label(table, slice(None)),
                "The label column is still among the features, where it would reveal the answer.",
            ),
            Slip(
                "swapped",
                lambda table: _by_label(table)[::-1],
                "The classes are swapped. Label 1 comes first.",
            ),
        ],
    ),
    "9.2": Calculation(
        0.0085 / STANDARD_ERRORS,
        [
            Slip(
                "no-root",
                0.0085 / STANDARD_ERRORS**2,
                "You divided by the variance. The standard error is its square root.",
            ),
            Slip(
                "tenfold",
                0.0085 / STANDARD_ERRORS[0] * np.array([1, 10, 100]),
                "With ten times the rows, the standard error is √10 times smaller, not 10 times.",
            ),
            Slip(
                "from-zero", 0.5085 / STANDARD_ERRORS, "Measure the distance from 50%, not from 0."
            ),
            Slip(
                "interval",
                0.0085 / STANDARD_ERRORS / 1.96,
                "Divide by one standard error, not by 1.96 of them.",
            ),
            Slip("percentage", 0.85 / STANDARD_ERRORS, "As a decimal, 0.85% is 0.0085."),
        ],
    ),
    "9.3": Coding(
        lambda d, n: PHI(sqrt(d / (2 * n))),
        lambda r: (r.randint(5, 200), r.randint(30, 500)),
        [
            Slip(
                "no-two",
                lambda d, n: PHI(sqrt(d / n)),
                "Both means are noisy, so there is a 2 under the root.",
            ),
            Slip(
                "brackets",
                lambda d, n: PHI(sqrt(d / 2 * n)),
                "Python reads d / 2 * n as (d / 2) × n. Write d / (2 * n).",
            ),
            Slip(
                "no-root",
                lambda d, n: PHI(d / (2 * n)),
                "The square root is missing. Take it before you apply Φ.",
            ),
            Slip(
                "no-phi",
                lambda d, n: sqrt(d / (2 * n)),
                "Now apply Φ, to turn it into a probability.",
            ),
        ],
    ),
    "9.4": Calculation(
        [3000, 0, 0, 0],
        [
            Slip(
                "all-training",
                [4000, 0, 0, 0],
                "The first block has 4,000 rows, but only rows 1 to 3,000 have label 1.",
            ),
            Slip(
                "as-assumed",
                [4000, 1000, 0, 0],
                "That is what the script assumes. In this file, label 1 ends at row 3,000.",
            ),
            Slip(
                "shuffled",
                [1200, 300, 1200, 300],
                "Those counts are for a shuffled file. This one is sorted, with label 1 at the "
                "top.",
            ),
            Slip(
                "split-by-label",
                [2400, 600, 0, 0],
                "The script does not split each true class. It cuts at the rows 4,000, 5,000 and "
                "9,000.",
            ),
            Slip(
                "other-label",
                [1000, 1000, 4000, 1000],
                "Those are the counts of label 2. Count the rows with label 1.",
            ),
        ],
    ),
}
