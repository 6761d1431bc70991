"""Problems on projections, the Fisher criterion, eigenvalues and the best direction."""

import numpy as np

from ...formulas.criterion import best_direction, fisher_criterion, project
from ...formulas.scatter import between_scatter
from ..exercise import Slip
from . import steps
from .draft import Ask, Draft, require
from .draws import MATRICES, Random, all_different, nonzero, pick, two_means
from .latex import added, dot, equals, frac, mat, minus, term, times, vec

OWN_LENGTH = "Do not change the length of $w^\\ast$."
NORMALISED = "You changed the length of the direction to 1. Keep it at its own length."
REVERSED = "You used m₂ − m₁. The formula has m₁ − m₂."
GAP_ONLY = "You used m₁ − m₂ as the direction. Multiply it by the inverse of S_w."
NO_DETERMINANT = "When you invert the matrix, divide by its determinant."


def projection(random: Random) -> Draft:
    w, X = nonzero(random, 4), random.randint(-2, 7, (3, 2))
    require(all_different(X.tolist()))
    y = project(X, w)
    samples = ", ".join(f"${name} = {vec(x)}$" for name, x in zip("abc", X, strict=True))
    return Draft(
        "We project three samples onto a line. Each sample has two features.",
        [f"the direction of the line: $w = {vec(w)}$", f"the samples: {samples}"],
        "Find the projection of each sample. Use $w$ as it is given: do not change its length.",
        [Ask("y", "the projections of $a$, $b$ and $c$", y)],
        "The projection is $y = w^T x$. Multiply the two first entries, multiply the two second "
        "entries, and add the results.",
        [
            steps.find_projection(w, X[i], name, f"y_{i + 1} = w^T {name}")
            for i, name in enumerate("abc")
        ],
        [
            Slip("crossed", X @ w[::-1], "Multiply the first entry of w by the first entry of x."),
            Slip("lost-sign", abs(X) @ abs(w), "You left out the minus signs."),
            Slip("subtracted", X @ (w * [1, -1]), "Add the two products. Do not subtract them."),
            Slip("normalised", y / np.hypot(*w), NORMALISED),
        ],
    )


def criterion(random: Random) -> Draft:
    S_w, (m1, m2), w = np.array(pick(random, MATRICES)), two_means(random), nonzero(random, 3)
    gap, bottom, diagonal = w @ (m1 - m2), w @ S_w @ w, w**2 @ S_w.diagonal()
    require(gap != 0)
    J = fisher_criterion(w, between_scatter(m1, m2), S_w)
    return Draft(
        "We want to know how well one direction separates two classes.",
        [steps.given_means(m1, m2), steps.given_within(S_w), f"the direction: $w = {vec(w)}$"],
        "Find the Fisher criterion of this direction. Use $S_b = (m_1 - m_2)(m_1 - m_2)^T$.",
        [Ask("J_F", "the criterion $J_F(w)$", J)],
        r"The criterion is $J_F(w) = \dfrac{w^T S_b w}{w^T S_w w}$. "
        "The top of this fraction is the square of $w^T (m_1 - m_2)$.",
        [
            steps.find_gap(m1, m2),
            steps.find_projection(w, m1 - m2, "m_1 - m_2", "w^T (m_1 - m_2)"),
            f"Its square is the top of the fraction: $w^T S_b w = {term(gap)}^2 = {gap**2}$.",
            f"Multiply $S_w$ by $w$: ${steps.multiplied(S_w, w)}$.",
            f"Multiply by $w^T$, to get the bottom: $w^T S_w w = {dot(w, S_w @ w)} = {bottom}$.",
            f"Divide the top by the bottom: $J_F(w) = {frac(gap**2, bottom)} {equals(J)}$.",
        ],
        [
            Slip("upside-down", 1 / J, "Your fraction is upside down. S_b belongs on the top."),
            Slip("no-square", gap / bottom, "Square the gap between the projected means."),
            Slip("top-only", gap**2, "That is the top of the fraction. Divide it by wᵀS_w w."),
            Slip("diagonal-only", gap**2 / diagonal, "Use all four entries of S_w in wᵀS_w w."),
            Slip(
                "one-cross-term",
                gap**2 / ((bottom + diagonal) / 2),
                "S_w has two entries off the diagonal. You used only one of them.",
            ),
        ],
    )


def eigenvalues(random: Random) -> Draft:
    # The matrix is built from its answer, so that the answer is whole.
    (a, small), (b, t) = random.randint(1, 10, 2), nonzero(random, 4)
    large = a + b * t
    c, d = t * (a - small), large + small - a
    require(small < large <= 15 and 0 < abs(c) <= 9 and d > 0)
    A, trace, det, root = np.array([[a, b], [c, d]]), a + d, large * small, large - small
    other_t = (small - a) / b
    return Draft(
        "This matrix has two different eigenvalues.",
        [f"the matrix: $A = {mat(A)}$"],
        "Find both eigenvalues. The larger one has an eigenvector of the form $v = (1, t)$. "
        "Find $t$ as well.",
        [
            Ask("larger", r"the larger eigenvalue $\lambda_1$", large),
            Ask("smaller", r"the smaller eigenvalue $\lambda_2$", small),
            Ask("t", "the second entry $t$ of the eigenvector", t),
        ],
        r"The eigenvalues solve $\det(A - \lambda I) = 0$. For a $2 \times 2$ matrix this is "
        r"$\lambda^2 - (\text{trace}) \, \lambda + \text{determinant} = 0$. The trace is the sum "
        r"of the diagonal. To find $t$, write out the first row of $A v = \lambda_1 v$.",
        [
            f"Add the diagonal, to get the trace of $A$: ${added([a, d])} = {trace}$.",
            steps.find_determinant(A, "A"),
            rf"Put the trace and the determinant into $\det(A - \lambda I) = 0$. It becomes "
            rf"$\lambda^2 - {trace} \lambda + {det} = 0$.",
            rf"The formula for a quadratic equation gives $\lambda = \dfrac{{{trace} \pm "
            rf"\sqrt{{{trace}^2 - {times(4, det)}}}}}{{2}}$.",
            "Find the square root: "
            rf"$\sqrt{{{trace}^2 - {times(4, det)}}} = \sqrt{{{root**2}}} = {root}$.",
            rf"Add it to the trace, and divide by 2: $\lambda_1 = "
            f"{frac(added([trace, root]), 2)} = {large}$.",
            rf"Subtract it from the trace, and divide by 2: $\lambda_2 = "
            f"{frac(minus(trace, root), 2)} = {small}$.",
            rf"Write the first row of $A v = \lambda_1 v$, with $v = (1, t)$: "
            rf"${times(a, 1)} + {term(b)} \times t = {times(large, 1)}$.",
            f"Solve it for $t$: $t = {frac(minus(large, a), b)} = {t}$.",
        ],
        [
            Slip("order", [small, large, t], "Give the larger eigenvalue first."),
            Slip(
                "diagonal",
                [max(a, d), min(a, d), (max(a, d) - a) / b],
                "Those are the entries on the diagonal. Solve det(A − λI) = 0.",
            ),
            Slip(
                "negated",
                [-small, -large, (-small - a) / b],
                "The eigenvalues have the wrong sign. Their sum must equal the trace.",
            ),
            Slip(
                "other-eigenvector",
                [large, small, other_t],
                "Your t belongs to the smaller eigenvalue. Use the larger one.",
            ),
            Slip(
                "wrong-sign",
                [large, small, -t],
                "The sign of t is wrong. Test your vector: A v must equal λ₁ v.",
            ),
        ],
    )


def direction(random: Random) -> Draft:
    S_w, (m1, m2) = np.array(pick(random, MATRICES)), two_means(random)
    w, gap, det = best_direction(S_w, m1, m2), m1 - m2, steps.determinant(S_w)
    return Draft(
        "We want the direction that separates two classes best.",
        [steps.given_means(m1, m2), steps.given_within(S_w)],
        rf"Find $w^\ast = S_w^{{-1}} (m_1 - m_2)$. {OWN_LENGTH}",
        [Ask("w", r"the best direction $w^\ast$", w)],
        steps.INVERSE,
        steps.find_direction(S_w, m1, m2),
        [
            Slip("reversed", -w, REVERSED),
            Slip("gap-only", gap, GAP_ONLY),
            Slip("no-inverse", S_w @ gap, "You multiplied by S_w. Multiply by its inverse."),
            Slip("no-determinant", w * det, NO_DETERMINANT),
            Slip(
                "signs-kept",
                S_w[::-1, ::-1] @ gap / det,
                "When you invert the matrix, change the sign of the entries off the diagonal.",
            ),
            Slip(
                "diagonal-kept",
                S_w * [[1, -1], [-1, 1]] @ gap / det,
                "When you invert the matrix, swap the two entries on the diagonal.",
            ),
            Slip("normalised", w / np.hypot(*w), NORMALISED),
        ],
    )
