"""What a diagnosis found, as text and as a table in a notebook."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..evaluation import Score

ADVICE = {
    "row-order": "Take the classes from the label column.",
    "singular-scatter": "Drop constant or dependent features, or use FisherDiscriminant.",
    "missing-values": "Drop those rows, or fill the cells in.",
    "no-linear-signal": "Try more rows, other features, or a non-linear rule.",
    "drift": "Find out what changed between the early rows and the late ones.",
}


class Finding(NamedTuple):
    found: bool
    evidence: str


@dataclass(frozen=True, repr=False)
class Diagnosis:
    """`before` and `after` score the script and its repair; None where one cannot run."""

    findings: dict[str, Finding]
    before: Score | None
    after: Score | None

    @property
    def causes(self) -> list[str]:
        return [cause for cause in ADVICE if cause in self.findings and self.findings[cause].found]

    @property
    def evidence(self) -> dict[str, str]:
        """What each test saw, whether or not it found its cause."""
        return {cause: finding.evidence for cause, finding in self.findings.items()}

    def _headlines(self) -> list[str]:
        clean = "No fault found." if self.after else "Too few complete rows to judge."
        return [
            f"Found: {', '.join(self.causes)}." if self.causes else clean,
            f"As written: {self.before or 'too many features to run'}",
            f"Repaired: {self.after or 'too few complete rows to run'}",
        ]

    def _rows(self) -> list[tuple[str, str, str]]:
        rows = []
        for cause, advice in ADVICE.items():
            if cause not in self.findings:
                rows.append((cause, "not tested", "There are too few complete rows."))
            elif self.findings[cause].found:
                rows.append((cause, "FOUND", f"{self.evidence[cause]} {advice}"))
            else:
                rows.append((cause, "clear", self.evidence[cause]))
        return rows

    def __repr__(self) -> str:
        return "\n".join([*self._headlines(), *("{}: {}. {}".format(*row) for row in self._rows())])

    def _repr_html_(self) -> str:
        verdict, *scores = map(escape, self._headlines())
        rows = ""
        for cause, state, evidence in self._rows():
            weight = "bold" if state == "FOUND" else "normal"
            cell = f'<td style="text-align:left;padding:2px 8px;font-weight:{weight}">{{}}</td>'
            texts = (f'<span style="white-space:nowrap">{cause}</span>', state, escape(evidence))
            rows += f"<tr>{''.join(map(cell.format, texts))}</tr>"
        return f"<p><b>{verdict}</b><br>{'<br>'.join(scores)}</p><table>{rows}</table>"
