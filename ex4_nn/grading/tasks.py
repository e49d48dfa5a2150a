"""What is graded in ex4, and on which inputs."""

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import with_ones
from coursekit.task_helpers import (
    ONE_EXAMPLE,
    as_columns,
    changed,
    matrix,
    number,
    small_numbers,
    vector,
)
from coursekit.tasks import Convention, Edge, Mistake, Part, Solution, Task, Values
from ex2_logistic.grading.regularization import COST_CONDITIONS
from ex3_one_vs_all.grading.steps import forward_pass
from ex4_nn import nnCostFunction, predict, randInitializeWeights, sigmoidGradient
from ex4_nn.grading import mistakes, steps
from ex4_nn.grading.conventions import OTHER_RESULTS, in_our_order
from ex4_nn.grading.mistakes import row_order, thetas


def network(nn_params: Array, hidden: int, K: int, X: Array, y: Array, lambda_: float) -> Values:
    sizes = {"input_layer_size": X.shape[1], "hidden_layer_size": hidden, "num_labels": K}
    return Values(nn_params=nn_params, **sizes, X=X, y=y, lambda_=lambda_)


def small_network(n: int, hidden: int, K: int, y: list[int], lambda_: float) -> Values:
    nn_params = small_numbers(n + 1, hidden * (n + 1) + K * (hidden + 1))
    return network(nn_params, hidden, K, small_numbers(20 - K, len(y), n), np.array(y), lambda_)


def course_network(lambda_: float) -> Values:
    nn_params = np.append(np.sin(np.arange(1, 24, 2)), np.cos(np.arange(1, 40, 2)))
    X = np.sin(np.arange(1, 33)).reshape((16, 2), order="F") / 5
    return network(nn_params, 4, 4, X, 1 + np.arange(1, 17) % 4, lambda_)


def networks(*lambdas: float) -> list[Values]:
    return [
        small_network(2, 4, 3, [2, 3, 1, 1, 2, 1], lambdas[0]),  # No Theta is square.
        small_network(3, 5, 10, [*range(10, 0, -1), 3, 7], lambdas[1]),
        course_network(lambdas[2]),
    ]


def drawn_networks(rng: np.random.Generator) -> list[Values]:
    n, hidden, K, m = 3, 6, 5, 9
    y = 1 + rng.permutation(m) % K
    drawn = network(rng.uniform(-1, 1, 59), hidden, K, rng.normal(size=(m, n)), y, 0.0)
    return [drawn, drawn.but(lambda_=rng.uniform(0.2, 3))]


def drawn_layers(rng: np.random.Generator) -> list[Values]:
    Theta1, Theta2 = rng.normal(size=(7, 4)), rng.normal(size=(5, 8))
    return [Values(Theta1=Theta1, Theta2=Theta2, X=2 * rng.normal(size=(30, 3)))]


def gradient_regions(a: Values, grad: Array) -> dict[str, Array]:
    regions = {}
    for i, gradient in enumerate(thetas(a, grad), start=1):
        regions[f"the bias column of Theta{i}'s gradient"] = gradient[:, 0]
        regions[f"Theta{i}'s gradient outside its bias column"] = gradient[:, 1:]
    return regions


def row_by_row(f: Solution, a: Values) -> Values:
    order = row_order(a)
    return in_our_order(f(a.but(nn_params=a.nn_params[order])), order)


def labels_from_0(f: Solution, a: Values) -> Values:
    is_one_hot = a.y.size > len(a.X)
    return f(a if is_one_hot else a.but(y=a.y - 1))


def spread(a: Values, results: Values) -> Values:
    """Random weights have no right value, and ε may be chosen from the layer's size."""
    W = results.W
    off_centre = W.mean() / (np.sqrt(3) * W.std()) if np.ptp(W) else np.sign(W.mean())
    return Values(
        {
            "the shape": np.array(W.shape),
            "whether the weights differ": len(np.unique(W)) > W.size / 2,
            "whether they all lie within ±1": np.abs(W).max() <= 1,
            "whether any lies beyond ±0.00001": np.abs(W).max() > 1e-5,
            "their mean, in half-widths of their range": np.round(off_centre) + 0,
        }
    )


FROM_0 = "It counts labels from 0."
LABELS_FROM_0 = Mistake(
    "labels-from-0",
    "It takes the labels to run from 0. Here they run from 1 to num_labels, as in Octave, so look "
    "at how a label and a position among the outputs are turned into each other.",
)
ROW_BY_ROW = Convention(
    "It unrolls the matrices row by row.",
    row_by_row,
    Mistake(
        "row-by-row",
        "It reads nn_params row by row. Here the matrices are unrolled column by column, as in "
        "Octave. Look at the order in which you reshape and flatten.",
    ),
)

ONE_HOT = Convention(
    "It takes y one-hot, with a column for each class.",
    lambda f, a: f(a.but(y=np.eye(a.num_labels)[a.y - 1])),
    Mistake("one-hot-expected", "It expects y one-hot. Here y holds one label for each example."),
)


def with_its_ones(mistake: str) -> Convention:
    return Convention(
        "It takes X with its column of ones.",
        lambda f, a: f(a.but(X=with_ones(a.X))),
        Mistake(mistake, "It expects X with a column of ones. Here the function adds that itself."),
    )


TASKS = [
    Task(
        sigmoidGradient,
        {"g": matrix},
        [Part(3, "Sigmoid gradient", 5)],
        [
            Values(z=small_numbers(1, 2, 3)),
            Values(z=np.array([[0.0, -8.0], [1.0, 12.0]])),
            Values(z=3 * np.sin(np.arange(1, 31)).reshape((3, 10), order="F")),
        ],
        mistakes.SIGMOID_GRADIENT,
        edges=[
            Edge("z is a vector", [Values(z=small_numbers(2, 4))], mistakes.MATRICES_ONLY),
            Edge("z is a number", [Values(z=0.5), Values(z=0)], mistakes.ARRAYS_ONLY),
        ],
        draw=lambda rng: [Values(z=3 * rng.normal(size=(4, 5)))],
        supplied="from ex4_nn import sigmoid",
    ),
    Task(
        nnCostFunction,
        {"J": number, "grad": vector},
        [
            Part(1, "Cost", 30, ["J"], lambda a: a.lambda_ == 0),
            Part(2, "Regularized cost", 15, ["J"], lambda a: a.lambda_ > 0),
            *(
                Part(i, name, points, ["grad"], when, [sigmoidGradient], regions=gradient_regions)
                for i, name, points, when in [
                    (4, "Gradient", 40, lambda a: a.lambda_ == 0),
                    (5, "Regularized gradient", 10, lambda a: a.lambda_ > 0),
                ]
            ),
        ],
        [*networks(0.0, 0.0, 0.0), *networks(1.3, 0.7, 1.5)],
        mistakes.NN_COST_FUNCTION,
        conventions=[
            ROW_BY_ROW,
            Convention(FROM_0, labels_from_0, LABELS_FROM_0),
            as_columns("y"),
            ONE_HOT,
            with_its_ones("ones-expected"),
            OTHER_RESULTS,
        ],
        edges=[
            Edge(
                "some class has no example in y",
                [small_network(2, 3, 5, [1, 4, 2, 1, 4, 4, 2], lambda_) for lambda_ in (0.0, 3.0)],
                mistakes.ABSENT_CLASS,
            ),
            Edge(
                "there is only one example",
                [small_network(2, 4, 3, [3], lambda_) for lambda_ in (0.0, 1.5)],
                ONE_EXAMPLE,
            ),
        ],
        draw=drawn_networks,
        steps=steps.cost_and_gradient,
        conditions={"λ > 0": COST_CONDITIONS["λ > 0"]},
        supplied="from ex4_nn import sigmoid\nfrom sigmoidGradient import sigmoidGradient",
        other_names=["costFunction", "computeCost", "cost", "backprop", "backpropagation"],
        gradient_apart=True,
    ),
    Task(
        randInitializeWeights,
        {"W": matrix},
        [Part(6, "Random initialization", 0, summary=spread, blank=None)],
        [Values(L_in=40, L_out=60), Values(L_in=400, L_out=25)],
        mistakes.RAND_INITIALIZE_WEIGHTS,
        draw=lambda rng: [Values(L_in=int(rng.integers(40, 60)), L_out=int(rng.integers(70, 90)))],
    ),
    Task(
        predict,
        {"p": vector},
        [Part(7, "Prediction", 0)],
        [
            Values(
                Theta1=small_numbers(seed, hidden, n + 1),
                Theta2=small_numbers(seed + 1, K, hidden + 1),
                X=2 * small_numbers(seed + 2, m, n),
            )
            for seed, m, n, hidden, K in [(5, 6, 2, 4, 3), (8, 60, 6, 8, 10)]
        ],
        mistakes.PREDICT,
        conventions=[
            Convention(FROM_0, changed("p", lambda p, a: p + 1), LABELS_FROM_0),
            with_its_ones("ones-expected-by-predict"),
        ],
        draw=drawn_layers,
        steps=forward_pass,
        supplied="from ex4_nn import sigmoid",
    ),
]
