"""The right definition is graded, for the right exercise, however a repository is laid out."""

import pytest

from mlclass.exercises import EXERCISES, exercise_named
from mlclass.grader.finding.choosing import choose
from mlclass.grader.finding.ownership import Ownership
from mlclass.grader.finding.submission import Submission
from tests.mlclass.grader.test_loader import notebook
from tests.solutions import graded, octave, python, write

FIRST_COURSE = [name for name in EXERCISES if name.startswith("ex")]
SLOPE = "def sigmoidGradient(z):\n    return {}\n"
ONE, OTHER, BLANK = map(SLOPE.format, ["z * 1", "z * 2", "None"])


def choices_in(folder, files):
    """For each exercise that is attempted, the choice for each function."""
    submission = Submission(write(folder, files))
    ownership = Ownership(submission)
    return {
        name: {
            task.name: choice
            for task, choice in choose(submission, ownership, exercise_named(name)).items()
        }
        for name in ownership.attempted()
    }


def inside(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


@pytest.mark.parametrize(
    ("best", "other"),
    [
        ("ex4.py", "Copy of ex4.py"),
        ("work/ex4.py", "backup/ex4.py"),
        ("ex4.py", "ex4_old.py"),
        ("hw-10.py", "hw-9.py"),
        ("z_assignment.py", "a_lab.py"),
        ("main.py", "helpers.py"),
        ("ex4_final.py", "ex4_2.py"),
    ],
)
def test_of_two_that_differ_the_assignment_is_taken_and_the_other_mentioned(best, other, tmp_path):
    choice = choices_in(tmp_path, {best: ONE, other: OTHER})["ex4"]["sigmoidGradient"]
    assert choice.definition.path == tmp_path / best
    assert [each.path for each in choice.passed_over] == [tmp_path / other]


@pytest.mark.parametrize(
    ("starter", "written", "taken"),
    [
        ("a/ex4.py", "b/ex4.py", "b/ex4.py"),
        ("ex4.py", "Copy of ex4.py", "Copy of ex4.py"),
        ("ex4.py", "backup/ex4.py", "ex4.py"),
        ("assignment.py", "lab.py", "assignment.py"),
    ],
)
def test_a_starter_gives_way_only_to_the_learners_own_work(starter, written, taken, tmp_path):
    choice = choices_in(tmp_path, {starter: BLANK, written: ONE})["ex4"]["sigmoidGradient"]
    assert choice.definition.path == tmp_path / taken


@pytest.mark.parametrize("folder", ["lab2", "old-course"])
def test_a_stray_function_elsewhere_does_not_push_the_exercise_aside(folder, tmp_path):
    files = {f"{folder}/logistic.py": python("ex2"), "homework/a.py": "def sigmoid(z): return -z"}
    choices = choices_in(tmp_path, files)["ex2"]
    assert [each.definition.path.name for each in choices.values()] == ["logistic.py"] * 4


@pytest.mark.parametrize(
    "files_of",
    [
        lambda name, n: inside(f"machine-learning-{name}/{name}", octave(name)),
        lambda name, n: inside(f"Week {n + 1}/ex{n + 1}", octave(name)),
        lambda name, n: {f"ML-Exercise{n}.ipynb": notebook(python(name))},
        lambda name, n: {f"topic {'abcdefgh'[-n]}.py": python(name)},
    ],
)
def test_a_whole_repository_gives_each_exercise_its_own_files(files_of, tmp_path):
    files = {name: files_of(name, n) for n, name in enumerate(FIRST_COURSE, start=1)}
    found = choices_in(tmp_path, {k: v for each in files.values() for k, v in each.items()})
    assert list(found) == FIRST_COURSE
    for name, choices in found.items():
        assert list(choices) == [task.name for task in exercise_named(name).tasks]
        assert {each.definition.path for each in choices.values()} <= {
            tmp_path / file for file in files[name]
        }


def test_a_perfect_ex4_is_perfect_beside_an_ex2_with_its_own_predict(tmp_path):
    files = {"a.py": python("ex2"), "b.py": python("ex4")}
    parts = graded(tmp_path, files, exercise="ex4")
    assert {part.status for part in parts.values()} == {"passed"}
    assert "Prediction" in parts


def test_ex2s_functions_never_stand_in_for_ex3s(tmp_path):
    files = {"ex2/ex2.py": python("ex2"), "ex3/oneVsAll.py": "def oneVsAll(X, y, K, lam): pass"}
    assert list(choices_in(tmp_path, files)["ex3"]) == ["oneVsAll"]


@pytest.mark.parametrize(
    ("source", "exercises"),
    [
        (python("ex3", "lrCostFunction", "costFunctionReg"), ["ex3"]),
        (python("ex4") + "\ndef gradientDescent(X, y, theta, alpha, n): return -theta", ["ex4"]),
        (python("ex1") + "\n\n" + python("ex4"), ["ex1", "ex4"]),
    ],
    ids=["ex2's name", "ex1's helper", "two exercises"],
)
def test_one_helper_does_not_make_an_earlier_exercise_attempted(source, exercises, tmp_path):
    assert list(choices_in(tmp_path, {"work.py": source})) == exercises


@pytest.mark.parametrize(
    ("exercise", "head", "function"),
    [
        ("ex4", "backprop(p, n, hidden, K, X, y, lam)", "nnCostFunction"),
        ("ex5", "regularized_cost(theta, X, y, lam=1)", "linearRegCostFunction"),
        ("ex8", "cost(p, Y, R, features, lam)", "cofiCostFunc"),  # It takes the counts from Y.
        ("ex2", "costFunction(theta, X, y, lam=0)", "costFunctionReg"),
    ],
)
def test_another_ports_name_is_taken_if_the_arguments_fit(exercise, head, function, tmp_path):
    source = f"{python(exercise, without=function)}\n\ndef {head}:\n    return 1 + 1"
    choice = choices_in(tmp_path, {"work.py": source})[exercise][function]
    assert head.startswith(choice.definition.name) and not choice.has_its_name


def test_a_switch_is_not_taken_for_lambda(tmp_path):
    source = "def costFunction(theta, X, y, return_grad=False):\n    return X @ theta"
    assert list(choices_in(tmp_path, {"ex2.py": source})["ex2"]) == ["costFunction"]


@pytest.mark.parametrize("other", ["computeCostMulti.m", "computeCost2.m"])
def test_octave_goes_by_the_files_name_before_its_first_line(other, tmp_path):
    head = "function J = computeCost(X, y, theta)\n"
    files = {"computeCost.m": f"{head}J = 0;", other: f"{head}J = X * theta;"}
    choice = choices_in(tmp_path, files)["ex1"]["computeCost"]
    assert choice.definition.path.name == "computeCost.m"
    assert [each.path.name for each in choice.passed_over] == [other]


def test_a_cost_that_is_defined_again_with_lambda_does_for_both(tmp_path):
    source = (
        python("ex2", without="costFunctionReg")
        + """
def costFunction(theta, X, y, lam):
    h, t, m = sigmoid(X @ theta), np.r_[0, theta[1:]], len(y)
    J = (lam / 2 * t @ t - y @ np.log(h) - (1 - y) @ np.log(1 - h)) / m
    return J, (X.T @ (h - y) + lam * t) / m
"""
    )
    assert sum(part.score for part in graded(tmp_path, source).values()) == 100


def test_such_a_cost_in_a_file_of_its_own_belongs_to_the_exercise_around_it(tmp_path):
    files = {
        "costFunction.py": "def costFunction(theta, X, y, lam): return -lam",
        "oneVsAll.py": "def oneVsAll(X, y, K, lam): return -X",
    }
    found = choices_in(tmp_path, files)
    assert {name: list(found[name]) for name in found} == {"ex3": ["lrCostFunction", "oneVsAll"]}


@pytest.mark.parametrize(
    ("file", "status"), [("ex5.py", "passed"), ("gradient.py", "passed"), ("other.py", "missing")]
)
def test_a_gradient_apart_is_taken_from_the_same_script_or_its_own_file(file, status, tmp_path):
    cost = """def linearRegCostFunction(X, y, t, lam):
    return (sum((X @ t - y) ** 2) + lam * t[1:] @ t[1:]) / (2 * len(y))
"""
    gradient = """def gradient(X, y, t, lam):
    return (X.T @ (X @ t - y) + [0, *lam * t[1:]]) / len(y)
"""
    files = {file: gradient, "ex5.py": cost + gradient * (file == "ex5.py")}
    assert graded(tmp_path, files)["Gradient"].status == status
