"""Make the small data sets on which `dataset3Params` is graded.

Solutions bring their own trainer, which may be random, stop short of the optimum, or have a poor
intercept. So the validation rows are picked one by one: rows on which the right pair is sure, and
on which as many of the other pairs as can be are surely wrong.

Run `python -m data.make_ex6_search_cases`.
"""

import json
from itertools import product
from pathlib import Path

import numpy as np
from sklearn.svm import SVC

from coursekit.arrays import Array
from ex6_svm.dataset3_params import CHOICES

ROOT = Path(__file__).parents[1]
SEEDS = 22, 13  # Chosen so that the winners win by a wide margin.
TRAINING_ROWS, VALIDATION_ROWS, SURE = 40, 33, 0.15
PLACES = np.array(list(product(range(-10, 61), repeat=2))) / 100
GRID = list(product(CHOICES, CHOICES))
Pairs = list[tuple[float, float]]


def training_set(seed: int) -> tuple[Array, Array]:
    rng = np.random.RandomState(seed)
    X = PLACES[
        rng.choice(
            np.flatnonzero(np.abs(PLACES - 0.25).max(axis=1) < 0.26), TRAINING_ROWS, replace=False
        )
    ]
    height = X[:, 1] - 0.25 - 0.15 * np.sin(14 * X[:, 0]) + rng.normal(0, 0.13, len(X))
    return X, (height > 0).astype(float)


def validation_set(X: Array, y: Array, winners: Pairs, losers: Pairs) -> tuple[Array, Array, int]:
    """Its rows and labels, and the fewest that any loser gets wrong."""

    def scores(C: float, sigma: float) -> Array:
        return np.array(SVC(C=C, gamma=0.5 / sigma**2).fit(X, y).decision_function(PLACES))

    right = np.array([scores(*pair) for pair in winners])
    signs = np.sign(right[0])
    usable = (signs * right).min(axis=0) > SURE
    wrong = []
    for C, sigma in losers:
        score = scores(C, sigma)
        if C < 1:  # Here a random trainer's intercept may be anywhere.
            wrong += [signs * (score - b) < 0 for b in np.quantile(score, np.linspace(0, 1, 21))]
        else:
            wrong.append(signs * score < -SURE / 3)
    is_wrong: Array = np.array(wrong)
    rows: Array = np.array([], dtype=int)
    for _ in range(VALIDATION_ROWS):
        need = 0.3 ** is_wrong[:, rows].sum(axis=1)
        rows = np.append(rows, np.argmax((need @ is_wrong + 1) * usable))
        usable[rows[-1]] = False
        # Comparing a column with a flat array favours whichever model says the commoner label most.
        # While both sets have the same one, that is a model which says nothing else, and no winner.
        is_rarer = (signs > 0) == (y.mean() < 0.5)
        if is_rarer[rows].sum() == VALIDATION_ROWS // 2:
            usable &= ~is_rarer
    return PLACES[rows], (signs[rows] > 0).astype(float), int(is_wrong[:, rows].sum(axis=1).min())


def case(seed: int, scale: int, winners: Pairs, losers: Pairs) -> dict[str, object]:
    X, y = training_set(seed)
    Xval, yval, lead = validation_set(X, y, winners, losers)
    X, Xval = (scale * X).round(2), (scale * Xval).round(2)
    return {"lead": lead, "X": X, "y": y, "Xval": Xval, "yval": yval}


def like_the_courses(seed: int) -> dict[str, object]:
    """A kernel that lacks its 2 is narrower. It should prefer σ = 0.3, and so be found out."""
    narrow = 0.5**0.5
    losers = [(C, sigma) for C, sigma in GRID if not (sigma == 0.1 and C in (0.3, 1, 3))]
    losers += [(1, 0.1 * narrow), (3, 0.1 * narrow)]
    return case(seed, 1, [(1, 0.1), (3, 0.1), (10, 0.3 * narrow)], losers)


def last_pair(seed: int) -> dict[str, object]:
    stretch = 300  # It takes σ = 0.1 to 30.
    return case(seed, stretch, [(30, 0.1)], [(C, sigma / stretch) for C, sigma in GRID[:-1]])


if __name__ == "__main__":
    entries = {
        "about": "Our own data, made by `python -m data.make_ex6_search_cases`. Under "
        "scikit-learn's SVC, the winners get no validation row wrong, and losers at least `lead`.",
        "like_the_courses": [like_the_courses(seed) for seed in SEEDS],
        "last_pair": [last_pair(SEEDS[0])],
    }
    lines = [
        f' "{key}": {json.dumps(value, default=np.ndarray.tolist)}'
        for key, value in entries.items()
    ]
    (ROOT / "ex6_svm/grading/search_cases.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
