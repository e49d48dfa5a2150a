"""What is graded in week 3, and on which inputs."""

import numpy as np

from c2w3_advice import choose_threshold, eval_cat_err, eval_mse, precision_recall_f1
from c2w3_advice.grading import mistakes
from coursekit.task_helpers import as_columns, number, small_numbers
from coursekit.tasks import Part, Task, Values


def labels(y: str, yhat: str) -> Values:
    return Values(y=np.array(list(y), dtype=int), yhat=np.array(list(yhat), dtype=int))


def scored(y: str, scores: list[float], thresholds: list[float]) -> Values:
    return Values(y=labels(y, y).y, scores=np.array(scores), thresholds=np.array(thresholds))


TASKS = [
    Task(
        eval_mse,
        {"error": number},
        [Part(1, "Squared error", 25)],
        [
            Values(y=np.array([1.0, 2, 4]), yhat=np.array([2.0, 0, 4.5])),
            Values(y=np.array([2.4, 4.2]), yhat=np.array([2.3, 4.1])),
            Values(y=small_numbers(1, 1), yhat=small_numbers(2, 1)),
            Values(y=small_numbers(3, 9), yhat=small_numbers(4, 9)),
        ],
        mistakes.EVAL_MSE,
        conventions=[as_columns("y", "yhat")],
    ),
    Task(
        eval_cat_err,
        {"error": number},
        [Part(2, "Classification error", 25)],
        [labels("120", "123"), labels("0312210", "3312000"), labels("11", "11"), labels("2", "0")],
        mistakes.EVAL_CAT_ERR,
        conventions=[as_columns("y", "yhat")],
    ),
    Task(
        precision_recall_f1,
        {"precision": number, "recall": number, "F1": number},
        [Part(3, "Precision, recall and F1", 25)],
        [
            labels("111100", "100010"),
            labels("110000010", "111101000"),
            labels("0110", "0000"),
            labels("000", "010"),
            labels("0110", "1001"),
        ],
        mistakes.PRECISION_RECALL_F1,
        conventions=[as_columns("y", "yhat")],
    ),
    Task(
        choose_threshold,
        {"threshold": number, "F1": number},
        [Part(4, "Choice of threshold", 25, builds_on=[precision_recall_f1])],
        [
            scored("00101", [0.1, 0.3, 0.5, 0.6, 0.9], [0.2, 0.5, 0.8]),
            scored("0011", [0.1, 0.2, 0.8, 0.9], [0.85, 0.5, 0.3, 0.7, 0.15]),  # Three tie.
            scored("1000101", [0.9, 0.6, 0.5, 0.4, 0.3, 0.1, 0.2], [0.8, 0.15, 0.45]),
            scored("010", [0.7, 0.1, 0.6], [0.65, 0.5]),  # No F1 is above 0.
        ],
        mistakes.CHOOSE_THRESHOLD,
        supplied="from precision_recall_f1 import precision_recall_f1",
    ),
]
