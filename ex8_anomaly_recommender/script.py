"""ex8.m and ex8_cofi.m, from top to bottom."""

import numpy as np

from coursekit import unroll
from coursekit.arrays import Array
from coursekit.data.course_files import Data, Origin
from coursekit.reports.report import Report
from coursekit.run import Run
from ex8_anomaly_recommender import (
    checkCostFunction,
    cofiCostFunc,
    estimateGaussian,
    multivariateGaussian,
    normalizeRatings,
    selectThreshold,
    train_recommender,
)
from ex8_anomaly_recommender.lesson import figures
from ex8_anomaly_recommender.lesson.data import (
    PARAMETERS,
    RATINGS,
    SERVERS,
    SERVERS_IN_DETAIL,
    TITLES,
)
from ex8_anomaly_recommender.lesson.expected import Expected
from ex8_anomaly_recommender.lesson.stand_ins import MY_RATINGS

ENOUGH_RATINGS = 20


def script(report: Report, run: Run) -> None:
    watch_two_features(report, run)
    watch_many_features(report, run)
    ratings = RATINGS.load(run.data_folders)
    show_ratings(report, ratings)
    check_cost(report, run, ratings)
    recommend(report, run, ratings)


def watch_two_features(report: Report, run: Run) -> None:
    data = SERVERS.load(run.data_folders)
    X, expect = data.X, Expected(data.provenance)

    report.part(
        "Fitting a Gaussian",
        f"Here are {len(X)} measurements of servers, most of which work normally. Each feature "
        "gets a bell curve, and an example's density is the product of its features' densities.",
    )
    report.data(data.provenance)
    mu, sigma2 = run.graded(estimateGaussian)(X)
    report.check("Means", mu, expect.mu())
    report.check("Variances", sigma2, expect.sigma2())
    caption = "From one contour to the next, the density falls a thousandfold."
    report.figure("fit", figures.fit(X, mu, sigma2), caption)

    report.part(
        "Choosing the threshold",
        f"Of the {len(data.yval)} validation examples, {data.yval.sum()} are known anomalies. "
        "ε is the threshold that finds them with the best F1.",
    )
    outliers = _find_outliers(report, run, data, mu, sigma2)
    figure = figures.fit(X, mu, sigma2, outliers)
    report.figure("outliers", figure, "The training examples whose density is below ε.")


def watch_many_features(report: Report, run: Run) -> None:
    data = SERVERS_IN_DETAIL.load(run.data_folders)
    report.part(
        "Many features",
        f"The same code on {data.X.shape[1]} features, where no picture could show the outliers.",
    )
    report.data(data.provenance)
    mu, sigma2 = run.graded(estimateGaussian)(data.X)
    _find_outliers(report, run, data, mu, sigma2, "Many features: ")


def _find_outliers(
    report: Report,
    run: Run,
    data: Data,
    mu: Array,
    sigma2: Array,
    prefix: str = "",
) -> Array:
    expect = Expected(data.provenance)
    pval = multivariateGaussian(data.Xval, mu, sigma2)
    epsilon, F1 = run.graded(selectThreshold)(data.yval, pval)
    outliers: Array = data.X[multivariateGaussian(data.X, mu, sigma2) < epsilon]
    report.check(f"{prefix}Best ε", epsilon, expect.epsilon(run))
    report.check(f"{prefix}Best F1", F1, expect.F1())
    report.check(f"{prefix}Outliers in the training set", len(outliers), expect.outliers(run))
    return outliers


def show_ratings(report: Report, ratings: Data) -> None:
    Y, R = ratings.Y, ratings.R
    report.part(
        "The ratings",
        f"{Y.shape[1]:,} users gave {R.sum():,} ratings to {len(Y):,} movies. That fills "
        f"{R.mean():.1%} of the table, and the recommender is to guess the rest.",
    )
    report.data(ratings.provenance)
    expectation = Expected(ratings.provenance).first_mean()
    report.check("Mean rating of movie 1", normalizeRatings(Y, R)[1][0], expectation)
    report.figure("ratings", figures.ratings(Y, R), "The table Y. White is not rated.")


def check_cost(report: Report, run: Run, ratings: Data) -> None:
    cost_function = run.graded(cofiCostFunc)
    given = PARAMETERS.load(run.data_folders)
    expect = Expected(ratings.provenance)
    movies = min(5, given.num_movies, len(ratings.Y))
    users = min(4, given.num_users, ratings.Y.shape[1])
    features = min(3, given.num_features)
    params = unroll([given.X[:movies, :features], given.Theta[:users, :features]])
    Y, R = ratings.Y[:movies, :users], ratings.R[:movies, :users]

    def check(lambda_: float) -> None:
        J, _ = cost_function(params, Y, R, users, movies, features, lambda_)
        report.check(f"Cost at λ = {lambda_}", J, expect.cost(lambda_, given.provenance))
        result = checkCostFunction(lambda_, cost_function=cost_function, rng=run.seed)
        name = f"Gradient check at λ = {lambda_}"
        report.check(name, result.relative_difference, expect.gradient_check())

    report.part(
        "The cost and its gradient",
        f"Half the squared error over the rated entries, for {movies} movies, {users} users and "
        f"{features} features. The gradient is compared with finite differences.",
    )
    report.data(given.provenance)
    check(0)
    report.part("The penalty", "λ/2 times the squares of all of X and Theta is added.")
    check(1.5)


def recommend(report: Report, run: Run, ratings: Data) -> None:
    expect = Expected(ratings.provenance)
    report.part(
        "Learning a new user's taste",
        "A new user rates a few movies, and becomes the first column. Each movie's mean is taken "
        "off, and 10 features are learned at λ = 10, in 100 iterations from a random start.",
    )
    titles = _titles(report, run, ratings)
    my_ratings = np.array([MY_RATINGS.get(i, 0) for i in range(1, len(titles) + 1)])
    report.table(["Movie", "Stars"], [(titles[i], my_ratings[i]) for i in my_ratings.nonzero()[0]])
    Y, R = np.column_stack([my_ratings, ratings.Y]), np.column_stack([my_ratings > 0, ratings.R])
    Ynorm, Ymean = normalizeRatings(Y, R)
    X, Theta, costs = train_recommender(
        Ynorm,
        R,
        seed=run.seed,
        cost_function=run.graded(cofiCostFunc) if run.is_learners(cofiCostFunc) else None,
        method=run.method,
    )
    report.check("Cost at the start", costs[0], expect.start_cost(run))
    report.check("Cost after 50 iterations", costs[:51][-1], expect.cost_after_50(run))
    report.check("Final cost (by range: it hangs on rounding)", costs[-1], expect.final_cost())
    report.figure("training", figures.training(costs), "The cost during training.")

    report.part(
        "Recommendations",
        "These are the new user's ten highest predictions. Training leaves a movie with very few "
        "ratings at its mean, so one whose only ratings are fives comes first for everybody.",
    )
    predictions, counts = X @ Theta[0] + Ymean, R.sum(axis=1)
    best_first = np.argsort(-predictions)

    def list_ten(movies: Array) -> None:
        rows = [(titles[i], f"{predictions[i]:.1f}", counts[i]) for i in movies[:10]]
        report.table(["Movie", "Predicted stars", "Ratings"], rows)

    list_ten(best_first)
    report.check("The ten highest predictions", predictions[best_first[:10]], expect.top_ten())
    report.say(
        f"More useful are the best of those with at least {ENOUGH_RATINGS} ratings that the user "
        "has not rated."
    )
    list_ten(best_first[((counts >= ENOUGH_RATINGS) & (my_ratings == 0))[best_first]])


def _titles(report: Report, run: Run, ratings: Data) -> list[str]:
    """The movies' titles or, if those belong to other ratings, their numbers."""
    data, movies = TITLES.load(run.data_folders), len(ratings.Y)
    is_stand_in = [each.provenance.origin is Origin.STAND_IN for each in (data, ratings)]
    if is_stand_in[0] == is_stand_in[1] and len(data.titles) == movies:
        report.data(data.provenance)
        return list(data.titles)
    report.say(f"There is no {TITLES.name} that goes with these ratings, so movies go by number.")
    return [f"Movie {i}" for i in range(1, movies + 1)]
