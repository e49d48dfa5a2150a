"""Each known mistake, made as a learner would make it, gets its own name and costs its parts."""

from importlib import import_module

import pytest

from mlclass.exercises import EXERCISES, exercise_named
from mlclass.grader.judging.cases import edge_cases, ordinary_cases
from mlclass.grader.judging.matching import shows
from tests.ex4_nn.mistakes import G_REG, GRADIENTS, J_REG, SLOPE, G, J
from tests.solutions import failures, graded, judged, octave, python

CURVES = "learningCurve|validationCurve"


def rows(table):
    return [
        (exercise, *row)
        for exercise, package in EXERCISES.items()
        for row in getattr(import_module(f"tests.{package}.mistakes"), table, [])
    ]


IN_PYTHON, IN_OCTAVE = rows("IN_PYTHON"), rows("IN_OCTAVE")


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=[f"{case[0]}-{case[1]}" for case in cases])


def unneeded(costs):
    """The curves take the longest, so they are left out where they are not the point."""
    needed = {"Learning curve": "validationCurve", "Validation curve": "learningCurve"}
    return needed.get(costs[0], CURVES)


def assert_named(parts, mistake, costs):
    found = failures(parts)
    assert {name: found[name] for name in found if found[name]} == dict.fromkeys(costs, mistake)
    # Any other part may fail only by inheriting the fault, and then it points to the source.
    for name in found.keys() - set(costs):
        assert "It relies on" in parts[name].message


@each_of(IN_PYTHON)
def test_mistake_in_python(case):
    exercise, mistake, costs, *edits = case
    assert_named(
        judged(python(exercise, *edits, without=unneeded(costs)), exercise), mistake, costs
    )


@each_of(IN_OCTAVE)
def test_mistake_in_octave(case, tmp_path, needs_octave):
    exercise, mistake, costs, *edits = case
    assert_named(
        graded(tmp_path, octave(exercise, *edits, without=unneeded(costs)), exercise=exercise),
        mistake,
        costs,
    )


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_declared_mistake_is_tested(exercise):
    declared = {
        mistake.name for task in exercise_named(exercise).tasks for mistake in task.mistakes
    }
    assert declared <= {case[1] for case in IN_PYTHON + IN_OCTAVE}


@pytest.mark.parametrize("exercise", EXERCISES)
def test_each_variation_makes_a_difference_on_some_input(exercise):
    for task in exercise_named(exercise).tasks:
        cases = [*ordinary_cases(task), *(c for edge in task.edges for c in edge_cases(task, edge))]
        for mistake in task.mistakes:
            for variation in mistake.variations:
                assert any(
                    shows(variation, part, [case for case in cases if part.when(case.arguments)])
                    for part in task.parts
                ), mistake.name


def test_two_mistakes_at_once_are_both_named():
    edits = "np.log(1 - h)) / m", "np.log(1 - h))", "[:, 1:] ** 2", " ** 2"
    parts = judged(python("ex4", *edits), "ex4")
    assert failures(parts) == {J: "not-divided-by-m", J_REG: "bias-penalized-in-cost"}
    assert "should be a mean" in parts[J_REG].message


def test_a_mistake_is_named_in_another_ports_convention(tmp_path):
    port = ', order="F"', "", '"F"', "", "[y - 1]", "[y]", "axis=1) + 1", "axis=1)"
    parts = graded(tmp_path, python("ex4", *port, "R2[:, 0] = 0", "R2[:, 0] = 1"))
    assert failures(parts) == {G_REG: "bias-column-set-to-ones"}


def test_a_wrong_sigmoid_gradient_is_not_taken_for_a_second_mistake(tmp_path):
    # Seen from nnCostFunction, this is just like passing it the activation.
    slope = "return sigmoid(z) * (1 - sigmoid(z))"
    parts = graded(tmp_path, python("ex4", slope, f"z = sigmoid(z); {slope}"))
    assert failures(parts) == dict.fromkeys([*SLOPE, *GRADIENTS])
    assert "relies on sigmoidGradient" in parts[G].message
    assert sum(part.score for part in parts.values()) == 45


@pytest.mark.parametrize(
    ("exercise", "part", "edits", "said"),
    [
        ("ex4", G, ["return J, np.r_", "return J, 1.001 * np.r_"], ["always 1.001 times"]),
        (
            "ex4",
            G,
            ["    R1, R2 = ", "    G2[:, 0] += 1\n    R1, R2 = "],
            ["bias column of Theta2"],
        ),
        ("ex4", G_REG, ["m * R1", "m * R1**3"], ["Theta1's gradient outside", "only when λ > 0"]),
    ],
)
def test_an_unknown_mistake_is_narrowed_down_and_not_named(exercise, part, edits, said):
    result = judged(python(exercise, *edits, without=CURVES), exercise)[part]
    assert (result.status, result.mistake, result.score) == ("wrong", None, 0)
    for words in [*said, "For the input", "expected"]:
        assert words in result.message


def test_the_lambdas_are_held_tighter_than_the_errors():
    result = judged(python("ex5", "0.001, 0.003", "0.0001, 0.0003"), "ex5")["Validation curve"]
    assert result.status == "wrong"
    assert "What is wrong here: lambda_vec." in result.message


def test_a_crash_on_shapes_that_the_learner_never_meant_is_not_reported(tmp_path):
    # Given y as a column, this cost has the shape (1, 1), which a newer NumPy refuses to store.
    edits = "np.sum(miss**2)", "miss.T @ miss", "held[i - 1] = ", "held[i - 1] = 3 + "
    edits += "    return minimize(", "    y = y.ravel()\n    return minimize("
    result = graded(tmp_path, python("ex5", *edits))["Learning curve"]
    assert (result.status, result.mistake) == ("wrong", None)


def test_a_function_that_never_answers_is_told_how_it_was_called(tmp_path):
    result = graded(tmp_path, python("ex4", "n, hidden, K, X, y, lam", "X, y, n, hidden, K, lam"))[
        J
    ]
    assert "called as nnCostFunction(nn_params, input_layer_size, " in result.message
    assert "X (6, 2), y (6,)" in result.message
