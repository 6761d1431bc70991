"""Switch each repair of the post's script on and off, on each suspect file."""

from functools import cache

from ipywidgets import Checkbox, Dropdown

from .. import case
from .live import LiveFigure, ScorePanel

REPAIRS = {
    "read_labels": "read the label column",
    "hold_out": "keep test rows out of the means",
    "check_rank": "handle a singular scatter",
    "drop_missing": "drop rows with missing cells",
}


class RepairExplorer(LiveFigure):
    """`.file` and `.repairs` are the controls, and `.result` is the run on show."""

    def __init__(self) -> None:
        self._load = cache(lambda n: case.stand_in() if n == "stand-in" else case.suspect_file(n))
        self.file = Dropdown(options=["stand-in", *case.SUSPECTS], description="file")
        self.repairs = {
            name: Checkbox(False, description=text, indent=False, layout={"width": "240px"})
            for name, text in REPAIRS.items()
        }
        panels = [
            ScorePanel(f"Histograms of the scores of the {rows}.", "g(x)", "0", rows)
            for rows in ("training rows", "test rows")
        ]
        self._training, self._test = panels
        super().__init__(panels, [self.file, *self.repairs.values()])

    def paint(self) -> str:
        chosen = {name: box.value for name, box in self.repairs.items()}
        self.result = case.run_script(self._load(self.file.value), **chosen)
        self._training.show(self.result.training_scores)
        self._test.show(self.result.test_scores)
        groups = ["label 1", "label 2"] if chosen["read_labels"] else ["the top half", "the rest"]
        return (
            f"<span>ω₁ is {groups[0]}, and ω₂ is {groups[1]}.</span>"
            f"<span>The script prints <output>{self.result.accuracy:.2%}</output></span>"
        )
