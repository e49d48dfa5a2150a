"""What is graded in week 3, and on which inputs."""

import numpy as np

from c2w1_dense.grading.mistakes import WHOLE_NUMBERS
from c2w3_advice import choose_threshold, eval_cat_err, eval_mse, precision_recall_f1
from c2w3_advice.grading import mistakes, steps
from coursekit.task_helpers import ONE_EXAMPLE, as_columns, number, small_numbers
from coursekit.tasks import Edge, Part, Task, Values


def labels(y: str, yhat: str) -> Values:
    return Values(y=np.array(list(y), dtype=int), yhat=np.array(list(yhat), dtype=int))


def scored(y: str, scores: list[float], thresholds: list[float]) -> Values:
    return Values(y=labels(y, y).y, scores=np.array(scores), thresholds=np.array(thresholds))


def with_columns(case: Values, *names: str) -> Values:
    return case.but(**{name: case[name].reshape(-1, 1) for name in names})


def both_columns(case: Values, other: str = "yhat") -> Edge:
    return Edge(f"y and {other} are columns", [with_columns(case, "y", other)], mistakes.COLUMNS)


def one_column(case: Values) -> Edge:
    cases = [with_columns(case, name) for name in ("y", "yhat")]
    return Edge("one of y and yhat is a column and the other is flat", cases, mistakes.BROADCAST)


def draw_numbers(rng: np.random.Generator) -> list[Values]:
    y, yhat = rng.normal(0, 5, (2, rng.integers(12, 30)))
    return [Values(y=y, yhat=yhat)]


def draw_labels(rng: np.random.Generator, classes: int) -> list[Values]:
    y, yhat = rng.integers(classes, size=(2, rng.integers(100, 200)))
    return [Values(y=y, yhat=yhat)]


def draw_scores(rng: np.random.Generator) -> list[Values]:
    """With one best threshold, since rounding may break a tie either way."""
    while True:
        y = rng.integers(2, size=rng.integers(40, 60))
        case = Values(y=y, scores=(y + 2 * rng.random(len(y))) / 3, thresholds=rng.random(7))
        F1 = sorted(precision_recall_f1(y, case.scores >= t)[2] for t in case.thresholds)
        if F1[-1] - F1[-2] > 1e-6:
            return [case]


NUMBERS = Values(y=np.array([1.0, 2, 4]), yhat=np.array([2.5, -1, 4.7]))
CLASSES = labels("12031", "32130")
BITS = labels("110101101011", "101010001100")  # TP, FP and FN are 2, 3 and 6.
SCORES = scored("00101", [0.1, 0.3, 0.5, 0.6, 0.9], [0.2, 0.5, 0.8])

TASKS = [
    Task(
        eval_mse,
        {"error": number},
        [Part(1, "Squared error", 25)],
        [
            NUMBERS,
            Values(y=np.array([2.4, 4.2]), yhat=np.array([2.3, 4.1])),
            Values(y=small_numbers(3, 9), yhat=small_numbers(4, 9)),
            Values(y=100 * small_numbers(5, 14), yhat=100 * small_numbers(6, 14)),
            Values(y=small_numbers(7, 4) / 10, yhat=small_numbers(8, 4) / 100),
        ],
        mistakes.EVAL_MSE,
        conventions=[as_columns("y", "yhat")],
        edges=[
            one_column(NUMBERS),
            both_columns(NUMBERS),
            Edge("y and yhat hold whole numbers", [labels("124", "305")], WHOLE_NUMBERS),
            Edge("m = 1", [Values(y=NUMBERS.y[:1], yhat=NUMBERS.yhat[:1])], ONE_EXAMPLE),
        ],
        draw=draw_numbers,
        steps=steps.eval_mse,
    ),
    Task(
        eval_cat_err,
        {"error": number},
        [Part(2, "Classification error", 25)],
        [
            CLASSES,
            labels("120", "123"),
            labels("0312210", "3312000"),
            labels("11", "11"),
            with_columns(labels("1203", "1213"), "y", "yhat"),  # The course sends columns too.
        ],
        mistakes.EVAL_CAT_ERR,
        conventions=[as_columns("y", "yhat")],
        edges=[
            one_column(CLASSES),
            Edge("m = 1", [labels("2", "0")], ONE_EXAMPLE),
        ],
        draw=lambda rng: draw_labels(rng, classes=6),
        steps=steps.eval_cat_err,
    ),
    Task(
        precision_recall_f1,
        {"precision": number, "recall": number, "F1": number},
        [Part(3, "Precision, recall and F1", 25)],
        [
            BITS,
            labels("111100", "100010"),
            labels("010000011", "111101001"),
            labels("0110", "0000"),
            labels("000", "010"),
            labels("0110", "1001"),
            labels("00", "00"),
            labels("010", "010"),
        ],
        mistakes.PRECISION_RECALL_F1,
        conventions=[as_columns("y", "yhat")],
        edges=[both_columns(BITS)],
        draw=lambda rng: draw_labels(rng, classes=2),
        in_course=False,
    ),
    Task(
        choose_threshold,
        {"threshold": number, "F1": number},
        [Part(4, "Choice of threshold", 25, builds_on=[precision_recall_f1])],
        [
            SCORES,
            scored("0011", [0.1, 0.2, 0.8, 0.9], [0.85, 0.5, 0.3, 0.7, 0.15]),  # Three tie.
            # F1 falls, and then the last wins.
            scored("1000101", [0.9, 0.6, 0.5, 0.4, 0.3, 0.1, 0.2], [0.8, 0.45, 0.15]),
            scored("010", [0.7, 0.1, 0.6], [0.65, 0.5]),  # No F1 is above 0.
            # Logits for scores, which differ only in their fourth decimal. The first wins.
            scored("1011", [-1.2343, -1.2345, 2.5, 0.3], [-1.2344, -2, 1]),
            # F1 is 26/28 and then 28/30, which are equal to two decimals.
            scored("1" * 15 + "0", [0.9] * 13 + [0.5, 0.1, 0.5], [0.7, 0.3]),
            scored("011", [0.2, 0.4, 0.7], [0.6]),
            scored("011", [0.05, 0.15, 0.7], [t / 20 for t in range(13, 1, -1)]),  # The 11th wins.
        ],
        mistakes.CHOOSE_THRESHOLD,
        edges=[both_columns(SCORES, "scores")],
        draw=draw_scores,
        supplied="from precision_recall_f1 import precision_recall_f1",
        in_course=False,
    ),
]
