"""What is graded in ex8, and on which inputs."""

import numpy as np
from numpy.typing import ArrayLike

from coursekit import unroll
from coursekit.arrays import Array
from coursekit.task_helpers import as_columns, number, small_numbers, vector
from coursekit.tasks import Convention, Edge, Mistake, Part, Solution, Task, Values
from ex4_nn.grading.conventions import OTHER_RESULTS, in_our_order
from ex8_anomaly_recommender import cofiCostFunc, estimateGaussian, selectThreshold
from ex8_anomaly_recommender.grading import mistakes, steps
from ex8_anomaly_recommender.grading.mistakes import f1_score, factors, row_order

COURSE_X = np.sin(np.arange(1, 21)).reshape((4, 5), order="F")
COURSE_THETA = np.cos(np.arange(1, 16)).reshape((3, 5), order="F")
COURSE_Y = np.sin(np.arange(1, 24, 2)).reshape((4, 3), order="F")
COURSE_R = (COURSE_Y > 0.5).astype(int)


def validation_set(yval: ArrayLike, pval: ArrayLike) -> Values:
    """Other ports try other thresholds, so the best ones fill a gap several steps wide."""
    return Values(yval=np.array(yval), pval=np.array(pval))


def drawn_validation_set(rng: np.random.Generator) -> Values:
    ranks = rng.permutation(40)
    yval = (rng.random(40) < np.where(ranks < 12, 0.7, 0.1)) | (ranks == 0)
    return validation_set(yval.astype(int), (1 + ranks + rng.random(40) / 2) / 100)


def by_its_f1(a: Values, results: Values) -> Values:
    """Any ε in the best gap is right. One at its very edge is read as < or ≤, whichever suits."""
    epsilon, claimed = float(results.bestEpsilon), float(results.bestF1)
    F1 = max(f1_score(a.yval, flagged) for flagged in (a.pval < epsilon, a.pval <= epsilon))
    # As text, so that one NaN equals another.
    return Values(
        {"the F1 that bestEpsilon gives": F1}, bestF1="NaN" if np.isnan(claimed) else claimed
    )


def f1_first(f: Solution, a: Values) -> Values:
    results = f(a)
    return Values(bestEpsilon=results.bestF1, bestF1=results.bestEpsilon)


def ratings(X: Array, Theta: Array, Y: Array, R: Array, lambda_: float) -> Values:
    sizes = {"num_users": len(Theta), "num_movies": len(X), "num_features": X.shape[1]}
    return Values(params=unroll([X, Theta]), Y=Y * R + 0.0, R=R, **sizes, lambda_=lambda_)


def small_ratings(stars: list[list[float | None]], features: int, lambda_: float) -> Values:
    Y = np.array(stars, dtype=float)
    X, Theta = (small_numbers(count, count, features) for count in Y.shape)
    return ratings(X, Theta, np.nan_to_num(Y), np.isfinite(Y).astype(int), lambda_)


def all_ratings(lambda_: float) -> list[Values]:
    # As in Ynorm, a rating may be negative or 0. Some movies and users have one rating, or none.
    normalized: list[list[float | None]] = [
        [1.5, -2, None, None, 0.5],
        [None, 0, None, None, None],
        [None, None, None, None, None],
        [-1, None, None, 1, 0],
    ]
    return [
        small_ratings([[5, None, 1], [None, 2, 4], [3, 4, None], [1, None, 2]], 2, lambda_),
        small_ratings(normalized, 3, lambda_ / 2),
        ratings(COURSE_X, COURSE_THETA, COURSE_Y, COURSE_R, lambda_),
    ]


def drawn_ratings(rng: np.random.Generator, lambda_: float) -> Values:
    X, Theta, Y = (rng.normal(size=shape) for shape in [(7, 4), (6, 4), (7, 6)])
    return ratings(X, Theta, Y, rng.permutation(42).reshape(7, 6) % 2, lambda_)


def gradient_regions(a: Values, grad: Array) -> dict[str, Array]:
    return dict(zip(["X's gradient", "Theta's gradient"], factors(a, grad), strict=True))


def row_by_row(f: Solution, a: Values) -> Values:
    order = row_order(a)
    return in_our_order(f(a.but(params=a.params[order])), order)


def without_counts(f: Solution, a: Values) -> Values:
    return f(Values({name: a[name] for name in a if name not in ("num_users", "num_movies")}))


FEW_EXAMPLES = validation_set([0, 1, 0, 1, 0, 1], [0.93, 0.07, 0.21, 0.34, 0.58, 0.15])
FEW_RATINGS = all_ratings(0.0)[0]

TASKS = [
    Task(
        estimateGaussian,
        {"mu": vector, "sigma2": vector},
        [Part(1, "Gaussian parameters", 15)],
        [
            Values(X=small_numbers(1, 4, 2)),
            Values(X=10 + small_numbers(2, 7, 3)),
            Values(X=COURSE_X),
        ],
        mistakes.ESTIMATE_GAUSSIAN,
        conventions=[
            Convention(
                "It gives the variances when a second argument is False.",
                lambda f, a: f(a.but(multivariate=False)),
            )
        ],
        draw=lambda rng: [Values(X=rng.normal(3, 2, (12, 5)))],
        steps=steps.gaussian,
        other_names=["getGaussianParams"],
    ),
    Task(
        selectThreshold,
        {"bestEpsilon": number, "bestF1": number},
        [Part(2, "Threshold", 15, summary=by_its_f1)],
        [
            FEW_EXAMPLES,
            # The best threshold is near the top of the range, and then near its bottom.
            validation_set([1, 0, 1, 1, 0, 1, 1], [0.11, 0.97, 0.42, 0.9, 0.3, 0.65, 0.78]),
            validation_set(
                [1, 0, 1, 0, 0, 0, 1, 0, 1],
                1e-15 * np.array([0.0001, 0.0047, 0.61, 0.0062, 0.33, 1, 0.0002, 0.0085, 0.0003]),
            ),
            validation_set([*COURSE_R.T.flat, 1, 0], [*abs(COURSE_Y).T.flat, 0.001, 1]),
        ],
        mistakes.SELECT_THRESHOLD,
        conventions=[
            as_columns("yval"),
            as_columns("pval"),
            Convention(
                "It takes pval first.",
                lambda f, a: f(Values(pval=a.pval, yval=a.yval)),
                Mistake("pval-first", "It takes pval first. Here the order is yval, pval."),
            ),
            Convention(
                "It returns F1 first.",
                f1_first,
                Mistake("f1-first", "It returns F1 first. Here the order is bestEpsilon, bestF1."),
            ),
        ],
        edges=[
            Edge(
                "the lowest density is a normal example's",
                [FEW_EXAMPLES.but(yval=np.array([0, 0, 0, 1, 0, 1]))],
                mistakes.UNDEFINED_F1,
            )
        ],
        draw=lambda rng: [drawn_validation_set(rng)],
        steps=steps.threshold,
        time_factor=6,  # Some ask scikit-learn for each of a thousand F1 scores.
    ),
    Task(
        cofiCostFunc,
        {"J": number, "grad": vector},
        [
            Part(3, "Cost", 20, ["J"], lambda a: a.lambda_ == 0),
            Part(4, "Gradient", 30, ["grad"], lambda a: a.lambda_ == 0, regions=gradient_regions),
            Part(5, "Regularized cost", 10, ["J"], lambda a: a.lambda_ > 0),
            Part(
                6,
                "Regularized gradient",
                10,
                ["grad"],
                lambda a: a.lambda_ > 0,
                regions=gradient_regions,
            ),
        ],
        [*all_ratings(0.0), *all_ratings(1.5)],
        mistakes.COFI_COST_FUNC,
        conventions=[
            Convention("It takes the numbers of users and movies from Y.", without_counts),
            Convention(
                "It unrolls the matrices row by row.",
                row_by_row,
                Mistake(
                    "row-by-row",
                    "It reads params row by row. Here the matrices are unrolled column by column, "
                    "as in Octave. Look at the order in which you reshape and flatten.",
                ),
            ),
            Convention(
                "It takes R as true and false.", lambda f, a: f(a.but(R=a.R == 1)), in_octave=True
            ),
            OTHER_RESULTS,
        ],
        edges=[
            Edge(
                "Y is not 0 where there is no rating",
                [FEW_RATINGS.but(Y=np.where(FEW_RATINGS.R, FEW_RATINGS.Y, 3))],
                mistakes.Y_UNMASKED,
            )
        ],
        draw=lambda rng: [drawn_ratings(rng, 0.0), drawn_ratings(rng, rng.uniform(0.5, 3))],
        steps=steps.ratings_cost,
        gradient_apart=True,
        conditions={"λ > 0": lambda a: a.but(lambda_=0.0)},
        supplied="from coursekit import roll, unroll",
        other_names=["cofiCostFunction", "cofi_cost", "costFunction", "cost"],
    ),
]
