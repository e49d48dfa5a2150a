"""The known ways to get ex6 wrong, each as a variation on a right solution `f`.

Where two mistakes meet, the later in a list is applied on top of the earlier.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.task_helpers import Unpredictable, changed, swapped
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex6_svm import gaussianKernel, splitEmail, svmPredict, svmTrain
from ex6_svm.dataset3_params import CHOICES, with_sigma
from ex6_svm.grading.plain_words import SAMPLE, STEMS, VOCABULARY, stem


def _denominator(wrong: Callable[[float], float]) -> Variation:
    """`wrong(σ)` stands where 2σ² should."""
    return lambda f, a: f(a.but(sigma=np.sqrt(wrong(a.sigma) / 2)))


def _numerator(wrong: Callable[[Array], Any]) -> Variation:
    """`wrong(x1 − x2)` stands where the squared distance should."""
    return lambda f, a: f(a.but(x1=np.sqrt([wrong(a.x1 - a.x2)]), x2=np.zeros(1)))


GAUSSIAN_KERNEL = [
    Mistake(
        "exponent-positive",
        "The similarity grows with the distance, and exceeds 1. Look at the exponent's sign.",
        changed("sim", lambda sim, a: np.divide(1, sim)),
    ),
    Mistake(
        "distance-not-squared",
        "The exponent holds a distance, where the formula has its square.",
        _numerator(np.linalg.norm),
        _numerator(lambda difference: np.abs(difference).sum()),
    ),
    Mistake(
        "summed-before-squaring",
        "The differences are added up and then squared, so that opposite ones cancel.",
        _numerator(lambda difference: difference.sum() ** 2),
    ),
    Mistake(
        "not-summed",
        "There is one similarity for each feature. The formula gives one for the two examples.",
        lambda f, a: Values(
            sim=np.array([f(a.but(x1=a.x1[[j]], x2=a.x2[[j]])).sim for j in range(len(a.x1))])
        ),
    ),
    Mistake(
        "sigma-not-squared",
        "The denominator grows with σ, where the formula's grows with its square.",
        _denominator(lambda sigma: 2 * sigma),
    ),
    Mistake(
        "two-misplaced",
        "The 2 in the denominator is missing, or is squared together with σ.",
        _denominator(lambda sigma: sigma**2),
        _denominator(lambda sigma: 4 * sigma**2),
    ),
    Mistake(
        "multiplied-by-sigma",
        "σ² has ended up above the line: a / 2 * b divides by 2, and then multiplies by b.",
        _denominator(lambda sigma: 2 / sigma**2),
    ),
]

GRID = np.array(CHOICES)


def _errors(a: Values, sigmas: Array = GRID) -> Array:
    """The validation errors, with a row for each C and a column for each σ."""
    return _table(*(tuple(values.ravel()) for values in (a.X, a.y, a.Xval, a.yval, sigmas)))


@lru_cache(maxsize=64)
def _table(*flat: tuple[float, ...]) -> Array:
    X, y, Xval, yval, sigmas = map(np.array, flat)

    def wrong(C: float, sigma: float) -> int:
        model = svmTrain(X.reshape(len(y), -1), y, C, with_sigma(gaussianKernel, sigma))
        return int(np.sum(svmPredict(model, Xval.reshape(len(yval), -1)) != yval))

    return np.array([[wrong(C, sigma) for sigma in sigmas] for C in CHOICES])


def _picks(table: Callable[[Values], Array]) -> list[Variation]:
    """Return a pair with the table's lowest entry: the first of them, or the last."""

    def pick(which: int) -> Variation:
        def variation(f: Solution, a: Values) -> Values:
            C, sigma = GRID[np.argwhere(table(a) == table(a).min())[which]]
            return Values(C=C, sigma=sigma)

        return variation

    return [pick(0), pick(-1)]


def _all_that_tie(f: Solution, a: Values) -> Values:
    C, sigma = GRID[np.argwhere(_errors(a) == _errors(a).min()).T].squeeze()
    return Values(C=C, sigma=sigma)


def _one_after_the_other(*, C_first: bool, keeps_first: bool) -> Variation:
    """While one setting is searched, the other stays at the course's starting value."""

    def variation(f: Solution, a: Values) -> Values:
        errors, i, j = _errors(a), CHOICES.index(1), CHOICES.index(0.3)
        best_i, best_j = errors[:, j].argmin(), errors[i].argmin()
        if keeps_first and C_first:
            best_j = errors[best_i].argmin()
        elif keeps_first:
            best_i = errors[:, best_j].argmin()
        return Values(C=GRID[best_i], sigma=GRID[best_j])

    return variation


def _always(C: float, sigma: float) -> Variation:
    return lambda f, a: Values(C=C, sigma=sigma)


INCOMPLETE_SEARCH = Mistake(
    "search-incomplete",
    "On other data it does not find the best pair. Are all eight values of C tried with all eight "
    "of σ, on the data that it is given?",
)

DATASET3_PARAMS = [
    Mistake(
        "fixed-answer",
        "It returns the same pair on other data, where another pair is better.",
        _always(1, 0.1),
    ),
    Mistake(
        "ties-return-vectors",
        "When several pairs tie for the lowest error, it returns all of them. One is wanted.",
        _all_that_tie,
    ),
    Mistake(
        "last-pair-returned",
        "It returns the pair that was tried last. Do the loops overwrite the best one?",
        _always(30, 30),
    ),
    Mistake(
        "chosen-separately",
        "It answers as if C were chosen at one fixed σ, or σ at one fixed C. The best of either "
        "depends on the other.",
        _one_after_the_other(C_first=True, keeps_first=False),
        _one_after_the_other(C_first=True, keeps_first=True),
        _one_after_the_other(C_first=False, keeps_first=True),
    ),
    Mistake(
        "gamma-for-sigma",
        "It chooses as if the kernel had another width. A library's gamma is not σ: write out "
        "both kernels, and compare their exponents.",
        *_picks(lambda a: _errors(a, np.sqrt(0.5 / GRID))),
        *_picks(lambda a: _errors(a, np.sqrt(0.5 * GRID))),
    ),
    Mistake(
        "gamma-without-two",
        "It chooses as if the kernel's denominator were σ² alone. Compare it with the formula.",
        *_picks(lambda a: _errors(a, np.sqrt(0.5) * GRID)),
    ),
    Mistake(
        "scored-on-training-set",
        "It returns a pair that fits the training set perfectly, and the validation set badly. "
        "On which rows are the errors counted?",
        *_picks(lambda a: _errors(a.but(Xval=a.X, yval=a.y))),
    ),
    Mistake(
        "worst-pair-kept",
        "It keeps the pair with the most errors. An error should be low, an accuracy high.",
        *_picks(lambda a: -_errors(a)),
    ),
    Mistake("results-swapped", "It returns sigma first, and C second.", swapped("C", "sigma")),
]


def _of_words(change: Callable[[list[str]], list[str]]) -> Variation:
    return lambda f, a: f(a.but(email_contents=" ".join(change(a.email_contents.split()))))


def _indices(change: Callable[[Array], Any]) -> Variation:
    return changed("word_indices", lambda indices, a: np.array(change(indices), dtype=int))


def _unknown_words_as_zero(f: Solution, a: Values) -> Values:
    found = (f(a.but(email_contents=word)).word_indices for word in a.email_contents.split())
    return Values(word_indices=np.array([index[0] if len(index) else 0 for index in found]))


def _matched_within(f: Solution, a: Values) -> Values:
    stems = map(stem, splitEmail(a.email_contents))
    found = [i for each in stems for i, entry in enumerate(VOCABULARY, start=1) if each in entry]
    return Values(word_indices=np.array(found))


SKIPPED = "The first or the last word of the message is passed over. Look at the ends of the loop."

PROCESS_EMAIL = [
    Mistake(
        "argument-ignored",
        "It works on the sample message, whatever message it is given.",
        lambda f, a: f(a.but(email_contents=SAMPLE)),
    ),
    Mistake(
        "not-stemmed",
        'Words such as "dogs" are not found. The vocabulary holds stems.',
        _of_words(lambda words: [word for word in words if word not in STEMS]),
    ),
    Mistake(
        "repeats-dropped",
        "A word that occurs twice is listed once. Each occurrence belongs in the result.",
        _indices(lambda indices: list(dict.fromkeys(indices))),
        _indices(np.unique),
    ),
    Mistake(
        "vocabulary-order",
        "The indices come in the order of the vocabulary, not in that of the message.",
        _indices(np.sort),
    ),
    Mistake(
        "end-of-vocabulary-missed",
        "The first or the last stem of the vocabulary is never found.",
        _indices(lambda indices: indices[indices != 1]),
        _indices(lambda indices: indices[indices != len(VOCABULARY)]),
    ),
    Mistake(
        "unknown-words-kept",
        "A word that is not in the vocabulary gets a 0. It should leave no trace.",
        _unknown_words_as_zero,
    ),
    Mistake(
        "part-of-stem-matched",
        'A word also matches the stems that contain it, as "ticket" contains "tick".',
        _matched_within,
    ),
    Mistake(
        "word-skipped",
        SKIPPED,
        _of_words(lambda words: words[1:]),
        _of_words(lambda words: words[:-1]),
    ),
    Mistake(
        "only-last-word",
        "Each index takes the place of the one before, so only the last is left.",
        _indices(lambda indices: indices[-1:]),
    ),
]


def _one_place_late(f: Solution, a: Values) -> Values:
    if len(VOCABULARY) in a.word_indices:
        raise Unpredictable
    return f(a.but(word_indices=a.word_indices + 1))


EMAIL_FEATURES = [
    Mistake(
        "indices-off-by-one",
        "Each 1 is one place away from its word. Indices from 1 and positions from 0 differ by "
        "one, and emailFeatures must count as processEmail does.",
        _one_place_late,
        changed("x", lambda x, a: np.roll(x, 1)),
        changed("x", lambda x, a: np.roll(x, -1)),
    ),
    Mistake(
        "words-counted",
        "A word that occurs twice gets a 2. A feature says only whether the word is there.",
        lambda f, a: Values(
            x=sum((f(Values(word_indices=i[None])).x for i in a.word_indices), 0 * f(a).x)
        ),
    ),
    Mistake(
        "index-for-one",
        "Where a feature should be 1, it holds the word's index.",
        changed("x", lambda x, a: x * np.arange(1, len(x) + 1)),
    ),
    Mistake(
        "word-skipped",
        SKIPPED,
        lambda f, a: f(a.but(word_indices=a.word_indices[1:])),
        lambda f, a: f(a.but(word_indices=a.word_indices[:-1])),
    ),
    Mistake(
        "position-for-index",
        "The ones stand at the start of x: it uses each word's place in the message, and not the "
        "word's index.",
        lambda f, a: f(a.but(word_indices=np.arange(len(a.word_indices)) + 1)),
    ),
]
