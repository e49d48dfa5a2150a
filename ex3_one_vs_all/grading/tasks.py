"""What is graded in ex3, and on which inputs."""

import numpy as np

from coursekit.task_helpers import ONE_EXAMPLE, as_columns, matrix, small_numbers, vector
from coursekit.tasks import Edge, Part, Task, Values
from ex1_linear.grading.conventions import in_order
from ex2_logistic import costFunction, costFunctionReg
from ex2_logistic.grading.tasks import REGULARIZED_COST
from ex3_one_vs_all import lrCostFunction, oneVsAll, predict, predictOneVsAll
from ex3_one_vs_all.grading import conventions, mistakes, steps
from ex3_one_vs_all.grading.newton import newton

# The inputs of the course's own grader.
_square = np.array([[1.0, 1], [1, 2], [2, 1], [2, 2]])
COURSE_X = np.vstack([-_square, _square, _square * [-1, 1], [[1, -1], [1, -2], [-2, -1], [-2, -2]]])
COURSE_THETA1 = np.sin(np.arange(1, 24, 2)).reshape((4, 3), order="F")
COURSE_THETA2 = np.cos(np.arange(1, 40, 2)).reshape((4, 5), order="F")


def training(seed: int, m: int, n: int, K: int, lambda_: float) -> Values:
    """Every label occurs, since a class without examples has no minimum."""
    y = np.random.RandomState(seed).permutation(m) % K + 1
    return Values(X=small_numbers(seed, m, n), y=y, num_labels=K, lambda_=lambda_)


def draw_training(rng: np.random.Generator) -> list[Values]:
    return [training(int(rng.integers(2**31)), 17, 3, 5, rng.uniform(0.33, 0.37))]


def classifiers(seed: int, m: int, n: int, K: int) -> Values:
    """The last digit of the intercepts differs from row to row, so that no two scores tie."""
    all_theta = small_numbers(seed, K, n + 1)
    all_theta[:, 0] += np.arange(K) / 1000
    return Values(all_theta=all_theta, X=small_numbers(seed + 1, m, n))


def network(seed: int, m: int, n: int, hidden: int, K: int) -> Values:
    Theta1, Theta2 = small_numbers(seed, hidden, n + 1), small_numbers(seed + 1, K, hidden + 1)
    return Values(Theta1=Theta1, Theta2=Theta2, X=small_numbers(seed + 2, m, n))


def draw_classifiers(rng: np.random.Generator) -> list[Values]:
    """The scores are small, so that any rounding on the way shows."""
    return [Values(all_theta=rng.normal(0, 1e-3, (9, 4)), X=rng.normal(size=(50, 3)))]


def draw_network(rng: np.random.Generator) -> list[Values]:
    """Likewise. Every hidden unit is near one half, which the outputs' bias weights cancel."""
    Theta1, weights = rng.normal(0, 1e-3, (7, 4)), rng.normal(size=(9, 7))
    Theta2 = np.column_stack([-weights.sum(axis=1) / 2, weights])
    return [Values(Theta1=Theta1, Theta2=Theta2, X=rng.normal(size=(50, 3)))]


def one_example(a: Values) -> list[Edge]:
    return [Edge("m = 1", [a.but(X=a.X[[i]]) for i in (0, 1)], ONE_EXAMPLE)]


SIGMOID = "from ex2_logistic import sigmoid"
# The seeds of the predictions are such that every label occurs, and each known mistake shows.
SMALL_CLASSIFIERS, SMALL_NETWORK = classifiers(58, 6, 2, 4), network(1485, 7, 1, 5, 3)

TASKS = [
    Task(
        lrCostFunction,
        parts=[Part(1, "Cost and gradient", 30)],
        **REGULARIZED_COST,
        supplied=SIGMOID,
        shortcuts=[costFunction, costFunctionReg],
        other_names=[
            *("lrCostFunctionReg", "costFunctionReg", "regularizedCost"),
            *("costFunction", "computeCost", "cost"),
        ],
    ),
    Task(
        oneVsAll,
        {"all_theta": matrix},
        [Part(2, "One-vs-all training", 20, builds_on=[lrCostFunction])],
        [
            training(1, 8, 1, 3, 2.5),
            training(2, 23, 2, 10, 1.3),
            Values(X=COURSE_X, y=np.repeat([1, 2, 3, 4], 4), num_labels=4, lambda_=0.1),
        ],
        mistakes.ONE_VS_ALL,
        conventions=[
            *conventions.TRAINING_LABELS,
            as_columns("y"),
            conventions.takes_ones("trains-without-ones"),
            in_order("It takes λ before num_labels.", "X", "y", "lambda_"),
        ],
        draw=draw_training,
        steps=steps.training,
        options={"optimizer": newton},
        supplied=(
            "from scipy.optimize import minimize\n\n"
            "from coursekit import fmincg\n"
            "from lrCostFunction import lrCostFunction"
        ),
        tolerances={"all_theta": 1e-2},  # Another optimizer stops at a slightly different place.
        time_factor=3,
    ),
    Task(
        predictOneVsAll,
        {"p": vector},
        [Part(3, "One-vs-all prediction", 20)],
        [
            SMALL_CLASSIFIERS,
            classifiers(22, 60, 5, 10),
            Values(all_theta=COURSE_THETA1, X=COURSE_X),
        ],
        mistakes.PREDICT_ONE_VS_ALL,
        conventions=[
            *conventions.PREDICTED_LABELS,
            conventions.takes_ones("predicts-without-ones"),
            in_order("It takes X first.", "X"),
        ],
        edges=one_example(SMALL_CLASSIFIERS),
        draw=draw_classifiers,
        steps=steps.most_sure,
        supplied=SIGMOID,
        other_names=["predictAll"],
    ),
    Task(
        predict,
        {"p": vector},
        [Part(4, "Network prediction", 30)],
        [
            SMALL_NETWORK,
            network(164, 90, 6, 12, 10),
            Values(Theta1=COURSE_THETA1, Theta2=COURSE_THETA2, X=COURSE_X),
        ],
        mistakes.PREDICT,
        conventions=[
            *conventions.NETWORK_LABELS,
            conventions.takes_ones("network-without-ones"),
            in_order("It takes X first.", "X"),
        ],
        edges=one_example(SMALL_NETWORK),
        draw=draw_network,
        steps=steps.forward_pass,
        supplied=SIGMOID,
        other_names=["predictNN", "nnPredict"],
    ),
]
