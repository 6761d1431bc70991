"""Every number of a summary. docs/summary.md says what each means."""

import numpy as np

from ..evaluation import Score
from ..formulas.validation import Array
from .features import separations, spread_within_classes
from .study import Study
from .wilks import Wilks, wilks_test


class Numbers:
    """For N rows, d features, K classes and m axes. The classes are in sorted order."""

    # None if the means coincide, or if a feature gives the label away.
    coefficients: Array | None = None  # d × m
    constants: Array | None = None  # m: the axes are X @ coefficients + constants
    standardised_coefficients: Array | None = None  # d × m
    structure: Array | None = None  # d × m
    shares: Array | None = None  # m: of the sum of the eigenvalues
    coordinates: Array | None = None  # N × 1 or N × 2: the rows on the first axes
    cut: float | None = None  # for two classes: above it on axis 1, a row gets the first class

    # None with shrinkage, too.
    eigenvalues: Array | None = None  # m
    canonical_correlations: Array | None = None  # m
    wilks: Wilks | None = None

    def __init__(self, study: Study) -> None:
        self.model = model = study.model
        self.feature_names, self.classes = study.feature_names, model.classes_
        self.counts, self.priors, self.means = study.counts, model.priors_, model.means_
        self.deviations, structure = spread_within_classes(study, model.scalings_)
        self.separations = separations(study, self.deviations)
        self._add_scores(study)
        if model.eigenvalues_.any() and not study.white.gives_label_away:
            self._add_axes(study, structure)
            if not model.shrinkage_:
                self._add_strengths(study)

    def _add_scores(self, study: Study) -> None:
        K, predicted = len(self.classes), study.held_out.predicted
        self.labels, self.predicted = self.classes[study.truth], self.classes[predicted]
        self.leave_one_out = Score.of(predicted, study.truth)
        self.training_score = Score.of(self.model.predict(study.X), self.labels)
        self.confusion = np.bincount(K * study.truth + predicted, minlength=K * K).reshape(K, K)
        self.recalls = self.confusion.diagonal() / self.counts
        self.balanced_accuracy = float(self.recalls.mean())
        self.chance_level = float(self.priors.max())
        self.n_grouped = study.held_out.n_grouped

    def _add_axes(self, study: Study, structure: Array) -> None:
        model = self.model
        self.coefficients = model.scalings_
        self.constants = -self.priors @ self.means @ model.scalings_
        self.standardised_coefficients = model.scalings_ * self.deviations[:, None]
        self.structure = structure
        self.shares = model.explained_variance_ratio_
        self.coordinates = model.transform(study.X)[:, :2].copy()
        if len(self.classes) == 2:  # the Bayes cut of lesson 05, where the pooled variance is 1
            (m1, m2), (P1, P2) = model.transform(self.means)[:, 0], self.priors
            self.cut = float((m1 + m2) / 2 - np.log(P1 / P2) / (m1 - m2))

    def _add_strengths(self, study: Study) -> None:
        self.eigenvalues = eigenvalues = self.model.eigenvalues_
        self.canonical_correlations = np.sqrt(eigenvalues / (1 + eigenvalues))
        self.wilks = wilks_test(eigenvalues, len(study.X), study.rank, len(self.classes))
