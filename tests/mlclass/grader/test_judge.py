"""The judge needs only a way to call a function, and says only what it has shown."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coursekit.task_helpers import matrix
from coursekit.tasks import Mistake, Part, Task, Values
from ex4_nn.network import theta_shapes
from mlclass.exercises import EXERCISES, exercise_named
from mlclass.grader.judging.cases import drawn_cases
from mlclass.grader.judging.judge import Judge
from mlclass.grader.running.live_function import LiveFunction
from tests.solutions import failures, judged, python


def shout(text):
    """Return the text in capitals."""
    return text.upper()


def test_arguments_and_results_may_be_text():
    quiet = Mistake("not-shouted", "It is as it was.", lambda f, a: Values(loud=a.text))
    task = Task(shout, {"loud": matrix}, [Part(1, "Shout", 100)], [Values(text="é b")], [quiet])

    def verdict(function):
        (only,) = (
            Judge().judge(task, LiveFunction(function, task, 5), strict=True).verdicts.values()
        )
        return only.status, [mistake.name for mistake in only.mistakes]

    assert verdict(lambda text: text.upper()) == ("passed", [])
    assert verdict(lambda text: text) == ("wrong", ["not-shouted"])
    assert verdict(lambda text: 3) == ("wrong", [])


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_function_with_arguments_has_hidden_inputs_for_each_part(exercise):
    for task in exercise_named(exercise).tasks:
        drawn = task.draw(np.random.default_rng(0))
        takes_any_input = task.arguments and task.name != "dataset3Params"  # That one is a search.
        for part in task.parts if takes_any_input else ():
            assert any(map(part.when, drawn)), part.name


@pytest.mark.parametrize("exercise", sorted(set(EXERCISES) - {"ex3", "ex6"}))
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32 - 1))
def test_right_work_passes_whatever_the_seed(exercise, seed):
    assert failures(judged(python(exercise), exercise, seed=seed)) == {}


def test_a_table_of_the_answers_that_feedback_shows_earns_nothing():
    (task,) = exercise_named("c2w2").tasks
    shown = [*task.cases, *(case for edge in task.edges for case in edge.cases)]
    table = {str(case.z.tolist()): task.solve(case).a.tolist() for case in shown}
    for _ in range(2):  # Even when it has learnt the examples that it is then shown.
        source = f"def my_softmax(z):\n    return {table}.get(str(z.tolist()), z)"
        softmax = judged(source, "c2w2")["Softmax"]
        assert (softmax.score, softmax.mistake) == (0, "fails-on-fresh-inputs")
        for seed in range(3):
            cases = drawn_cases(task, seed, hidden=False)
            table |= {str(case.arguments.z.tolist()): case.expected.a.tolist() for case in cases}
    assert "For the input" not in softmax.message


def test_a_function_that_computes_its_way_to_0_is_wrong_and_so_are_its_callers():
    parts = judged(python("c2w4", "p in (0, 1)", "p == 0 or 1"), "c2w4")
    assert [part.status for part in parts.values()] == ["wrong", "passed", "wrong", "wrong"]
    assert "relies on compute_entropy" in parts["Information gain"].message


def test_it_relies_only_on_what_it_called():
    edits = "held[i - 1] = ", "held[i - 1] = 1 + ", "t, 0)[0])", "t, 0)[0] + 1)"
    parts = judged(python("ex5", *edits), "ex5")
    assert parts["Learning curve"].status == parts["Validation curve"].status == "wrong"
    assert "relies on" not in parts["Validation curve"].message


def test_only_when_is_said_only_if_that_alone_makes_the_difference():
    def message(condition):
        source = python(
            "ex5", "return J, grad", f"return J + ({condition}), grad", without=".*Curve"
        )
        return judged(source, "ex5")["Cost"].message

    assert "only when λ > 0" in message("lam > 0")
    # The one fixed case without a penalty happens to have four rows.
    assert "only when λ" not in message("m > 4")


def test_a_forgotten_return_is_not_taken_for_a_starter():
    softmax = judged(python("c2w2", "return powers", "powers"), "c2w2")["Softmax"]
    assert softmax.status == "wrong"
    assert "Is `return` missing?" in softmax.message


def test_no_small_case_has_a_square_theta():
    for task in exercise_named("ex4").tasks[1::2]:
        first = task.cases[0]
        if "Theta1" in first:
            shapes = [first.Theta1.shape, first.Theta2.shape]
        else:
            shapes = theta_shapes(
                [first.input_layer_size, first.hidden_layer_size, first.num_labels]
            )
        assert all(rows != columns for rows, columns in shapes)
