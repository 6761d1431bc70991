"""Problems that end in a threshold, a probability or a class."""

from collections.abc import Callable
from itertools import product
from math import exp, log, log10
from typing import Any

import numpy as np

from ...formulas.criterion import best_direction, project
from ...formulas.scatter import within_scatter
from ...formulas.thresholds import bayes_threshold, decide, midpoint_threshold, weighted_threshold
from ...formulas.validation import Array
from ..exercise import Slip
from . import steps
from .directions import GAP_ONLY, NO_DETERMINANT, NORMALISED, OWN_LENGTH, REVERSED
from .draft import Ask, Draft, require
from .draws import SMALL_MATRICES, Random, all_different, deviations, pick, unequal_counts
from .latex import added, dot, equals, frac, mat, minus, num, term, vec

PROJECTED = r"Two classes were projected onto $w^\ast = S_w^{-1} (m_1 - m_2)$."
BASE_TEN = "The symbol ln means the natural logarithm. You used the logarithm to base 10."
NO_PRIOR = "You left out the term with the priors."
GAPS = np.array(list(product([-3, -2, -1, 1, 2, 3], repeat=2)))
# Nearer to zero or to a tie than this, a result would depend on how the steps were rounded.
CLEAR = 0.1


def thresholds(random: Random) -> Draft:
    (m1, m2), (N1, N2) = _projected_means(random), unequal_counts(random)
    midpoint, weighted = midpoint_threshold(m1, m2), weighted_threshold(m1, m2, N1, N2)
    y0 = bayes_threshold(m1, m2, N1, N2)
    require(abs(y0) > CLEAR)
    return Draft(
        PROJECTED,
        [_given_projected(m1, m2), steps.given_counts(N1, N2)],
        f"Find three thresholds. {steps.PRIORS}",
        [
            Ask("midpoint", "the midpoint", midpoint),
            Ask("weighted", "the count-weighted threshold", weighted),
            Ask("bayes", "the Bayes cut", y0),
        ],
        r"The midpoint is $\dfrac{\tilde m_1 + \tilde m_2}{2}$. The count-weighted threshold is "
        r"$\dfrac{N_1 \tilde m_1 + N_2 \tilde m_2}{N_1 + N_2}$. "
        f"The Bayes cut is ${steps.BAYES_CUT}$.",
        [
            steps.find_midpoint(m1, m2),
            "Weight each mean by its own count, to get the count-weighted threshold: "
            f"${frac(dot([N1, N2], [m1, m2]), added([N1, N2]))} = "
            f"{frac(N1 * m1 + N2 * m2, N1 + N2)} {equals(weighted)}$.",
            *steps.find_bayes_cut(midpoint, N1, N2),
        ],
        [
            *_cut_slips(midpoint, N1, N2, lambda cut: [midpoint, weighted, cut]),
            Slip(
                "crossed-counts",
                [midpoint, weighted_threshold(m1, m2, N2, N1), y0],
                "Multiply each mean by the count of its own class.",
            ),
        ],
    )


def posterior(random: Random) -> Draft:
    (m1, m2), (N1, N2) = _projected_means(random), unequal_counts(random)
    midpoint, offset = midpoint_threshold(m1, m2), pick(random, [-4, -3, -2, -1, 1, 2, 3, 4]) / 10
    y, evidence, prior = midpoint + offset, (N1 + N2 - 2) * offset, log(N1 / N2)
    t = evidence + prior
    require(CLEAR < abs(t) < 4)

    def results(t: float) -> list[Any]:
        return [t, 1 / (1 + exp(-t)), decide(t, 0)]

    _, P, label = results(t)
    return Draft(
        f"{PROJECTED} Both classes are Gaussian, with the same covariance "
        r"$\Sigma = S_w / (N - 2)$.",
        [
            _given_projected(m1, m2),
            steps.given_counts(N1, N2),
            f"the projection of a new sample $x$: $y = {num(y)}$",
        ],
        rf"How probable is it that $x$ belongs to $\omega_1$? {steps.PRIORS}",
        [
            Ask("log_odds", r"the log-odds $t = \ln [P(\omega_1 \mid x) / P(\omega_2 \mid x)]$", t),
            Ask("posterior", r"the posterior probability $P(\omega_1 \mid x)$, from 0 to 1", P),
            Ask("class", "the more probable class, 1 or 2", label),
        ],
        r"The log-odds is $t = (N - 2) \Big( y - \dfrac{\tilde m_1 + \tilde m_2}{2} \Big) + "
        r"\ln (P_1 / P_2)$. Then $P(\omega_1 \mid x) = \dfrac{1}{1 + e^{-t}}$.",
        [
            steps.find_midpoint(m1, m2),
            f"Subtract it from $y$: ${minus(y, midpoint)} {equals(offset)}$.",
            rf"Multiply by $N - 2$: $({N1} + {N2} - 2) \times {term(offset)} {equals(evidence)}$.",
            steps.find_log_ratio(N1, N2),
            f"Add the last two results, to get the log-odds: $t = {added([evidence, prior])} "
            f"{equals(t)}$.",
            rf"Find $e^{{-t}} = e^{{{num(-t)}}} {equals(exp(-t))}$.",
            r"Turn the log-odds into a probability: $P(\omega_1 \mid x) = \dfrac{1}{1 + e^{-t}} = "
            f"{frac(1, added([1, exp(-t)]))} {equals(P)}$.",
            f"This is {'more' if t > 0 else 'less'} than one half, so the class is ${label}$.",
        ],
        [
            Slip("no-prior", results(evidence), NO_PRIOR),
            Slip("prior-sign", results(evidence - prior), "In the log-odds, add ln(P₁/P₂)."),
            Slip("no-factor", results(offset + prior), "Multiply y minus the midpoint by N − 2."),
            Slip("base-ten", results(evidence + log10(N1 / N2)), BASE_TEN),
            Slip("other-class", [t, 1 - P, label], "That is the probability of class 2."),
            Slip("odds", [t, exp(t), label], "You gave the odds. Divide them by 1 plus the odds."),
            Slip("percentages", [t, 100 * P, label], "Give a probability as 0.25, not as 25."),
        ],
    )


def whole_path(random: Random) -> Draft:
    N1, N2 = pick(random, [(3, 2), (2, 3), (4, 2), (2, 4)])
    D1, D2 = deviations(random, N1), deviations(random, N2)
    S = D1.T @ D1 + D2.T @ D2
    det = steps.determinant(S)
    require(det > 1 and S[0, 1] != 0)
    gaps = GAPS[(100 * GAPS @ steps.adjugate(S) % det == 0).all(axis=1)]  # w* has two decimals
    require(len(gaps))
    m2 = random.randint(3, 7, 2)
    m1 = m2 + pick(random, gaps.tolist())
    X1, X2, x = m1 + D1, m2 + D2, (m1 + m2) // 2 + random.randint(-2, 3, 2)
    require(all_different([*X1, *X2, x]))
    S_w = within_scatter(X1, X2)
    w = best_direction(S_w, m1, m2)

    def results(w: Array, cut: float | None = None) -> list[Any]:
        cut = bayes_threshold(float(w @ m1), float(w @ m2), N1, N2) if cut is None else cut
        return [w, cut, w @ x, decide(round(w @ x - cut, 10), 0)]

    _, y0, y, label = results(w)
    require(min(abs(y0), abs(y - y0)) > CLEAR)
    projected = project([m1, m2], w)
    midpoint = midpoint_threshold(*projected)
    return Draft(
        "Here are the samples of two classes, and a new sample whose class we do not know.",
        [*steps.given_classes(X1, X2), f"the new sample: $x = {vec(x)}$"],
        rf"Classify $x$ with Fisher's direction $w^\ast = S_w^{{-1}} (m_1 - m_2)$ and the Bayes "
        f"cut. {OWN_LENGTH} {steps.PRIORS}",
        [
            Ask("w", r"the best direction $w^\ast$", w),
            Ask("y0", "the Bayes cut $y_0$", y0),
            Ask("y", "the projection $y$ of the new sample", y),
            Ask("class", "the class of the new sample, 1 or 2", label),
        ],
        r"Find the means, then $S_w = S_1 + S_2$, and then $w^\ast$. Project both means and $x$ "
        rf"onto $w^\ast$. The Bayes cut is ${steps.BAYES_CUT}$. The class is 1 if $y > y_0$, and "
        "otherwise 2.",
        [
            *steps.find_within(X1, X2),
            *steps.find_direction(S_w, m1, m2),
            steps.find_projection(w, m1, "m_1", r"\tilde m_1"),
            steps.find_projection(w, m2, "m_2", r"\tilde m_2"),
            steps.find_midpoint(*projected),
            *steps.find_bayes_cut(midpoint, N1, N2),
            steps.find_projection(w, x, "x", "y"),
            f"Compare $y$ with $y_0$: ${num(y)} {'>' if y > y0 else '<'} {num(y0)}$, so the class "
            f"is ${label}$.",
        ],
        [
            *_cut_slips(midpoint, N1, N2, lambda cut: results(w, cut)),
            Slip("reversed", results(-w), REVERSED),
            Slip("gap-only", results(m1 - m2), GAP_ONLY),
            Slip("no-determinant", results(w * det), NO_DETERMINANT),
            Slip("normalised", results(w / np.hypot(*w)), NORMALISED),
            Slip("swapped", [w, y0, y, 3 - label], "The class is 1 if y > y₀, and otherwise 2."),
        ],
    )


def three_classes(random: Random) -> Draft:
    counts = random.permutation(pick(random, [(2, 3, 5), (2, 4, 4), (3, 4, 6), (2, 5, 6)]))
    Sigma, N = np.array(pick(random, SMALL_MATRICES)), counts.sum()
    points = random.randint(-2, 4, (4, 2))
    means, x = points[:3], points[3]
    require(all_different(points.tolist()) and means.any(axis=1).all() and x.any())
    inverse, priors = steps.adjugate(Sigma) / steps.determinant(Sigma), np.log(counts / N)
    V = means @ inverse
    linear, square = V @ x, np.vecdot(V, means)
    g = linear - square / 2 + priors
    require(min(*abs(g), *np.diff(np.sort(g)).round(10)) > CLEAR)

    def results(g: Array) -> list[Any]:
        return [g, g.round(10).argmax() + 1]

    def find_score(k: int) -> list[str]:
        i, m, v = k + 1, means[k], V[k]
        return [
            rf"Class {i}. Find $v_{i} = \Sigma^{{-1}} m_{i} = {steps.multiplied(inverse, m)}$.",
            f"Find $v_{i}^T x = {dot(v, x)} {equals(linear[k])}$.",
            f"Find $v_{i}^T m_{i} = {dot(v, m)} {equals(square[k])}$.",
            rf"Find $\ln P_{i} = \ln ({counts[k]} / {N}) {equals(priors[k])}$.",
            rf"So $g_{i}(x) = v_{i}^T x - \tfrac12 v_{i}^T m_{i} + \ln P_{i} = {term(linear[k])} - "
            f"{frac(square[k], 2)} + {term(priors[k])} {equals(g[k])}$.",
        ]

    label, S_w = results(g)[1], (N - 3) * Sigma
    return Draft(
        r"There are $K = 3$ Gaussian classes, with the same covariance $\Sigma = S_w / (N - K)$.",
        [
            steps.given_means(*means),
            steps.given_counts(*counts),
            steps.given_within(S_w),
            f"a new sample: $x = {vec(x)}$",
        ],
        r"Classify $x$ with the linear scores $g_i(x) = m_i^T \Sigma^{-1} x - \tfrac12 m_i^T "
        rf"\Sigma^{{-1}} m_i + \ln P_i$. {steps.PRIORS}",
        [
            Ask("g", "the scores $g_1(x)$, $g_2(x)$ and $g_3(x)$", g),
            Ask("class", "the class of the new sample, 1, 2 or 3", label),
        ],
        r"For each class, first find $v_i = \Sigma^{-1} m_i$. Then $g_i(x) = v_i^T x - \tfrac12 "
        rf"v_i^T m_i + \ln P_i$. Choose the class with the highest score. {steps.INVERSE}",
        [
            f"Count all the samples: $N = {added(counts)} = {N}$.",
            rf"Divide $S_w$ by $N - K$: $\Sigma = {frac(1, minus(N, 3))} {mat(S_w)} = "
            f"{mat(Sigma)}$.",
            *steps.find_inverse(Sigma, r"\Sigma"),
            rf"Divide each entry: $\Sigma^{{-1}} = {mat(inverse)}$.",
            *(step for k in range(3) for step in find_score(k)),
            f"The highest score is $g_{label}(x)$, so the class is ${label}$.",
        ],
        [
            Slip("no-prior", results(g - priors), NO_PRIOR),
            Slip("base-ten", results(g - priors + np.log10(counts / N)), BASE_TEN),
            Slip("no-half", results(g - square / 2), "Multiply the second term by one half."),
            Slip(
                "scatter-for-covariance",
                results((g - priors) / (N - 3) + priors),
                "You used S_w in the place of Σ. Divide S_w by N − K first.",
            ),
            Slip(
                "over-n-minus-two",
                results((g - priors) * (N - 2) / (N - 3) + priors),
                "You divided S_w by N − 2. With three classes, divide it by N − 3.",
            ),
            Slip("lowest", [g, g.argmin() + 1], "Choose the highest score: −1 is higher than −5."),
        ],
    )


def _projected_means(random: Random) -> tuple[int, int]:
    """Along w*, the first class always lies higher."""
    m2 = random.randint(-6, 4)
    return m2 + random.randint(1, 8), m2


def _given_projected(m1: float, m2: float) -> str:
    return rf"the projected means: $\tilde m_1 = {m1}$, $\tilde m_2 = {m2}$"


def _cut_slips(midpoint: float, N1: int, N2: int, results: Callable[[float], Any]) -> list[Slip]:
    """The usual wrong Bayes cuts. `results` turns a cut into a whole answer."""
    ratio, N = log(N1 / N2), N1 + N2
    divisor = "In the Bayes cut, divide ln(P₁/P₂) by N₁ + N₂ − 2."
    sign = "In the Bayes cut, subtract the term with the priors. You added it."
    return [
        Slip("printed-sign", results(midpoint + ratio / (N - 2)), sign),
        Slip("no-prior", results(midpoint), NO_PRIOR),
        Slip("base-ten", results(midpoint - log10(N1 / N2) / (N - 2)), BASE_TEN),
        Slip("over-n", results(midpoint - ratio / N), f"You divided by N₁ + N₂. {divisor}"),
        Slip("no-divisor", results(midpoint - ratio), divisor),
    ]
