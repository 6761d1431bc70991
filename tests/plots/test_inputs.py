"""The plots that users call on data of their own."""

import numpy as np
import pytest

from fisher_helpers import FisherDiscriminant, data, plots

EIGHT, IRIS = data.eight_points(), data.iris()


def test_regions_draw_only_the_first_two_features():
    two = IRIS.pick(features=[0, 1])
    rules = {"": FisherDiscriminant().fit(two.X, two.y).predict}
    assert plots.regions(IRIS, rules).image == plots.regions(two, rules).image


@pytest.mark.parametrize(
    "draw",
    [
        lambda form: plots.histograms({1: [form([1, 2]), form([2, 4])]}, form([0, 1])),
        lambda form: plots.labels_by_row({1: form(["a", "b", "a"])}, form(["a", "b"])),
        lambda form: plots.matrices({1: form([[1, 2]])}, form([1]), form([1, 2])),
        lambda form: plots.curves(form([1, 2]), {0.1: form([1, 2]), 0.2: [2, 1]}, "x", "y"),
        lambda form: plots.regions(EIGHT, {1: lambda X: form(1 + (X[:, 0] > 3))}, w=form([1, 0])),
    ],
)
def test_lists_serve_as_arrays_and_numbers_as_names(draw):
    assert draw(list).image == draw(np.array).image


@pytest.mark.parametrize(
    ("plot", "arguments", "message"),
    [
        (plots.clouds, [IRIS.pick(features=[0])], "needs two features"),
        (lambda data: plots.clouds(data, gap=True), [IRIS], "two classes"),
        (plots.projections, [IRIS, {"": [1, 0, 0, 0]}], "draws two features"),
        (plots.projections, [EIGHT, {"": [0, 0]}], "zero vector"),
        (plots.labels_by_row, [{"": IRIS.y}, IRIS.class_names], "two classes"),
        (plots.confusion, [np.eye(3), ["a", "b"]], "2 rows and 2 columns are named"),
    ],
)
def test_bad_input_names_its_cause(plot, arguments, message):
    with pytest.raises(ValueError, match=message):
        plot(*arguments)
