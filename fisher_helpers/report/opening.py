"""The result in two or three sentences: how well, against chance, and with which features."""

import numpy as np
from scipy import special

from ..evaluation import beats_chance
from ..formulas.validation import Array
from .numbers import Numbers
from .wording import percent, quoted

# How often chance alone may put a feature's name, or a claim of success, in the opening.
FALSE_ALARMS = 0.01
# The opening names at most so many features...
MAX_NAMED = 3
# ...each with at least this share of the separation of the best one.
LEAST_SHARE_OF_BEST = 0.25
# A weight is singled out only if it is this many times that of every feature already named.
CLEARLY_HEAVIER = 1.5


def headline(numbers: Numbers) -> str:
    score = numbers.leave_one_out
    accuracy = (
        f"On rows that it has not seen, Fisher's rule is right {percent(score.accuracy)} of the "
        f"time ({score.correct:,} of {score.total:,})."
    )
    return f"{accuracy} {_against_chance(numbers)} {_on_features(numbers)}"


def is_above_chance(numbers: Numbers) -> bool:
    """The tests of leave-one-out are not independent, so Wilks' Λ must agree with the interval."""
    means_differ = numbers.wilks is None or numbers.wilks.p_values[0] < FALSE_ALARMS
    return bool(means_differ) and beats_chance(numbers.leave_one_out, numbers.chance_level, 0)


def _against_chance(numbers: Numbers) -> str:
    if numbers.leave_one_out.accuracy <= numbers.chance_level:
        verdict = "no better"
    elif not is_above_chance(numbers):
        verdict = "not clearly better"
    elif beats_chance(numbers.leave_one_out, numbers.chance_level):
        verdict = "clearly better"
    else:
        verdict = "only a little better"
    chance = percent(numbers.chance_level)
    return f"That is {verdict} than chance: always naming the largest class gets {chance}."


def _on_features(numbers: Numbers) -> str:
    if numbers.coefficients is None:
        if numbers.model.eigenvalues_.any():
            return "But be careful: the score may mean little, for the reasons below."
        return "No feature separates the class means."
    best = _best_alone(numbers)
    if best:
        names = quoted(numbers.feature_names[j] for j in best)
        subject = "the feature that separates" if len(best) == 1 else "the features that separate"
        start = (
            f"Taken alone, {subject} the classes best {'is' if len(best) == 1 else 'are'} {names}"
        )
    else:
        start = "No feature clearly separates the classes alone"
    heaviest = _heaviest_other(numbers, best)
    if heaviest is None:
        return f"{start}."
    name = quoted([numbers.feature_names[heaviest]])
    return f"{start}; when the features work together, {name} gets the most weight."


def _best_alone(numbers: Numbers) -> list[int]:
    """The best features, of those that pass an F test which allows for how many were tried."""
    between, within = len(numbers.counts) - 1, numbers.counts.sum() - len(numbers.counts)
    separations = numbers.separations
    p_values = special.fdtrc(between, within, separations * within / between)
    real = p_values < FALSE_ALARMS / len(separations)
    strong = separations >= LEAST_SHARE_OF_BEST * separations.max()
    return [j for j in np.argsort(-separations)[:MAX_NAMED] if real[j] and strong[j]]


def _heaviest_other(numbers: Numbers, named: list[int]) -> int | None:
    """A feature that is weak alone can be vital: it may cancel the noise of another."""
    if numbers.wilks is None or not is_above_chance(numbers):
        return None
    weights = overall_weights(numbers)
    stands_out = weights.max() > CLEARLY_HEAVIER * weights[named].max(initial=0)
    return int(weights.argmax()) if stands_out else None


def overall_weights(numbers: Numbers) -> Array:
    """The size of each feature's standardised coefficients, with axes weighted by their shares."""
    if numbers.standardised_coefficients is None or numbers.shares is None:
        return np.zeros(len(numbers.feature_names))
    return np.sqrt(numbers.standardised_coefficients**2 @ numbers.shares)
