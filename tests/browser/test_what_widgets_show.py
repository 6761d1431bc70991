"""Each widget's readouts and canvases, against numbers that are worked out here."""

from itertools import permutations, product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.linalg import fractional_matrix_power
from scipy.spatial import KDTree
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from fisher_helpers import case, data, widgets
from fisher_helpers.plots.style import ACCENT, COLOURS
from fisher_helpers.widgets.repairs import FILES, REPAIRS
from tests.browser.gestures import drag, number, settle
from tests.browser.reading import BLUE, GREEN, INK, ORANGE, Panel, matrices, numbers

TILTED = data.tilted_clouds()
PLANES = {
    "eight points": data.eight_points(),
    "tilted": TILTED,
    "unlike scales": TILTED._replace(X=TILTED.X * [1e3, 1e-2]),
    "tiny": TILTED._replace(X=TILTED.X * 1e-5),
    "far away": TILTED._replace(X=TILTED.X + [1e7, -3e6]),
    "30,000 points": data.gaussian_classes([[0, 0], [4, 2]], [20_000, 10_000]),
}
FLOWERS = data.iris().pick(["versicolor", "virginica"], [1, 2, 3])
SPACES = {
    "flowers": FLOWERS,
    "unlike scales, far away": FLOWERS._replace(X=FLOWERS.X * [100, 1, 0.01] + 1e5),
    "10,000 points": data.gaussian_classes([[0, 0, 0], [4, 2, 1]], [6000, 4000]),
}


def unit(degrees):
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def criterion(classes, w):
    y1, y2 = (X @ w for X in classes)
    return (y1.mean() - y2.mean()) ** 2 / (len(y1) * y1.var() + len(y2) * y2.var())


def scatter(*classes):
    return sum(len(X) * np.cov(X.T, bias=True) for X in classes)


def best(X1, X2):
    return np.linalg.solve(scatter(X1, X2), X1.mean(axis=0) - X2.mean(axis=0))


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()
    settle(widget)


def slide(widget, name, value):
    """Returns the number that the slider then reads."""
    slider = widget.get_by_role("slider", name=name, exact=True)
    slider.evaluate("(s, v) => { s.value = v; s.dispatchEvent(new Event('input')); }", value)
    settle(widget)
    return (numbers(slider.get_attribute("aria-valuetext")) or [None])[0]


def assert_at(panel, pixels, points):
    assert_allclose(np.squeeze(pixels), np.squeeze(panel.pixels(points)), atol=0.3)


def assert_cloud(panel, pixels, alone=False):
    """Each class's samples are in its colour. If they are `alone`, that colour is nowhere else."""
    for k, own in enumerate(pixels):
        others = KDTree(np.vstack([*pixels[:k], *pixels[k + 1 :]]))
        uncovered = own[others.query(own)[0] > 6]
        if len(uncovered):  # a line or a label may lie over a few
            assert panel.shows(COLOURS[k], uncovered, within=2).mean() > 0.75
        if alone:
            assert KDTree(own).query(np.argwhere(panel.coloured(COLOURS[k]))[:, ::-1])[0].max() < 9


def assert_histograms(panel, values, weights=(1, 1)):
    for y, weight, colour in zip(values, weights, COLOURS, strict=False):
        edges, heights = panel.histogram(colour)
        slack = 1e-4 * np.ptp(edges)  # a sample on an edge may fall on either side
        fewest, most = (np.searchsorted(np.sort(y), edges[1:] + s) for s in (-slack, slack))
        counted = np.cumsum(heights / weight).round(2)
        assert counted[-1] == len(y)
        assert ((fewest <= counted) & (counted <= most)).all()
        mark = panel.paths(colour, width=2)[0].mean(axis=0)
        assert mark[0] == pytest.approx(panel.pixels([y.mean(), 0])[0], abs=0.3)
        assert panel.data(mark)[1] < 0, "The mean stands among the counts."
        assert panel.coloured(colour).any()


def assert_ellipse(outline, centre, covariance, radius=2):
    D = outline - centre
    assert_allclose(np.vecdot(D, np.linalg.solve(covariance, D.T).T), radius**2, rtol=2e-3)
    assert_allclose(np.ptp(D, axis=0), 2 * radius * np.sqrt(np.diag(covariance)), rtol=2e-3)


@pytest.mark.parametrize("name", PLANES)
def test_projection(show, name):
    classes = PLANES[name].split()
    widget = show(widgets.ProjectionExplorer(*PLANES[name], angle=116.565))
    for angle in (116.565, 30, 250):
        if angle != 116.565:
            slide(widget, "Angle", angle)
        w, (plane, line, curve) = unit(angle), (Panel(widget, i) for i in range(3))
        y1, y2 = (X @ w for X in classes)
        s1, s2 = len(y1) * y1.var(), len(y2) * y2.var()
        between = (y1.mean() - y2.mean()) ** 2
        shown = numbers(" ".join(widget.locator(".fisher-fraction").all_inner_texts()))
        assert_allclose(shown, [y1.mean(), y2.mean(), s1, s2, between, s1 + s2], 6e-4, 1e-14)
        assert number(widget) == pytest.approx(criterion(classes, w), rel=6e-4)

        assert_cloud(plane, [plane.pixels(X) for X in classes])
        middle = plane.pixels(PLANES[name].X.mean(axis=0))
        heading = (plane.word("w") - middle) * [1, -1]
        assert_allclose(heading / np.linalg.norm(heading), w, atol=1e-3)
        assert_allclose(plane.paths(ACCENT)[0].mean(axis=0), middle, atol=0.3)
        assert_histograms(line, [y1, y2])
        bar = line.paths(BLUE, width=4)[0][:, 0]
        ends = [[y1.mean() + side * y1.std(ddof=1), 0] for side in (-1, 1)]
        assert_allclose(bar, line.pixels(ends)[:, 0], atol=0.3)
        assert_at(curve, curve.discs(ACCENT), [angle, criterion(classes, w)])

    angles, heights = curve.curve(ACCENT)[::25].T
    highest = criterion(classes, best(*classes))
    assert_allclose(heights, [criterion(classes, unit(a)) for a in angles], atol=1e-3 * highest)
    assert (curve.curve(ACCENT)[:, 1] > 0.9 * highest).sum() > 10, "The peak is not resolved."
    directions = {
        "w*": best(*classes),
        "Mean difference": classes[0].mean(axis=0) - classes[1].mean(axis=0),
        "First principal axis": np.linalg.eigh(scatter(PLANES[name].X))[1][:, -1],
    }
    for button, w in directions.items():
        press(widget, button)
        assert number(widget) == pytest.approx(criterion(classes, w), rel=6e-4)
    assert ("of the 30,000 points" in widget.inner_text()) == (name == "30,000 points")


@pytest.mark.parametrize("name", ["data", "histograms", "curve", "fraction"])
def test_each_panel_has_its_numbers_when_it_stands_alone(show, name):
    widget = show(widgets.ProjectionExplorer(*TILTED, angle=250, panels=[name]))
    classes, w = TILTED.split(), unit(250)
    if name == "fraction":
        assert "NaN" not in widget.inner_text()
        assert number(widget) == pytest.approx(criterion(classes, w), rel=6e-4)
        return
    panel = Panel(widget)
    if name == "data":
        assert_cloud(panel, [panel.pixels(X) for X in classes])
    elif name == "histograms":
        assert_histograms(panel, [X @ w for X in classes])
        assert np.isfinite(panel.paths(BLUE, width=4)[0]).all()
    else:
        assert_at(panel, panel.discs(ACCENT), [250, criterion(classes, w)])


def test_each_foot_is_the_projection_of_its_sample(show):
    X, y, _ = data.eight_points()
    plane = Panel(show(widgets.ProjectionExplorer(X, y, angle=100)))
    feet = X.mean(axis=0) + np.outer((X - X.mean(axis=0)) @ unit(100), unit(100))
    drops = np.vstack([plane.paths(colour, width=1)[0] for colour in (BLUE, ORANGE)])
    assert_at(plane, drops[::2], X)
    assert_at(plane, drops[1::2], feet)


def test_many_feet_are_a_rug_along_the_line(show):
    plane, centre = Panel(show(widgets.ProjectionExplorer(*TILTED, angle=130))), TILTED.X.mean(0)
    for X, colour in zip(TILTED.split(), COLOURS, strict=False):
        feet = plane.pixels(centre + np.outer((X - centre) @ unit(130), unit(130)))
        rug = [path[0] for path in plane.paths(colour) if len(path) == 2]
        assert max(KDTree(a).query(b)[0].max() for a, b in permutations([feet, rug])) < 1


@pytest.mark.parametrize("width", [1100, 400])
@pytest.mark.parametrize("name", ["tiny", "far away"])
def test_awkward_numbers_on_the_axes_stay_readable(show, name, width):
    widget = show(widgets.ProjectionExplorer(*PLANES[name]), width)
    for panel in (Panel(widget, i) for i in range(3)):
        labels = [word for word in panel.words if word["align"] == "right"]
        assert all(w["width"] < 1.4 * (w["room"] or w["at"][0]) for w in labels), "Squeezed."
        assert len(panel.ticks(0)) > 1


@pytest.mark.parametrize("name", ["tilted", "eight points", "far away", "30,000 points"])
def test_threshold(show, name):
    classes = PLANES[name].split()
    y1, y2 = (X @ best(*classes) for X in classes)
    widget, midpoint = show(widgets.ThresholdExplorer(*PLANES[name])), (y1.mean() + y2.mean()) / 2
    for P1 in (0.5, 0.9):
        slide(widget, "Share of ω₁", P1)
        shift = np.log(P1 / (1 - P1)) / (len(y1) + len(y2) - 2)
        rules = {
            "Midpoint": midpoint,
            "Count-weighted": P1 * y1.mean() + (1 - P1) * y2.mean(),
            "As printed": midpoint + shift,
            "Bayes": midpoint - shift,
        }
        for button, y0 in rules.items() if P1 != 0.5 else [("Midpoint", midpoint)]:
            press(widget, button)
            hits, alarms = np.mean(y1 > y0), np.mean(y2 > y0)
            cells = np.array([[hits, 1 - hits], [alarms, 1 - alarms]]) * [[P1], [1 - P1]]
            shown = numbers(" ".join(widget.locator("td").all_inner_texts()))
            assert_allclose(shown, 100 * cells.ravel(), atol=0.051)
            assert number(widget) == pytest.approx(100 * cells.trace(), abs=0.051)
            reading = widget.get_by_role("slider").first.get_attribute("aria-valuetext")
            assert numbers(reading)[0] == pytest.approx(y0, abs=np.ptp(np.r_[y1, y2]) / 200)
        line, curve, roc = (Panel(widget, i) for i in range(3))
        assert line.word("y₀")[0] == pytest.approx(line.pixels([y0, 0])[0], abs=0.3)
        assert_histograms(line, [y1, y2], [P1 / len(y1), (1 - P1) / len(y2)])
        assert_at(curve, curve.discs(ACCENT), [y0, cells.trace()])
        assert_at(roc, roc.discs(ACCENT), [alarms, hits])
        cuts, heights = curve.curve(ACCENT).T
        expected = [P1 * np.mean(y1 > cut) + (1 - P1) * np.mean(y2 <= cut) for cut in cuts]
        assert np.mean(np.abs(heights - expected) < 1e-3) > 0.97  # a cut may fall on a sample
        sides = line.pixels([[cuts[3], 0], [cuts[-4], 0]]) * [1, 0] + [0, 35]
        assert line.shows(ORANGE, sides).tolist() == [True, False]


@pytest.mark.parametrize(
    "state",
    [
        {},
        {"tilts": [45, -70], "lengths": [0.8, 2.5], "count": 5, "means": [[-3, 3], [2.5, -1]]},
        {"tilts": [33, 12], "lengths": [1.234, 2.01], "count": 100},  # between the stops
    ],
)
def test_scatter(show, state):
    explorer = widgets.ScatterExplorer(**state)
    widget, classes = show(explorer), explorer.classes
    means = [X.mean(axis=0) for X in classes]
    S_w, gap = scatter(*classes), means[0] - means[1]
    assert_allclose(matrices(widget), [*map(scatter, classes), S_w, np.outer(gap, gap)], atol=0.051)
    plane, pooled = Panel(widget, 0), Panel(widget, 1)
    assert_cloud(plane, [plane.pixels(X) for X in classes])
    assert_cloud(pooled, [pooled.pixels(X - X.mean(axis=0)) for X in classes], alone=True)
    assert_ellipse(pooled.curve(INK), 0, S_w / (2 * explorer.count - 2))
    for X, mean, colour, tilt in zip(classes, means, COLOURS, explorer.tilts, strict=False):
        assert_ellipse(plane.curve(colour), mean, np.cov(X.T))
        assert abs(np.linalg.eigh(np.cov(X.T))[1][:, -1] @ unit(tilt)) == pytest.approx(1)
    assert np.linalg.norm(plane.arrow_tips(INK)[0] - plane.pixels(means[0])) < 10


@pytest.mark.parametrize("name", SPACES)
def test_sphere(show, name):
    widget, classes = show(widgets.SphereExplorer(*SPACES[name])), SPACES[name].split()

    def direction(longitude, latitude):
        return np.r_[unit(longitude) * unit(latitude)[0], unit(latitude)[1]]

    for spot in [(30, 0), (200, -55)]:
        slide(widget, "Longitude", spot[0]), slide(widget, "Latitude", spot[1])
        w, (space, atlas, line) = direction(*spot), (Panel(widget, i) for i in range(3))
        *shown, J = numbers(widget.locator(".fisher-readout").inner_text())
        assert_allclose(shown, w, atol=0.0051)
        assert pytest.approx(criterion(classes, w), rel=6e-4) == J
        assert_at(atlas, atlas.word("w"), spot)
        assert_histograms(line, [X @ w for X in classes])

        # The three arrows say how space is seen. The cloud and w must be seen in the same way.
        origin = np.array(space.image.shape[1::-1]) / 2
        view = space.arrow_tips(INK) - origin
        view /= np.linalg.norm(view[:, 0])
        assert_allclose(view.T @ view, np.eye(2), atol=1e-6)
        heading = space.word("w") - origin
        assert_allclose(*(v / np.linalg.norm(v) for v in (heading, w @ view)), atol=1e-6)
        D = [X - SPACES[name].X.mean(axis=0) for X in classes]
        reach = np.linalg.norm(np.diff(space.paths(ACCENT)[0], axis=0)) / np.linalg.norm(w @ view)
        scale = reach / 2 / np.linalg.norm(np.vstack(D), axis=1).max()
        if name != "unlike scales, far away":  # which lies under the first axis
            assert_cloud(space, [origin + scale * X @ view for X in D])
        assert reach > 0.9 * space.image.shape[0], "The cloud does not fill its panel."
        drag(widget.locator("canvas").first, (0.5, 0.5), (0.6, 0.6), steps=2)

    highest = criterion(classes, best(*classes))
    press(widget, "w*")
    assert number(widget) == pytest.approx(highest, rel=6e-4)
    if name != "unlike scales, far away":  # whose peak is far narrower than a pixel
        spots = list(product(range(20, 360, 50), range(-75, 90, 30)))
        columns, rows = atlas.pixels(spots).astype(int).T
        expected = [criterion(classes, direction(*spot)) / highest for spot in spots]
        assert np.quantile(np.abs(atlas.image[rows, columns, 3] / 255 - expected), 0.9) < 0.12


FOUR = data.gaussian_classes(
    [[0, 3], [-3, 0], [3, 0], [0, -3]],
    [40, 60, 50, 30],
    [[[2, 0.9], [0.9, 0.6]], [[0.3, 0], [0, 2]], [[1, -0.7], [-0.7, 1]], [[2, 0], [0, 0.2]]],
)
GROUPS = {
    "three": data.three_clouds(),
    "four": FOUR,
    "four, unlike and far away": FOUR._replace(X=FOUR.X * [300, 100] + 1e7),
}


@pytest.mark.parametrize("name", GROUPS)
def test_knockout(show, name):
    X, y, _ = dataset = GROUPS[name]
    widget, classes, names = show(widgets.KnockoutExplorer(X, y)), dataset.split(), np.unique(y)

    def winner(order, x):
        holder = order[0]
        for challenger in order[1:]:
            A, B = classes[holder], classes[challenger]
            g = (x - (A.mean(axis=0) + B.mean(axis=0)) / 2) @ best(A, B)
            holder = holder if g > -np.log(len(A) / len(B)) / (len(A) + len(B) - 2) else challenger
        return holder

    def assert_regions(rule, star):
        drag(widget.locator("canvas"), star, star, steps=1)
        plane = Panel(widget)
        assert_allclose(plane.word("★"), np.multiply(star, plane.image.shape[1::-1]), atol=1.5)
        assert widget.locator("output").inner_text() == str(
            names[rule(plane.data(plane.word("★")))]
        )
        pixels = np.array(list(product(range(110, 580, 20), range(20, 350, 20))))
        expected = np.array([rule(x) for x in plane.data(pixels)])
        for k in range(len(names)):
            assert np.mean(plane.shows(COLOURS[k], pixels, 0) == (expected == k)) > 0.93
        return plane, expected

    orders, seen = list(permutations(range(len(names)))), set()
    for i in (0, 3, len(orders) - 1):
        slide(widget, "Order of entry", i)
        seen.add(tuple(assert_regions(lambda x, i=i: winner(orders[i], x), (0.53, 0.48))[1]))
        first = f"Round 1: {names[orders[i][0]]} meets {names[orders[i][1]]}"
        assert first in widget.inner_text()
    assert len(seen) > 1 or name != "three"
    widget.get_by_role("checkbox").check()
    pooled = LinearDiscriminantAnalysis().fit(X, np.searchsorted(names, y))
    plane, _ = assert_regions(lambda x: pooled.predict([x])[0], (0.3, 0.7))
    for k, members in enumerate(classes):
        columns, rows = plane.pixels(members).astype(int).T
        assert np.mean(plane.image[rows, columns, 3] > 150) == 1, f"Class {k} is not drawn."


def test_shrinkage(show):
    widget, classes = show(widgets.ShrinkageExplorer()), data.digits().pick([3, 8]).split()
    for stops in [(0, 7), (4, 5), (8, 2)]:
        size = int(slide(widget, "Training images", stops[0]))
        amount = slide(widget, "Shrinkage α", stops[1])
        random, scores = np.random.RandomState(0), []
        for _ in range(10):
            threes, eights = (random.permutation(X) for X in classes)
            A, B = threes[: size // 2], eights[: size // 2]
            S = scatter(A, B)
            S = (1 - amount) * S + amount * np.diag(S.diagonal())
            w = np.linalg.pinv(S) @ (A.mean(axis=0) - B.mean(axis=0))
            y0 = w @ (A.mean(axis=0) + B.mean(axis=0)) / 2
            scores += [threes[100:174] @ w > y0, eights[100:174] @ w <= y0]
        assert number(widget) == pytest.approx(100 * np.mean(scores), abs=0.051)
        curve, image = Panel(widget, 0), Panel(widget, 1)
        assert_at(curve, curve.discs(ACCENT), [size, np.mean(scores)])
        assert np.isclose(curve.curve(ACCENT), [size, np.mean(scores)]).all(axis=1).any()

        w *= np.r_[A, B].std(axis=0)
        squares = np.array([path.mean(axis=0) for path in image.paths(INK)])
        columns, rows = squares[np.lexsort(squares.round().T)].astype(int).T
        sign = np.where(image.image[rows, columns, 2] > image.image[rows, columns, 0], 1, -1)
        assert_allclose(sign * image.image[rows, columns, 3] / 255, w / np.abs(w).max(), atol=0.02)
    slide(widget, "Shrinkage α", 0)
    assert_allclose(curve.curve(INK), Panel(widget).curve(ACCENT))


def test_repairs(show, pages):
    widget = show(pages["Repair"])
    assert number(widget) == 50.85
    tables = [case.stand_in(), case.sorted_stand_in(), *map(case.suspect_file, FILES[2:])]
    settings = list(product([False, True], repeat=len(REPAIRS)))
    for f, table in enumerate(tables):
        widget.get_by_role("combobox").select_option(FILES[f])
        for setting in (settings[(5 * f + 1) % 16], settings[-1 - f % 2]):
            for words, on in zip(REPAIRS.values(), setting, strict=True):
                widget.get_by_label(words).evaluate("(b, on) => b.checked === on || b.click()", on)
            run = case.run_script(table, **dict(zip(REPAIRS, setting, strict=True)))
            panels = [Panel(widget, i) for i in range(3)]
            assert number(widget) == pytest.approx(100 * run.accuracy, abs=0.0051)
            for panel, scores in zip(panels, (run.training_scores, run.test_scores), strict=False):
                if np.isfinite(np.concatenate(scores)).all():
                    assert panel.counts_above_zero() == [(g > 0).sum() for g in scores]
                else:
                    assert "Every score is NaN." in [word["text"] for word in panel.words]
        rows, shares = panels[2].curve(ACCENT).T
        runs = rows.round().astype(int).reshape(-1, 2)
        assert_allclose(shares[::2], [np.mean(table[a:b, -1] == 1) for a, b in runs], atol=1e-6)


@pytest.mark.parametrize("S", [[[14, 12], [12, 16]], [[0.5, 2], [0, -1.5]], [[0, -2], [2, 0]]])
def test_eigen(show, S):
    widget = show(widgets.EigenExplorer(S))
    assert_allclose(matrices(widget)[0], S)
    values, vectors = np.linalg.eig(S)
    special = np.degrees(np.arctan2(*vectors.real[::-1]))[np.isreal(values)] % 360
    for angle, value in [(290, None), *zip(special, values.real, strict=False)]:
        slide(widget, "Angle of v", angle + (value is not None))  # a degree off, it snaps
        v, plane, curve = unit(angle), Panel(widget, 0), Panel(widget, 1)
        text = widget.locator(".fisher-readout").inner_text()
        assert_allclose(numbers(text)[4:], [*v, *S @ v, *[value][: value is not None]], atol=0.0051)
        assert ("is an eigenvector" in text) == (value is not None)
        assert_at(plane, plane.word("v"), v)
        assert_at(plane, plane.arrow_tips(GREEN), S @ v)
        assert_at(curve, curve.discs(ACCENT), [angle, unit(angle + 90) @ S @ v])
    assert_ellipse(plane.curve(GREEN)[:-1], 0, S @ np.transpose(S), radius=1)


@pytest.mark.parametrize(
    ("S", "a"), [([[14, 12], [12, 16]], [-1, 2]), ([[0.1, 0], [0, 2]], [3, 0])]
)
def test_lagrange(show, S, a):
    widget, highest = show(widgets.LagrangeExplorer(S, a)), np.sqrt(a @ np.linalg.solve(S, a))
    for stop, share, count, words in [
        (20, -0.6, 2, "crosses"),
        (100, 1, 1, "only touches"),
        (110, 1.2, 0, "misses"),
    ]:
        slide(widget, "Line", stop)
        plane = Panel(widget)
        assert number(widget) == pytest.approx(share * highest, abs=0.00051)
        assert words in widget.inner_text()
        assert_allclose(plane.data(plane.paths(ACCENT, width=3)[0]) @ a, share * highest)
        assert len(plane.discs(ACCENT)) == count
        for i, spot in enumerate(plane.discs(ACCENT)):
            w = plane.data(spot)
            assert_allclose([w @ S @ w, w @ a], [1, share * highest])
            for colour, gradient in {GREEN: S @ w, ACCENT: a}.items():
                arrow = plane.data(plane.arrow_tips(colour)[i]) - w
                assert_allclose(*(v / np.linalg.norm(v) for v in (arrow, gradient)), atol=1e-4)
    assert_ellipse(plane.curve(GREEN), 0, np.linalg.inv(S), radius=1)


@pytest.mark.parametrize("name", ["tilted", "unlike scales", "tiny", "far away"])
def test_whitening(show, name):
    widget, classes = show(widgets.WhiteningExplorer(*PLANES[name])), PLANES[name].split()
    centre = np.mean([X.mean(axis=0) for X in classes], axis=0)
    Sigma = scatter(*classes) / (sum(map(len, classes)) - 2)
    values, V = np.linalg.eigh(Sigma)
    long = V[:, 1] * np.sign(V[0, 1])
    turn = np.array([long, [-long[1], long[0]]])
    maps = {
        "As measured": np.eye(2),
        "1. Turn": turn,
        "2. Stretch": turn / np.sqrt(values[::-1, None]),
        "3. Turn back": fractional_matrix_power(Sigma, -0.5),
    }
    for button, M in maps.items():
        press(widget, button)
        plane, moved = Panel(widget), [(X - centre) @ M.T for X in classes]
        covariance = M @ Sigma @ M.T
        assert_allclose(matrices(widget)[0], covariance, atol=0.0051 * np.abs(covariance).max())
        pixels = [plane.pixels(X) for X in moved]
        assert np.ptp(np.vstack(pixels), axis=0).max() > 80, "The clouds have shrunk to a dot."
        assert_cloud(plane, pixels)
        assert_ellipse(plane.curve(BLUE), moved[0].mean(axis=0), covariance)
        line = np.diff(plane.data(plane.paths(ACCENT)[0]), axis=0)[0]
        line, w, gap = (
            v / np.linalg.norm(v) for v in (line, best(*moved), moved[0].mean(axis=0) * 2)
        )
        assert_allclose(line, w, atol=1e-4)
        assert number(widget) == pytest.approx(np.degrees(np.arccos(min(w @ gap, 1))), abs=0.51)
