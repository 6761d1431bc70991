"""What a diagnosis found, as text and as a table in a notebook."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..evaluation import Score, beats_chance, clearly_above
from .significance import USEFUL_ACCURACY

ADVICE = {
    "row-order": "Take the classes from the label column.",
    "singular-scatter": "Remove the features that are constant or that depend on other features, "
    "or use FisherDiscriminant.",
    "missing-values": "Remove the rows that have such a cell, or fill the cells in.",
    "outliers": "Check whether this is a mistake, or a code for a missing value. If it is, "
    "correct each such value or remove its row.",
    "no-linear-signal": "Try other features, or a rule that is not linear.",
    "drift": "Find out what changed between the early rows and the late rows.",
}
# These two are facts about the classes, which no repair of the script can change.
BEYOND_REPAIR = {"no-linear-signal", "drift"}
STATES = {True: "FOUND", False: "not found", None: "cannot tell"}
# The script tests as many rows from one half of the file as from the other.
COIN_TOSS = 0.5


class Finding(NamedTuple):
    found: bool | None  # None where there are too few rows to tell
    evidence: str


UNTESTED = Finding(None, "There are too few complete rows for this test.")


@dataclass(frozen=True, repr=False)
class Diagnosis:
    """`before` and `after` score the script and its repair; None where one cannot run.

    `chance` is the score of always naming the larger class, on the test rows of the repair.
    """

    findings: dict[str, Finding]
    before: Score | None
    after: Score | None
    chance: float = COIN_TOSS

    @property
    def causes(self) -> list[str]:
        return [cause for cause in ADVICE if self.findings.get(cause, UNTESTED).found]

    @property
    def evidence(self) -> dict[str, str]:
        """What each test saw, whether or not it found its cause."""
        return {cause: finding.evidence for cause, finding in self.findings.items()}

    @property
    def headline(self) -> str:
        """What was found, and how much of the two scores it explains."""
        if self.after is None:
            remarks = ["Too few rows are complete to run the repair."]
        else:
            remarks = self._on_the_change(self.after) + self._on_the_repaired_score(self.after)
        if self.causes:
            return " ".join([f"Found: {', '.join(self.causes)}.", *remarks])
        return " ".join(remarks) or "No fault found."

    def _on_the_change(self, after: Score) -> list[str]:
        if self.before is None:
            return []
        rises = clearly_above(after, self.before)
        if clearly_above(self.before, after):
            leak = "The script's means include its test rows, which can make its score too high."
            if "no-linear-signal" in self.causes:
                return [leak]
            return ["The repair lowers the score, and no test explains why.", leak]
        if set(self.causes) - BEYOND_REPAIR:
            if rises:
                return ["The repair raises the score."]
            return ["But the repair does not clearly change the score."]
        if rises:
            return ["The repair raises the score, but no test explains why."]
        if beats_chance(after, self.chance) and not beats_chance(self.before, COIN_TOSS):
            return ["The score as written is not clearly better than a coin toss."]
        return []

    def _on_the_repaired_score(self, after: Score) -> list[str]:
        remarks = []
        if at_chance := not beats_chance(after, self.chance):
            remarks.append(
                f"The repaired score is not clearly above {self.chance:.0%}, which is the score "
                "of giving every row the same label."
            )
        if BEYOND_REPAIR & set(self.causes):
            return remarks
        if self.findings["no-linear-signal"].found is None:
            doubt = "tell whether" if at_chance else "be sure that"
            remarks.append(f"There are too few rows to {doubt} the classes differ.")
        elif after.interval[1] < USEFUL_ACCURACY:
            remarks.append("The classes differ, but no test explains the low repaired score.")
        elif at_chance:
            remarks.append("The classes do differ, but this score is not enough to show it.")
        return remarks

    def _scores(self) -> list[str]:
        return [
            f"As written: {self.before or 'there are too many features to run the script.'}",
            f"Repaired: {self.after or 'there is no score.'}",
        ]

    def _rows(self) -> list[tuple[str, str, str]]:
        rows = []
        for cause, advice in ADVICE.items():
            found, evidence = self.findings.get(cause, UNTESTED)
            rows.append((cause, STATES[found], f"{evidence} {advice}" if found else evidence))
        return rows

    def __repr__(self) -> str:
        tests = ("{}: {}. {}".format(*row) for row in self._rows())
        return "\n".join([self.headline, *self._scores(), *tests])

    def _repr_html_(self) -> str:
        rows = ""
        for cause, state, evidence in self._rows():
            weight = "bold" if cause in self.causes else "normal"
            cell = f'<td style="text-align:left;padding:2px 8px;font-weight:{weight}">{{}}</td>'
            unbroken = map('<span style="white-space:nowrap">{}</span>'.format, (cause, state))
            rows += f"<tr>{''.join(map(cell.format, (*unbroken, escape(evidence))))}</tr>"
        scores = "<br>".join(map(escape, self._scores()))
        return f"<p><b>{escape(self.headline)}</b><br>{scores}</p><table>{rows}</table>"
