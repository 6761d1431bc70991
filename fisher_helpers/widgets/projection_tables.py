"""Every number that the projection explorer shows, for every angle."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..data import Dataset
from ..formulas.angles import angle_of, unit_vectors
from ..formulas.criterion import best_direction, fisher_criterion, scatter_along
from ..formulas.scatter import between_scatter, class_mean, scatter_matrix
from ..formulas.validation import Array
from .samples import LEAST_FILL, cloud_scene, two_classes, two_names

# A widget is stored in its notebook, so it holds only the columns that its panels show.
COLUMNS = {
    "data": [],
    "histograms": ["middle", "mean1", "mean2", "deviation1", "deviation2"],
    "curve": ["criterion"],
    "fraction": ["mean1", "mean2", "scatter1", "scatter2", "between", "within", "criterion"],
}
PANELS = tuple(COLUMNS)
BUTTONS = {"best": "w*", "means": "Mean difference", "principal": "First principal axis"}
BINS = 32


class ProjectionTables:
    def __init__(self, data: Dataset) -> None:
        self.data, self.classes = data, two_classes(data, n_features=2)
        self.means = np.array([class_mean(X) for X in self.classes])
        self.scatters = [scatter_matrix(X) for X in self.classes]
        self.S_w, self.S_b = np.add(*self.scatters), between_scatter(*self.means)
        self.centre = class_mean(data.X)
        self.radius = float(np.linalg.norm(data.X - self.centre, axis=1).max())
        self.landmarks = self._landmarks()
        self.angles = self._usual = self._half_turn()
        self._histograms: dict[float, tuple[float, list[Array]]] = {}

    def criterion(self, degrees: Any) -> Any:
        return fisher_criterion(unit_vectors(degrees), self.S_b, self.S_w)

    def scene(
        self,
        panels: Sequence[str] = PANELS,
        buttons: Sequence[str] = tuple(BUTTONS),
        class_names: Sequence[str] = (),
    ) -> dict[str, Any]:
        statistics, counts = self._statistics(self.angles), None
        columns = {name: statistics[name] for panel in panels for name in COLUMNS[panel]}
        if "histograms" in panels:
            columns["reach"], counts = self._histograms_at(self.angles)
        return {
            **cloud_scene(self.classes, self.centre),
            "columns": {"angle": self.angles, **columns},
            "counts": counts,
            "radius": self.radius,
            # The more the features' scales differ, the narrower is the peak of J_F.
            "decimals": int(np.clip(np.log10(np.linalg.cond(self.S_w)) / 2, 1, 9)),
            "features": self.data.feature_names,
            "classes": two_names(class_names or self.data.class_names),
            "panels": list(panels),
            "buttons": [[BUTTONS[b], self.landmarks[b]] for b in buttons if b in self.landmarks],
        }

    def add_row(self, angle: float) -> bool:
        """Tabulate this very angle too. Returns whether it is new."""
        known = np.r_[self.angles, 180]
        if is_new := not np.isclose(known, angle % 180, rtol=0, atol=1e-12).any():
            self.angles = np.union1d(self._usual, angle % 180)
        return is_new

    def _landmarks(self) -> dict[str, float]:
        """The angle of each named direction. Equal means leave only the principal axis."""
        directions = {
            "best": best_direction(self.S_w, *self.means),
            "means": self.means[0] - self.means[1],
        }
        principal = np.linalg.eigh(scatter_matrix(self.data.X))[1][:, -1]
        angles = {name: float(angle_of(w)) for name, w in directions.items() if w.any()}
        return {**angles, "principal": float(angle_of(principal)) % 180}

    def _half_turn(self) -> Array:
        """Angles evenly spaced on the screen, and evenly spaced after whitening.

        The second kind crowd onto the peak of J_F, however narrow the features' scales make it.
        """
        root = np.linalg.cholesky(self.S_w)
        whitened = angle_of(np.linalg.solve(root.T, unit_vectors(np.arange(0, 180, 2)).T).T)
        return np.unique(np.r_[0:180:0.5, whitened, list(self.landmarks.values())] % 180)

    def _statistics(self, degrees: Array) -> dict[str, Array]:
        w = unit_vectors(degrees)
        columns = {"middle": w @ self.centre, "criterion": self.criterion(degrees)}
        for k in (0, 1):
            scatter = scatter_along(w, self.scatters[k])
            columns[f"mean{k + 1}"], columns[f"scatter{k + 1}"] = w @ self.means[k], scatter
            columns[f"deviation{k + 1}"] = np.sqrt(scatter / max(len(self.classes[k]) - 1, 1))
        columns["between"], columns["within"] = (scatter_along(w, S) for S in (self.S_b, self.S_w))
        return columns

    def _histograms_at(self, degrees: Array) -> tuple[Array, Array]:
        """Each class's counts over `middle ± reach`. They are the slow part, so they are kept."""
        centred = [(X - self.centre).T.copy() for X in self.classes]
        for angle, w in zip(degrees, unit_vectors(degrees), strict=True):
            if angle not in self._histograms:
                self._histograms[angle] = self._histogram([w @ members for members in centred])
        reaches, counts = zip(*(self._histograms[angle] for angle in degrees), strict=True)
        return np.array(reaches), np.array(counts)

    def _histogram(self, offsets: list[Array]) -> tuple[float, list[Array]]:
        extent = max(max(y.max(), -y.min()) for y in offsets)
        reach = 1.001 * min(self.radius, extent / LEAST_FILL)  # the furthest stays inside
        for y in offsets:
            y *= BINS / 2 / reach
            y += BINS / 2
        return reach, [np.bincount(y.astype(np.intp), minlength=BINS) for y in offsets]
