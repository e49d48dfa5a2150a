"""Make the two small data sets on which `dataset3Params` is graded.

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
SEED = 22  # Chosen so that the winners win by a wide margin.
TRAINING_ROWS, VALIDATION_ROWS, SURE = 40, 33, 0.15
PLACES = np.array(list(product(range(-10, 61), repeat=2))) / 100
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
    return PLACES[rows], (signs[rows] > 0).astype(float), int(is_wrong[:, rows].sum(axis=1).min())


def cases(seed: int) -> dict[str, dict[str, object]]:
    X, y = training_set(seed)
    grid, narrow = list(product(CHOICES, CHOICES)), 0.5**0.5
    accepted = [(0.3, 0.1), (1, 0.1), (3, 0.1)]
    stretch = 300  # It takes σ = 0.1 to 30.
    plans: dict[str, tuple[int, Pairs, Pairs]] = {
        # A kernel that lacks its 2 is narrower. It should prefer σ = 0.3, and so be found out.
        "like_the_courses": (
            1,
            [(1, 0.1), (3, 0.1), (10, 0.3 * narrow)],
            [pair for pair in grid if pair not in accepted]
            + [(1, 0.1 * narrow), (3, 0.1 * narrow)],
        ),
        "last_pair": (stretch, [(30, 0.1)], [(C, sigma / stretch) for C, sigma in grid[:-1]]),
    }
    made: dict[str, dict[str, object]] = {}
    for name, (scale, winners, losers) in plans.items():
        Xval, yval, lead = validation_set(X, y, winners, losers)
        X_scaled, Xval = (scale * X).round(2), (scale * Xval).round(2)
        made[name] = {"lead": lead, "X": X_scaled, "y": y, "Xval": Xval, "yval": yval}
    return made


if __name__ == "__main__":
    about = (
        "Our own data, made by `python -m data.make_ex6_search_cases`. Under scikit-learn's SVC, "
        "the winners get no validation row wrong, and the losers at least `lead`."
    )
    entries = {"about": about, **cases(SEED)}
    lines = [
        f' "{key}": {json.dumps(value, default=np.ndarray.tolist)}'
        for key, value in entries.items()
    ]
    (ROOT / "ex6_svm/grading/search_cases.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
