"""Switch each repair of the post's script on and off, on each suspect file."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, compress, product
from typing import Any

import numpy as np
import traitlets

from .. import case
from ..case.tables import rows_by_position
from ..formulas.validation import Array
from ..plots import Picture, histograms
from .base import Widget, control

REPAIRS = {
    "read_labels": "read the label column",
    "hold_out": "keep test rows out of the means",
    "check_rank": "handle a singular scatter",
    "drop_missing": "drop rows with missing cells",
}
STAND_INS = {"stand-in, shuffled": case.stand_in, "stand-in, sorted": case.sorted_stand_in}
FILES = [*STAND_INS, *case.SUSPECTS]
CLASSES = ["the script's class 1", "the script's class 2"]
LABEL_BINS, SCORE_BINS = 50, 40


class RepairExplorer(Widget):
    """`.file` and `.repairs` are the controls, and `.result` is the run on show."""

    script = "repairs.js"
    file = control(traitlets.Enum(FILES, FILES[0]))
    repairs = control(traitlets.List(traitlets.Enum(list(REPAIRS))))

    @property
    def result(self) -> case.Run:
        table = STAND_INS[self.file]() if self.file in STAND_INS else case.suspect_file(self.file)
        return case.run_script(table, **dict.fromkeys(self.repairs, True))

    def scene(self) -> dict[str, Any]:
        tables = chain((make() for make in STAND_INS.values()), case.suspect_files())
        shares, outcomes = [], []
        for table in tables:
            shares.append(np.mean(table[:, -1].reshape(LABEL_BINS, -1) == 1, axis=1))
            outcomes.append(list(_outcomes(table)))
        return {
            "files": FILES,
            "repairs": REPAIRS,
            "rows": len(table),
            "shares": np.array(shares),
            "accuracies": np.array([[accuracy for accuracy, _ in row] for row in outcomes]),
            "counts": np.array([[counts for _, counts in row] for row in outcomes]),
            "classes": CLASSES,
        }

    def picture(self) -> Picture:
        run = self.result
        panels = {
            "training rows": run.training_scores,
            f"test rows: {run.accuracy:.2%}": run.test_scores,
        }
        plain = {title: list(map(np.nan_to_num, scores)) for title, scores in panels.items()}
        return histograms(plain, CLASSES, xlabel="g(x)")


def _outcomes(table: Array) -> Iterator[tuple[float, list[Array]]]:
    """The accuracy and the histograms for each setting of the switches, counting in binary."""
    # A switch that would change none of the rows needs no run of its own.
    idle = set()
    if np.array_equal(np.flatnonzero(table[:, -1] == 1), rows_by_position(len(table))[0]):
        idle.add("read_labels")
    if np.isfinite(table).all():
        idle.add("drop_missing")

    @cache
    def outcome(repairs: frozenset[str]) -> tuple[float, list[Array]]:
        run = case.run_script(table, **dict.fromkeys(repairs, True))
        return run.accuracy, [_score_counts(run.training_scores), _score_counts(run.test_scores)]

    for setting in product([False, True], repeat=len(REPAIRS)):
        yield outcome(frozenset(compress(REPAIRS, setting)) - idle)


def _score_counts(classes: Sequence[Array]) -> Array:
    """A histogram of each class's scores, with 0 in the middle. Far scores join the end bins."""
    sizes = np.abs(np.concatenate(classes))
    if not np.isfinite(sizes).all():
        return np.zeros((len(classes), SCORE_BINS), int)
    reach = 1.2 * np.quantile(sizes, 0.99) or 1
    bins = [np.ceil((g / reach + 1) * SCORE_BINS / 2).clip(1, SCORE_BINS) - 1 for g in classes]
    return np.array([np.bincount(b.astype(int), minlength=SCORE_BINS) for b in bins])
