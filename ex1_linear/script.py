"""ex1.m and ex1_multi.m, from top to bottom."""

import warnings

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import with_ones
from coursekit.reports.checks import near
from coursekit.reports.report import Report
from coursekit.run import Run
from ex1_linear import (
    DivergenceWarning,
    computeCost,
    computeCostMulti,
    featureNormalize,
    gradientDescent,
    gradientDescentMulti,
    normalEqn,
    warmUpExercise,
)
from ex1_linear.divergence import largest_stable_rate
from ex1_linear.lesson import figures
from ex1_linear.lesson.data import FOOD_TRUCKS, HOUSES
from ex1_linear.lesson.expected import Expected

RATES = [0.01, 0.03, 0.1, 0.3, 1]
TOO_LARGE_RATE = 1.4
HOUSE = np.array([1650, 3])


def script(report: Report, run: Run) -> None:
    one_feature(report, run)
    several_features(report, run)


def one_feature(report: Report, run: Run) -> None:
    cost_function = run.graded(computeCost)
    descend = run.graded(gradientDescent, cost_function=cost_function)
    data = FOOD_TRUCKS.load(run.data_folders)
    X, y = with_ones(data.X), data.y
    expected = Expected(data.provenance)

    report.part("Warm-up", "A first function, to see that everything runs.")
    report.check("The identity matrix", run.graded(warmUpExercise)(), near(np.eye(5), 0, "by hand"))

    report.part(
        "The data",
        f"Where should the next food truck go? For {len(y)} towns we know the population, and the "
        "profit that a truck made there.",
    )
    report.data(data.provenance)
    report.figure("data", figures.profits(X, y), "Profit rises with population.")

    report.part("The cost", "J is half the mean squared distance between a line and the examples.")
    J = cost_function(X, y, np.zeros(2))
    report.check("Cost at theta = (0, 0)", J, expected.printed("cost_at_zeros", 32.07, 2))
    J = cost_function(X, y, np.array([-1.0, 2.0]))
    report.check("Cost at theta = (−1, 2)", J, expected.printed("cost_at_test_theta", 54.24, 2))

    report.part("Gradient descent", "1500 steps downhill from theta = (0, 0), with α = 0.01.")
    theta, J_history = descend(X, y, np.zeros(2), 0.01, 1500)
    report.check("Theta after 1500 steps", theta, expected.printed("theta", [-3.6303, 1.1664], 4))
    report.check("Cost after the last step", J_history[-1], expected.by_octave("last_cost", 6))
    profits = 10_000 * np.array([[1, 3.5], [1, 7]]) @ theta
    report.check("Profit at 35,000 and 70,000 people", profits, expected.by_octave("profits", 2))
    report.figure("fit", figures.profits(X, y, theta), "The line that descent found.")

    report.part(
        "The shape of the cost",
        "J is a bowl with one lowest point. Its floor is long and nearly level, so 1500 steps "
        "stop a little short of that point.",
    )
    minimum = normalEqn(X, y)
    report.check("Theta at the minimum", minimum, expected.by_octave("exact_theta", 4))
    figure = figures.cost_surface(X, y, theta, minimum)
    report.figure("cost", figure, "J over the two parameters, as a surface and from above.")


def several_features(report: Report, run: Run) -> None:
    descend = run.graded(gradientDescentMulti, cost_function=run.graded(computeCostMulti))
    data = HOUSES.load(run.data_folders)
    y, expected = data.y, Expected(data.provenance)

    report.part(
        "Feature normalization",
        f"Now {len(y)} houses, with two features on very different scales. Each feature is "
        "shifted to mean 0, and scaled to deviation 1.",
    )
    report.data(data.provenance)
    report.table(["Square feet", "Bedrooms", "Price"], np.column_stack([data.X, y])[:10])
    X_norm, mu, sigma = run.graded(featureNormalize)(data.X)
    report.check("Means", mu, expected.by_octave("mu", 4))
    report.check("Deviations", sigma, expected.by_octave("sigma", 4))
    report.check("First house, normalized", X_norm[0], expected.by_octave("first_normalized", 4))
    X = with_ones(X_norm)

    def price(theta: Array) -> float:
        return float(theta[0] + (HOUSE - mu) / sigma @ theta[1:])

    report.part(
        "Learning rates",
        "A small α crawls, a larger one arrives sooner, and past a limit every step overshoots.",
    )
    with warnings.catch_warnings(action="ignore", category=DivergenceWarning):
        costs = {rate: descend(X, y, np.zeros(3), rate, 50)[1] for rate in [*RATES, TOO_LARGE_RATE]}
    last_costs = [costs[rate][-1] for rate in RATES]
    report.check("Costs after 50 steps", last_costs, expected.near("costs_after_50", share=1e-6))
    limit = largest_stable_rate(X)
    report.check("Largest α that converges", limit, expected.by_octave("largest_stable_rate", 2))
    report.figure("rates", figures.learning_rates(costs), "The first 50 steps at each rate.")

    report.part(
        "The price of a house",
        "1650 square feet and 3 bedrooms, normalized as the training set was. At the course's "
        "α = 0.01, 400 steps have not converged. At α = 0.1 they have.",
    )
    theta, J_history = descend(X, y, np.zeros(3), 0.01, 400)
    report.check("Theta at α = 0.01", theta, expected.by_octave("theta", 2))
    report.check("Price at α = 0.01", price(theta), expected.by_octave("slow_price", 2))
    theta, faster = descend(X, y, np.zeros(3), 0.1, 400)
    report.check("Price at α = 0.1", price(theta), expected.by_octave("fast_price", 2))
    figure = figures.learning_rates({0.01: J_history, 0.1: faster})
    report.figure("convergence", figure, "All 400 steps.")

    report.part(
        "The normal equation",
        "One linear system gives the minimum exactly, with no α and no normalizing. Its theta is "
        "in other units, and its price is that of the descent that converged.",
    )
    theta = run.graded(normalEqn)(with_ones(data.X), y)
    report.check("Theta of the raw features", theta, expected.by_octave("exact_theta", 2))
    exact_price = theta[0] + HOUSE @ theta[1:]
    report.check("Price by the normal equation", exact_price, expected.by_octave("exact_price", 2))
