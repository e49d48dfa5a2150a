"""ex3.m and ex3_nn.m, from top to bottom."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from coursekit import BadInput, OctaveRandom
from coursekit.data.course_files import Origin
from coursekit.examples import with_ones
from coursekit.octave.optimizing import minimize_cost
from coursekit.reports.report import Report
from coursekit.run import Run
from ex3_one_vs_all import lrCostFunction, oneVsAll, predict, predictOneVsAll
from ex3_one_vs_all.lesson import figures
from ex3_one_vs_all.lesson.data import DIGITS, WEIGHTS
from ex3_one_vs_all.lesson.expected import TEST_COST, TEST_GRADIENT, Expected
from ex3_one_vs_all.one_vs_all import ITERATIONS

SHOWN = 10  # Digits in a row of a figure.


def script(report: Report, run: Run) -> None:
    cost_function = run.graded(lrCostFunction)
    optimizer = partial(minimize_cost, method=run.method, iterations=ITERATIONS)
    train = run.graded(oneVsAll, cost_function=cost_function, optimizer=optimizer)
    data, given = DIGITS.load(run.data_folders), WEIGHTS.load(run.data_folders)
    X, y, weights = data.X, data.y, given.provenance
    expected = Expected(run, data.provenance.origin, weights.origin)
    (m, n), K = X.shape, int(y.max())
    shuffled = OctaveRandom(run.seed).randperm(m) - 1

    def names(labels: ArrayLike) -> list[str]:
        return [str(label % 10 if K == 10 else label) for label in np.ravel(labels).astype(int)]

    report.part(
        "The data",
        f"There are {m} examples, each a row of {n} pixels. Labels count from 1, as Octave's "
        "indices do, so the digit 0 has the label 10.",
    )
    report.data(data.provenance)
    report.figure("digits", figures.images(X[shuffled[:100]]), "Examples drawn at random.")

    report.part("The vectorized cost", "It is ex2's, and is tried on five examples with λ = 3.")
    X_test = with_ones(np.arange(1, 16).reshape((5, 3), order="F") / 10)
    J, grad = cost_function(np.array([-2.0, -1, 1, 2]), X_test, np.array([1.0, 0, 1, 0, 1]), 3)
    report.check("Cost of the test case", J, TEST_COST)
    report.check("Gradient of the test case", grad, TEST_GRADIENT)

    report.part(
        "One-vs-all",
        f"{K} logistic regressions, with λ = 0.1, each learn to tell one label from the rest.",
    )
    with np.errstate(all="ignore"):  # A trial step may take a learner's cost to the log of 0.
        all_theta = train(X, y, K, 0.1)
    figure = figures.captioned(all_theta[:SHOWN, 1:], names(np.arange(1, K + 1)[:SHOWN]))
    report.figure("classifiers", figure, "Each classifier's weights: white for, black against.")

    report.part(
        "Prediction",
        f"The classifier that is the most sure names the digit. {ITERATIONS} iterations do not "
        "converge, so the accuracy moves with rounding, and is checked by range.",
    )
    p = run.graded(predictOneVsAll)(all_theta, X)
    report.check("One-vs-all accuracy (%)", 100 * np.mean(p == y), expected.one_vs_all_accuracy())

    report.part(
        "A neural network",
        "A hidden layer makes features of its own, and the output layer is one-vs-all on those. "
        "These weights are already trained.",
    )
    if (given.Theta1.shape[1], len(given.Theta2)) != (n + 1, K):
        if weights.origin is Origin.OTHER:
            raise BadInput(f"the weights in {weights.path} do not fit {n} inputs and {K} labels")
        report.say("The digits' weights do not fit this data. ex4 trains a network for it.")
        return
    report.data(weights)
    classify = partial(run.graded(predict), given.Theta1, given.Theta2)
    p = classify(X)
    report.check("The network's accuracy (%)", 100 * np.mean(p == y), expected.network_accuracy())
    sample = shuffled[:SHOWN]
    figure = figures.captioned(X[sample], names([classify(X[[i]]) for i in sample]))
    report.figure("predictions", figure, "Examples drawn at random, and what the network reads.")
    if (misread := shuffled[(p != y)[shuffled]][:SHOWN]).size:
        pairs = zip(names(p[misread]), names(y[misread]), strict=True)
        figure = figures.captioned(X[misread], [f"{read}, not {label}" for read, label in pairs])
        report.figure("misread", figure, "Some that it misreads.")
