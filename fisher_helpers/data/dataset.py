"""Samples with their labels and feature names."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..formulas.classes import split_classes
from ..formulas.validation import Array, as_labels, as_samples


class Dataset(NamedTuple):
    """A tuple, so that `ProjectionExplorer(*dataset)` passes all three parts."""

    X: Array
    y: Array
    feature_names: list[str]

    @classmethod
    def of(cls, X: Any, y: ArrayLike, feature_names: Sequence[str] | None = None) -> Dataset:
        """Check X and name its features: as asked, as a DataFrame does, or x₁, x₂, …"""
        samples = as_samples(X)
        width = samples.shape[1]
        if feature_names is None:
            digits = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
            numbered = [f"x{i + 1}".translate(digits) for i in range(width)]
            feature_names = list(getattr(X, "columns", numbered))
        if len(feature_names) != width:
            raise ValueError(f"X has {width} features, but {len(feature_names)} are named.")
        return cls(samples, as_labels(y, len(samples)), [str(name) for name in feature_names])

    @property
    def class_names(self) -> list[str]:
        """The sorted labels as text; the post's labels 1 and 2 read ω₁ and ω₂."""
        names = [str(label) for label in np.unique(self.y)]
        return ["ω₁", "ω₂"] if names == ["1", "2"] else names

    def split(self) -> list[Array]:
        """The samples of each class: `X1, X2 = dataset.split()`."""
        return split_classes(self.X, self.y)

    def pick(self, classes: Sequence[Any] = (), features: Sequence[int] = ()) -> Dataset:
        """Keep only these labels, and these feature numbers (counting from 0)."""
        labels, classes = np.unique(self.y).tolist(), list(classes)
        if unknown := [label for label in classes if label not in labels]:
            raise ValueError(f"There is no class {unknown[0]!r}. The classes are {labels}.")
        rows = np.isin(self.y, classes) if len(classes) else slice(None)
        columns = list(features) or list(range(self.X.shape[1]))
        names = [self.feature_names[column] for column in columns]
        return Dataset(self.X[rows][:, columns], self.y[rows], names)

    def standardised(self) -> Dataset:
        """Give each feature mean 0 and standard deviation 1."""
        deviations = self.X.std(axis=0)
        X = (self.X - self.X.mean(axis=0)) / np.where(deviations > 0, deviations, 1)
        return Dataset(X, self.y, [f"{name}, standardised" for name in self.feature_names])

    def __repr__(self) -> str:
        counts = np.unique(self.y, return_counts=True)[1]
        sizes = zip(counts, self.class_names, strict=True)
        classes = ", ".join(f"{count} of class {name}" for count, name in sizes)
        N, d = self.X.shape
        return f"{N} samples with {d} feature{'' if d == 1 else 's'}: {classes}"
