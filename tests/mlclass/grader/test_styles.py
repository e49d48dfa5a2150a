"""Right solutions pass, however people lay them out and whichever port they began in."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursekit.data.bundle import recorded_values
from mlclass.exercises import EXERCISES, exercise_named
from mlclass.grader.finding.statements import parse
from tests.ex6_svm.mistakes import NO_NLTK
from tests.solutions import edited, failures, graded, judged, octave, python

CURVES = "learningCurve|validationCurve"
ROW_BY_ROW = ', order="F"', "", '"F"', ""
FROM_0 = "[y - 1]", "[y]", "axis=1) + 1", "axis=1)"
THETA_FIRST = (
    *("(X, y, theta, lam):", "(theta, X, y, lam):"),
    *("lambda t: linearRegCostFunction(X, y, t,", "lambda t: linearRegCostFunction(t, X, y,"),
    *(
        "(X[:i], y[:i], theta,",
        "(theta, X[:i], y[:i],",
        "(Xval, yval, theta,",
        "(theta, Xval, yval,",
    ),
    *("(X, y, t,", "(t, X, y,", "(Xval, yval, t,", "(t, Xval, yval,"),
)


def assert_full_marks(parts, exercise):
    assert {name: part.message for name, part in parts.items() if part.status != "passed"} == {}
    assert sum(part.score for part in parts.values()) == 100
    assert {part.exercise for part in parts.values()} == {exercise}


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "def predict(x):"}, *code]})


@pytest.mark.parametrize("exercise", EXERCISES)
def test_a_plain_solution_passes_every_part(exercise, tmp_path):
    edits = NO_NLTK if exercise == "ex6" else ()  # The filled-in starter is graded with it.
    parts = graded(tmp_path, python(exercise, *edits), strict=True)
    assert_full_marks(parts, exercise)
    assert list(parts) == [part.name for part in exercise_named(exercise).parts]


@pytest.mark.parametrize("exercise", ["ex4", "ex5"])
def test_an_octave_solution_passes(exercise, tmp_path, needs_octave):
    parts = graded(tmp_path / "l'élève %d", octave(exercise))
    assert_full_marks(parts, exercise)
    assert len(parts) == len(exercise_named(exercise).parts)


def test_the_courses_own_grader_inputs_are_among_the_cases():
    def last_case(exercise, name):
        (task,) = (task for task in exercise_named(exercise).tasks if task.name == name)
        return task.solve(task.cases[-1])

    ex4, ex5 = (
        recorded_values(f"{EXERCISES[exercise]}.lesson", "octave")["submission"]
        for exercise in ("ex4", "ex5")
    )
    for actual, wanted in [
        (last_case("ex4", "sigmoidGradient").g, ex4["sigmoidGradient"]),
        (last_case("ex4", "nnCostFunction").J, ex4["1.5"]["cost"]),
        (last_case("ex4", "nnCostFunction").grad, ex4["1.5"]["gradient"]),
        (last_case("ex5", "linearRegCostFunction").J, ex5["cost"]),
        (last_case("ex5", "linearRegCostFunction").grad, ex5["gradient"]),
        (last_case("ex5", "learningCurve").error_val, ex5["learning_curve"]["val"]),
        (last_case("ex5", "polyFeatures").X_poly, ex5["polyFeatures"]),
        (last_case("ex5", "validationCurve").error_val, ex5["validation_curve"]["val"]),
    ]:
        np.testing.assert_allclose(actual, wanted, atol=1e-7)


@pytest.mark.parametrize(
    ("exercise", "edits"),
    [
        ("ex4", ["d2.T @ a1", "sum(np.outer(d, a) for d, a in zip(d2, a1))"]),
        ("ex4", ["np.sum(-Y * np.log(h) - (1 - Y) * np.log(1 - h))", "-np.trace(Y.T @ np.log(h) + (1 - Y).T @ np.log(1 - h))"]),
        ("ex4", ["sigmoidGradient(z2)", "(a2 * (1 - a2))[:, 1:]"]),
        ("ex4", ["eps = 0.12", "eps = 6**0.5 / (L_in + L_out) ** 0.5"]),
        ("ex4", ["np.log(h)", "np.log(h + 1e-8)"]),
        ("ex5", ["    own, held = np", "    X, Xval = (np.c_[np.ones(len(A)), A] for A in (X, Xval))\n    own, held = np"]),
        ("ex5", ["t = train(X, y, lam)", "a, b = learningCurve(X, y, Xval, yval, lam or 1e-9)", "linearRegCostFunction(X, y, t, 0)[0]", "a[-1]", "linearRegCostFunction(Xval, yval, t, 0)[0]", "b[-1]"]),
        ("ex4", ["y, lam):", "y, lam, return_grad=False):", "    d3 = h", "    if not return_grad:\n        return J\n    d3 = h"]),
        ("ex5", ["return own, held", "return own + 2e-3, held - 2e-3"]),
        *(("ex5", ['"TNC"', f'"{method}"']) for method in ["CG", "BFGS", "L-BFGS-B"]),
    ],
)  # fmt: skip
def test_an_unusual_style_passes(exercise, edits):
    assert_full_marks(judged(python(exercise, *edits), exercise, strict=True), exercise)


@pytest.mark.parametrize(
    "edits",
    [
        ["    d3 = ", "    print(h, end='')\n    d3 = "],
        ["nnCostFunction", "nn_cost_function", "sigmoidGradient", "sigmoid_gradient"],
        ["import numpy as np", "from numpy import *\nimport numpy as np", "np.sum", "sum"],
        ["def predict", "sigmoid = 3 * np.ones(2)\nsigmoidGradient = np.vectorize(sigmoidGradient)\ndef predict"],
    ],
)  # fmt: skip
def test_so_it_does_where_finding_and_running_it_is_the_difficulty(edits, tmp_path):
    assert_full_marks(graded(tmp_path, python("ex4", *edits), strict=True), "ex4")


@pytest.mark.parametrize(
    ("exercise", "edits", "remark"),
    [
        ("ex4", ROW_BY_ROW, "row by row"),
        ("ex4", FROM_0, "labels from 0"),
        ("ex4", [*ROW_BY_ROW, *FROM_0, "np.eye(K)[y]", "1 * (y == np.arange(K))"], "y as a column"),
        ("ex4", ["return J, np.r_[", "return np.matrix(J), np.r_['c', "], "shape (1, 1)"),
        ("ex5", THETA_FIRST, "theta first"),
        ("ex5", ["    miss = ", "    theta = theta.reshape(-1, 1)\n    miss = ", "J, grad", "J, grad.ravel()"], "y as a column"),
    ],
)  # fmt: skip
def test_another_ports_convention_passes_with_a_remark(exercise, edits, remark, tmp_path):
    parts = graded(tmp_path, python(exercise, *edits))
    assert_full_marks(parts, exercise)
    assert remark in parts["Cost"].message


@pytest.mark.parametrize(
    ("exercise", "edits", "mistake"),
    [
        ("ex4", ROW_BY_ROW, "row-by-row"),
        ("ex4", FROM_0, "labels-from-0"),
        ("ex5", THETA_FIRST, "theta-first"),
    ],
)
def test_strict_grading_names_the_convention_as_a_mistake(exercise, edits, mistake, tmp_path):
    parts = graded(tmp_path, python(exercise, *edits, without=CURVES), strict=True)
    assert {"Cost", "Gradient"} <= failures(parts).keys()
    assert set(failures(parts).values()) == {mistake}


def test_an_overflowing_softmax_gets_a_remark(tmp_path):
    assert "overflows" in graded(tmp_path, python("c2w2"))["Softmax"].message
    assert graded(tmp_path, python("c2w2", "exp(z)", "exp(z - max(z))"))["Softmax"].message == ""


def test_a_notebook_is_loaded_without_running_its_driver(tmp_path):
    _, sigmoid, *functions = python("ex4", *ROW_BY_ROW, *FROM_0).split("\n\n\n")
    witness = f"open({str(tmp_path / 'ran')!r}, 'w')"
    cells = [
        "%matplotlib inline\n!pip install x\nimport numpy as np, not_installed\nimport utils",
        f"token = input('Token: ')\ndata = loadmat('ex4data1.mat')\nX = data['X']\n{witness}",
        "def sigmoidGradient(z):\n    return 0",
        *("%%time\n" + each.replace("sigmoid(", "utils.sigmoid(") for each in functions[::-1]),
        "print 'Python 2'\nwhile True:\n    pass\npredict = predict(T1, T2, X)\nnp.sum?",
    ]
    utils = f"import numpy as np\nfrom submission import SubmissionBase\n{witness}\n\n{sigmoid}"
    parts = graded(tmp_path, {"exercise4.ipynb": notebook(*cells), "utils.py": utils})
    assert_full_marks(parts, "ex4")
    assert len(parts) == 7
    assert not (tmp_path / "ran").exists()


def test_a_repository_with_a_file_for_each_function_and_other_exercises(tmp_path):
    imports, sigmoid, slope, cost, *_ = python("ex4").split("\n\n\n")
    files = {
        "common/logistic.py": f"{imports}\n{sigmoid}\ndef predict(a, b, c):\n    return 0",
        "ex4/lib/constants.py": "import math\nSIZES = {}\nSIZES['two'] = math.sqrt(4)",
        "ex4/slope.py": f"from common.logistic import *\n{slope}",
        "ex4/costs.py": (
            f"{imports}\nimport slope as s\nfrom common.logistic import sigmoid\n"
            "from .lib import constants\n"
            + edited(cost, "sigmoidG", "s.sigmoidG", "(2 * m)", "(constants.SIZES['two'] * m)")
        ),
        "ex4/.ipynb_checkpoints/nnCostFunction.py": "def nnCostFunction(): pass",
        "ex4/nnCostFunction.m": "function nnCostFunction()\nend",
    }
    parts = graded(tmp_path, files)
    assert_full_marks(parts, "ex4")
    assert "Prediction" not in parts


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1"])
def test_windows_line_ends_and_encodings(tmp_path, encoding):
    text = "# Élève\n" + python("ex4")
    (tmp_path / "ex4.py").write_text(text, encoding=encoding, newline="\r\n")
    assert_full_marks(graded(tmp_path, {}), "ex4")


def test_a_notebooks_globals_are_no_arguments(tmp_path):
    text = python("ex5", "    m = len(y)\n    miss", "    miss", without=CURVES)
    for driver in "m = 12", "m = len(loadmat('ex5data1.mat')['y'])":
        parts = graded(tmp_path, {"ex5.ipynb": notebook(driver, text)})
        assert failures(parts) == {"Cost": "uses-globals", "Gradient": "uses-globals"}


def test_the_cost_earns_its_points_before_the_gradient_is_written(tmp_path):
    for ending in "return J #", "return J, None #", "return J, 0 * params #":
        parts = graded(tmp_path, python("ex4", "return J, np.r_", ending))
        assert sum(part.score for part in parts.values()) == 50
        assert parts["Gradient"].status == "missing"


def test_so_it_does_in_octave(tmp_path, needs_octave):
    parts = graded(tmp_path, octave("ex4", "  grad = [G1(:); G2(:)];\n", ""))
    assert sum(part.score for part in parts.values()) == 50


@given(st.text(alphabet="ab =:()[]'\"\n\t%#\\−@,", max_size=40))
def test_whatever_follows_a_function_it_is_found(noise):
    statements = parse(f"def f(x):\n    return x\n\ny = 1\n{noise}", "cell")
    assert any("f" in statement.defines for statement in statements)
