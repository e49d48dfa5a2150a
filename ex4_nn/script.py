"""ex4.m, from top to bottom."""

from functools import partial
from time import perf_counter

import numpy as np

from coursekit import OctaveRandom, unroll
from coursekit.arrays import Array
from coursekit.data.course_files import Origin
from coursekit.errors import BadInput
from coursekit.reports.checks import below
from coursekit.reports.report import Report
from coursekit.run import Run
from ex4_nn import checkNNGradients, nnCostFunction, predict, randInitializeWeights, sigmoidGradient
from ex4_nn.lesson import figures
from ex4_nn.lesson.data import DIGITS, WEIGHTS
from ex4_nn.lesson.example_loop import gradient_by_loop
from ex4_nn.lesson.expected import Expected
from ex4_nn.lesson.further_topics import further_topics
from ex4_nn.lesson.options import HIDDEN, ITERATIONS, LAMBDA
from ex4_nn.lesson.training import initial_weights, train_network
from ex4_nn.network import one_hot


def script(report: Report, run: Run) -> None:
    hidden, iterations = run.option(HIDDEN), run.option(ITERATIONS)
    if run.is_learners(nnCostFunction) and len(hidden) > 1:
        raise BadInput("a submission's nnCostFunction has one hidden layer: give --hidden one size")
    cost_function = run.graded(nnCostFunction)
    initialize = run.graded(randInitializeWeights, rng=OctaveRandom(run.seed))
    data, given = DIGITS.load(run.data_folders), WEIGHTS.load(run.data_folders)
    X, y, digits = data.X, data.y, data.provenance
    Theta1, Theta2, weights = given.Theta1, given.Theta2, given.provenance
    expected = Expected(run, digits.origin, weights.origin)
    (m, n), K = X.shape, int(y.max())

    def accuracy(Thetas: list[Array]) -> float:
        classify = run.graded(predict) if len(Thetas) == 2 else predict
        return float(np.mean(classify(*Thetas, X) == y))

    report.part(
        "The data",
        f"There are {m} examples, each a row of {n} pixels. Labels count from 1, as Octave's "
        "indices do, so the digit 0 has the label 10.",
    )
    report.data(digits)
    Y = one_hot(y, K)
    sample = OctaveRandom(run.seed).randperm(m)[:100] - 1
    report.figure("digits", figures.images(X[sample]), "Examples drawn at random.")

    report.part(
        "Forward propagation",
        "Each layer puts a 1 in front of its input, multiplies by Theta and applies the sigmoid. "
        "The largest output names the digit. These weights are already trained.",
    )
    if (Theta1.shape[1], len(Theta2)) == (n + 1, K):
        report.data(weights)
    elif weights.origin is Origin.OTHER:
        raise BadInput(f"the weights in {weights.path} do not fit {n} inputs and {K} labels")
    else:
        report.say("The digits' weights do not fit this data, so new ones are trained for it.")
        start = initial_weights([n, 25, K], partial(randInitializeWeights, rng=run.seed))
        Theta1, Theta2 = train_network(start, X, y, 1, 50).Thetas
    report.check(
        "Accuracy of the given weights (%)", 100 * accuracy([Theta1, Theta2]), expected.accuracy()
    )

    def cost(lambda_: float) -> tuple[float, Array]:
        return cost_function(unroll([Theta1, Theta2]), n, len(Theta1), K, X, y, lambda_)

    report.part(
        "The cost",
        "Each output is a logistic regression of its own, so J adds up their cross-entropies. "
        "The penalty adds λ/(2m) times the squared weights, and leaves the bias weights alone.",
    )
    report.check("Cost at λ = 0", cost(0)[0], expected.cost(0))
    report.check("Cost at λ = 1", cost(1)[0], expected.cost(1))

    report.part(
        "The sigmoid's gradient",
        "g′(z) = g(z)(1 − g(z)) peaks at 0.25. Far from z = 0 it vanishes, and learning stalls.",
    )
    z = np.array([-1, -0.5, 0, 0.5, 1])
    slopes = run.graded(sigmoidGradient)(z)
    report.table(["z", "g′(z)"], zip(z, np.ravel(slopes), strict=False))
    report.check("Sigmoid gradient from −1 to 1", slopes, expected.sigmoid_gradient())
    report.figure("sigmoid", figures.sigmoid_and_slope(), "The sigmoid and its slope.")

    report.part(
        "Random initialization",
        "Weights start small, to keep z where the slope is large, and different, so that the "
        "hidden units can learn different things.",
    )
    initial = initial_weights([n, *hidden, K], initialize)
    report.table(
        ["Weights", "Shape", "Smallest", "Largest"],
        [
            [f"Theta{i}", "×".join(map(str, Theta.shape)), Theta.min(), Theta.max()]
            for i, Theta in enumerate(initial, start=1)
        ],
    )

    report.part(
        "Backpropagation",
        "The error h − y flows back through the layers and gives the whole gradient at once. To "
        "check it, nudge each weight of a tiny network up and down, and watch the cost.",
    )
    for lambda_ in (0, 3):
        check = checkNNGradients(lambda_, cost_function=cost_function)
        report.check(
            f"Gradient check at λ = {lambda_}", check.relative_difference, below(1e-9, "course")
        )
    report.table(
        ["Weight, at λ = 3", "By nudging", "By backpropagation"],
        zip(range(1, 9), check.numerical, check.analytical, strict=False),
    )
    started = perf_counter()
    J, grad = cost(3)
    seconds = perf_counter() - started
    report.check("Cost at λ = 3", J, expected.cost(3))
    report.check("Gradient's norm at λ = 3", np.linalg.norm(grad), expected.gradient_norm(3))
    report.say(
        f"The check is switched off for training. It would compute the cost {2 * len(grad)} times "
        f"for one gradient of this network: about {2 * len(grad) * seconds:.0f} s, where "
        f"backpropagation took {seconds:.3f} s."
    )

    report.part(
        "The loop over examples",
        "The lecture takes one example at a time, and adds its share to Δ. One matrix product "
        "does that sum for all the examples, and must give the same gradient.",
    )
    difference = np.abs(gradient_by_loop(Theta1, Theta2, X, Y) - cost(0)[1]).max()
    report.check("Loop against vectorized gradient", difference, below(1e-9, "by hand"))

    sizes = "-".join(map(str, [n, *hidden, K]))
    report.part(
        "Training",
        f"The optimizer needs only the cost and its gradient. It gets {iterations} "
        f"iterations on a {sizes} network, with λ = {run.option(LAMBDA):g}.",
    )
    with report.progress("Training", iterations) as advance:
        Thetas, costs = train_network(
            initial,
            X,
            y,
            run.option(LAMBDA),
            iterations,
            cost_function=cost_function,
            method=run.method,
            after_iteration=lambda _: advance(),
        )
    report.check("Cost after each iteration", costs, expected.octave_training("costs", 1e-5))
    report.figure("training", figures.costs({sizes: costs}), "The cost falls at every iteration.")

    report.part(
        "What the network learned",
        "A hidden unit has one weight for each pixel, so it can be drawn as the image that "
        "excites it most. Accuracy varies by about a point with the initial weights.",
    )
    report.figure(
        "hidden-units", figures.images(Thetas[0][:100, 1:]), "The first hidden layer's weights."
    )
    share = accuracy(Thetas)
    report.check("Training accuracy (%)", 100 * share, expected.trained_accuracy())
    report.check("Share right, from this seed", share, expected.octave_training("accuracy", 1e-9))

    further_topics(report, run, X, y)
