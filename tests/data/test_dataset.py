import pytest

from fisher_helpers import data
from fisher_helpers.data import Dataset


def test_a_misspelt_class_is_an_error():
    with pytest.raises(ValueError, match="no class 'Virginica'.*'virginica'"):
        data.iris().pick(["setosa", "Virginica"])


def test_counts_cannot_be_mistaken_for_labels():
    described = repr(Dataset.of([[1], [2], [3]], [0, 0, 1]))
    assert described == "3 samples with 1 feature: 2 of class 0, 1 of class 1"


def test_every_sample_needs_a_label():
    with pytest.raises(ValueError, match="each of the 3 rows"):
        Dataset.of([[1], [2], [3]], [0, 1])
