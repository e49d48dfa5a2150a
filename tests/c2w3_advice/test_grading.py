"""Weeks 1 to 3 at their edges, and the marks of work that comes from the course's notebooks."""

import numpy as np
import pytest

from mlclass.exercises import exercise_named
from tests.solutions import graded, judged, python

AS_IN_THE_COURSE = """
import numpy as np

def eval_mse(y, yhat):
    return np.mean((y - yhat) ** 2) / 2

def eval_cat_err(y, yhat):
    return np.mean(y != yhat)
"""

# Each row: the exercise, the part, the mistake's name, and the edits that make it.
AT_AN_EDGE = [
    ("c2w1", "Dense layer", "whole-numbers", "np.zeros(W.shape[1])", "np.zeros_like(b)"),
    ("c2w1", "Vectorized dense layer", "fails-on-one-example", "g(A_in @", "g(np.squeeze(A_in) @"),
    (
        "c2w2",
        "Softmax",
        "whole-numbers",
        "powers / np.sum(powers)",
        "(powers / sum(powers)).astype(z.dtype)",
    ),
    (
        "c2w3",
        "Squared error",
        "column-meets-flat",
        "    y, yhat = np.ravel(y), np.ravel(yhat)\n",
        "    return np.mean((y - yhat) ** 2) / 2\n",
    ),
    ("c2w3", "Precision, recall and F1", "fails-on-columns", "np.sum(y * yhat)", "y @ yhat"),
]


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("row", AT_AN_EDGE, ids=lambda row: f"{row[0]}-{row[2]}")
def test_an_edge_is_named_and_costs_points_only_if_strict(row, strict):
    exercise, name, mistake, *edits = row
    part = judged(python(exercise, *edits), exercise, strict=strict)[name]
    assert (part.mistake, part.status == "passed") == (mistake, not strict)


def test_the_courses_two_functions_make_up_the_whole_mark(tmp_path):
    parts = graded(tmp_path, AS_IN_THE_COURSE, exercise="c2w3")
    assert sum(part.score for part in parts.values()) == 100


@pytest.mark.parametrize(
    "edits",
    [
        ["in thresholds", "in thresholds[:-1]"],
        ["in thresholds", "in thresholds[1:]"],
        ["in thresholds", "in sorted(thresholds)"],
        ["f1 > best", "round(f1, 2) > round(best, 2)"],
        ["scores >= t", "scores.round(3) >= t"],
        ["chosen = f1, t\n", "chosen = f1, t\n        elif f1 < best:\n            break\n"],
    ],
    ids=lambda edits: edits[1].split()[-1],
)
def test_a_careless_search_for_the_threshold_is_wrong(edits):
    part = judged(python("c2w3", *edits), "c2w3")["Choice of threshold"]
    assert part.status != "passed"


@pytest.mark.parametrize("exercise", ["c2w1", "c2w2", "c2w3"])
def test_the_steps_and_a_learners_solution_agree_with_the_reference_on_any_draw(exercise):
    learners = {}
    exec(python(exercise), learners)
    rng = np.random.default_rng(0)
    for task in exercise_named(exercise).tasks:
        for case in [*task.cases, *(case for _ in range(20) for case in task.draw(rng))]:
            for other in filter(None, [task.steps, learners[task.name]]):
                np.testing.assert_allclose(other(**case), task.reference(**case), atol=1e-12)
