"""Load a learner's own file, and run the whole analysis on it."""

from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import traitlets
from IPython.display import display

from ..data import Dataset
from ..evaluation import Score
from ..plots import Picture
from .base import Widget, control
from .projection_tables import ProjectionTables
from .upload import Uploads
from .your_analysis import Analysis, good_pair
from .your_source import Source


class DataExplorer(Widget):
    """Upload a file or give its path; until then, the breast-cancer data stands in.

    `.data` holds the complete rows of the ticked features, `.summary` their summary, and `.score`
    its leave-one-out score. This is the one widget that needs a kernel.
    """

    script = "your_data.js"
    unticked = control(traitlets.List())  # the numbers of the features that are left out
    pair = control(traitlets.List([0, 1]))  # the numbers of the two classes in the explorer
    plane = control(traitlets.List([0, 1]))  # the numbers of the two features in the explorer
    angle = control(traitlets.Float(0.0))

    def __init__(
        self, path: str | PathLike[str] | None = None, label: Any = None, **options: Any
    ) -> None:
        self._source, self._uploads, self._typed_path = Source(), Uploads(), ""
        self._outputs: list[Any] = []
        super().__init__()
        self.on_msg(self._receive)
        if path is not None:
            self._source.load(Path(path), label, **options)
        self._start_afresh()

    @property
    def data(self) -> Dataset:
        return self._analysis.data

    @property
    def summary(self) -> Any:
        return self._analysis.report

    @property
    def score(self) -> Score | None:
        return None if self.summary is None else self.summary.leave_one_out

    def load(self, path: str | PathLike[str], label: Any = None, **options: Any) -> None:
        """Read a file, with the options of `load_table`. If that fails, the widget says why."""
        if loaded := self._source.load(Path(path), label, **options):
            self._start_afresh()
        self._scene_changed()
        for output in self._outputs if loaded else []:  # so that a saved notebook holds the result
            output.update(self._repr_mimebundle_()[0], raw=True)

    def scene(self) -> dict[str, Any]:
        from ..loading.errors import MAX_BYTES  # pandas is slow to import

        source, analysis = self._source, self._analysis
        return {
            "choices": [self.unticked, self.pair, self.plane],  # so that each one gets an answer
            "maxBytes": MAX_BYTES,
            "typedPath": self._typed_path,
            "problem": source.problem,
            "description": source.description,
            "labels": source.labels,
            "label": source.label,
            "features": source.data.feature_names,
            "classNames": source.data.class_names,
            "accuracy": self.score and self.score.accuracy,
            "noSummary": analysis.problem,
            "summary": analysis.page,
            **self._explorer(),
        }

    def picture(self) -> Picture:
        if self.summary is None or self.summary.figure is None:
            raise ValueError("These data have no discriminant axis to draw.")
        return self.summary.figure

    def _still(self) -> str:
        lines = [self._source.problem, self._source.description, self._analysis.problem]
        text = escape("\n".join(filter(None, lines)))
        return f'<pre style="white-space:pre-wrap">{text}</pre>{self._analysis.page}'

    def _explorer(self) -> dict[str, Any]:
        if self._source.data.X.shape[1] == 1:
            return {"noExplorer": "This file has only one feature, so there is no line to turn."}
        if self.pair[0] == self.pair[1] or self.plane[0] == self.plane[1]:
            return {"noExplorer": "To turn the line, choose two different classes and features."}
        plane = self._source.data.pick(features=self.plane)
        classes = plane.split()
        X1, X2 = (classes[k] for k in self.pair)
        two = Dataset(np.r_[X1, X2], np.repeat([1, 2], [len(X1), len(X2)]), plane.feature_names)
        names = [self.data.class_names[k] for k in self.pair]
        try:
            return {"explorer": ProjectionTables(two.standardised()).scene(class_names=names)}
        except ValueError as error:
            return {"noExplorer": f"These two features cannot be drawn. {error}"}

    def _start_afresh(self) -> None:
        shown, self._shown = self._shown, False  # no scene until all the controls fit the data
        self._analysis = Analysis(self._source.data)
        self.pair, self.unticked = [0, 1], []
        self.plane = good_pair(self._source.data.split()[:2])
        self._shown = shown

    @traitlets.observe("unticked", "pair", "plane")
    def _follow(self, change: Any) -> None:
        if change.name == "unticked":
            kept = np.setdiff1d(range(self._source.data.X.shape[1]), self.unticked)
            self._analysis = Analysis(self._source.data.pick(features=kept.tolist()))
        self._scene_changed()

    def _receive(self, _: Any, message: dict[str, Any], buffers: list[bytes]) -> None:
        try:
            if "path" in message:
                self._typed_path = message["path"]
                self.load(self._typed_path.strip(" \"'"))  # "Copy as path" adds quotes
            elif "label" in message:
                self.load(self._source.path or "", message["label"], **self._source.options)
            elif path := self._uploads.add(message, buffers):
                self.load(path)
        finally:
            self.send("done")

    def _ipython_display_(self) -> None:
        self._outputs.append(display(self._repr_mimebundle_()[0], raw=True, display_id=True))
