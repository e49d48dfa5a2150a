"""Three experiments from the lectures that ex4.m leaves out. They use our functions throughout."""

from functools import partial

import numpy as np

from coursekit import OctaveRandom
from coursekit.arrays import Array
from coursekit.reports.checks import below
from coursekit.reports.report import Report
from coursekit.run import Run
from ex4_nn import predict, randInitializeWeights
from ex4_nn.lesson import figures
from ex4_nn.lesson.training import Training, initial_weights, train_network

ITERATIONS = 80


def further_topics(report: Report, run: Run, X: Array, y: Array) -> None:
    rng = OctaveRandom(run.seed)
    (m, n), K = X.shape, int(y.max())
    order, size = rng.randperm(m) - 1, min(800, m // 2)
    X_train, y_train = X[order[:size]], y[order[:size]]
    X_held, y_held = X[order[size : 2 * size]], y[order[size : 2 * size]]

    def misread(Thetas: list[Array]) -> list[float]:
        sets = (X_train, y_train), (X_held, y_held)
        return [100 * float(np.mean(predict(*Thetas, X) != y)) for X, y in sets]

    def train(initial: list[Array], lambda_: float, iterations: int) -> tuple[Training, Array]:
        """The training, and rows of (iteration, training error, held-out error)."""
        history = [initial]
        training = train_network(
            initial,
            X_train,
            y_train,
            lambda_,
            iterations,
            method=run.method,
            after_iteration=history.append,
        )
        measured = [*range(0, len(history) - 1, 5), len(history) - 1]
        return training, np.array([[i, *misread(history[i])] for i in measured])

    def random_start(*hidden: int) -> list[Array]:
        return initial_weights([n, *hidden, K], partial(randInitializeWeights, rng=rng))

    report.part(
        "Why not start from equal weights?",
        "Hidden units that start equal get equal gradients, and so they stay equal: the network "
        f"has, in effect, one hidden unit. This one trains on {size} of the examples.",
    )
    (Theta1, _), _ = train([np.zeros_like(Theta) for Theta in random_start(25)], 1, 10)[0]
    report.check(
        "Spread among equal hidden units", np.ptp(Theta1, axis=0).max(), below(1e-6, "by hand")
    )
    report.figure("equal-units", figures.images(Theta1[:, 1:]), "25 units, trained from zeros.")

    report.part(
        "Overfitting",
        "With more iterations and a smaller λ, the network learns its training set by heart. "
        f"Only unseen examples can show this, so it trains on {size} and {size} are held out.",
    )
    start = random_start(25)
    runs = {lambda_: train(start, lambda_, ITERATIONS) for lambda_ in (0.0, 1.0, 10.0)}
    errors = {lambda_: error for lambda_, (_, error) in runs.items()}
    header = ["Training misread (%)", "Held out misread (%)"]
    report.table(["λ", *header], [[lambda_, *error[-1, 1:]] for lambda_, error in errors.items()])
    report.figure("overfitting", figures.overfitting(errors), "The gap is the overfitting.")

    report.part(
        "Deeper networks",
        "The same backpropagation serves any depth. Each sigmoid layer shrinks the gradient that "
        "passes through it, so a deeper network is slower to get going.",
    )
    by_depth = {
        f"{n}-25-{K}": runs[1],
        f"{n}-25-25-{K}": train(random_start(25, 25), 1, ITERATIONS),
    }
    report.table(["Network", *header], [[name, *e[-1, 1:]] for name, (_, e) in by_depth.items()])
    costs = {name: training.costs for name, (training, _) in by_depth.items()}
    report.figure("depth", figures.costs(costs), "One hidden layer against two, at λ = 1.")
