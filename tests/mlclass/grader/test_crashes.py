"""Code that crashes, hangs or misbehaves is told so, and costs only its own part."""

import sys
from pathlib import Path

import pytest

from tests.mlclass.grader.test_styles import notebook
from tests.solutions import failures, graded, octave, python

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def in_random_weights(code):
    return python("ex4", "eps = 0.12", f"{code}\n    eps = 0.12")


@pytest.mark.parametrize(
    ("code", "status", "said"),
    [
        ("while True: pass", "timeout", "did not finish in 0.5 s"),
        ("exit()", "crashed", "SystemExit"),
        ("input('Name: ')", "crashed", "Nobody is there"),
        ("while True: print('x' * 100_000)", "crashed", "printed 20 MB"),
        ("import os; os._exit(0)", "crashed", "interpreter ended"),
        ("import ctypes; ctypes.string_at(0)", "crashed", "interpreter ended|violation"),
        ("return lambda: 0", "wrong", "no array of numbers"),
        ("return np.zeros((999, 999))", "wrong", "(999, 999)"),
        pytest.param("np.ones(10**9)", "crashed", "more memory", marks=on_linux),
    ],
)
def test_misbehaviour_costs_that_part_alone(tmp_path, code, status, said):
    parts = graded(tmp_path, in_random_weights(code), seconds=0.5 if status == "timeout" else 20)
    assert list(failures(parts)) == ["Random initialization"]
    assert parts["Prediction"].status == "passed"  # It is graded afterwards.
    assert parts["Random initialization"].status == status
    assert any(words in parts["Random initialization"].message for words in said.split("|"))


@pytest.mark.parametrize(
    ("code", "status", "said"),
    [
        ("while true; end", "timeout", "did not finish"),
        ("exit(0);", "crashed", "exit was called"),
        ("x = input('Name: ');", "crashed", "waits for an answer"),
        ("builtin('quit');", "crashed", "interpreter ended"),
        ("x = ones(2, 3) * ones(2, 3);", "crashed", "randInitializeWeights.m, line 2"),
        ("x = (1 + ;", "crashed", "randInitializeWeights.m, line 2"),
        ("x = 1 − 2;", "crashed", "Type it again"),
    ],
)
def test_so_it_does_in_octave(tmp_path, needs_octave, code, status, said):
    files = octave("ex4", "  W = rand", f"  {code}\n  W = rand")
    parts = graded(tmp_path, files, seconds=0.5 if status == "timeout" else 20)
    assert list(failures(parts)) == ["Random initialization"]
    assert parts["Random initialization"].status == status
    assert said in parts["Random initialization"].message


def test_a_loop_that_hangs_only_with_a_penalty_keeps_the_other_points(tmp_path):
    parts = graded(
        tmp_path, python("ex4", "    d3 = ", "    while lam: pass\n    d3 = "), seconds=0.5
    )
    assert list(failures(parts)) == ["Regularized cost", "Regularized gradient"]


def test_it_runs_on_a_copy_and_sees_no_secrets(tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    code = "import os; open(__file__, 'w'); raise KeyError(os.environ.get('TEACHERS_TOKEN'))"
    parts = graded(tmp_path, in_random_weights(code))
    assert "KeyError: None" in parts["Random initialization"].message
    assert [path.name for path in tmp_path.iterdir()] == ["solution.py"]
    assert "def predict" in (tmp_path / "solution.py").read_text()


@pytest.mark.parametrize(
    "text",
    [
        "import ex4_nn\ndef nnCostFunction(*a):\n    return ex4_nn.nnCostFunction(*a)",
        "from ex4_nn import nnCostFunction as f\nnnCostFunction = f",
        "from ex4_nn import nnCostFunction as nn_cost_function",
    ],
)
def test_handing_over_to_the_reference_earns_nothing(tmp_path, text):
    parts = graded(tmp_path, text)
    assert sum(part.score for part in parts.values()) == 0
    assert parts["Cost"].mistake == "hands-over"


def test_a_crash_shows_the_learners_cell_line_and_shapes(tmp_path):
    cells = python("ex4", "a1 @ T1.T", "a1 @ T1").split("\n\n\n")
    message = graded(tmp_path, {"mine.ipynb": notebook(*cells)})["Cost"].message
    assert "mine.ipynb, cell 5, line 8:\n    z2 = a1 @ T1\nValueError: matmul" in message
    assert "a1 (6, 3)" in message
    assert str(Path(__file__).parents[1]) not in message


def test_a_syntax_error_is_shown_once_and_pointed_to(tmp_path):
    parts = graded(tmp_path, python("ex4", "(1 - sigmoid(z))", "(1 − sigmoid(z))"))
    slope = parts["Sigmoid gradient"]
    assert (slope.status, slope.mistake) == ("crashed", "typographic-character")
    assert "solution.py, line 9" in slope.message
    assert "SyntaxError" in slope.message
    assert parts["Cost"].mistake is None
    assert "relies on sigmoidGradient" in parts["Cost"].message
    assert parts["Prediction"].status == "passed"


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        (["X, y, lam):", "X, y, lambda):"], "SyntaxError"),
        (["    d3 = h", "d3 = h"], "IndentationError"),
        (["X, y, lam):", "X, y):"], "but the course calls it with (nn_params, "),
        (["import numpy as np", "import numpy as\xa0np"], "SyntaxError"),
        (["import numpy as np", "import numpie as np"], "No module named 'numpie'"),
    ],
)
def test_other_faults_of_form_are_crashes(tmp_path, edits, said):
    cost = graded(tmp_path, python("ex4", *edits))["Cost"]
    assert cost.status == "crashed"
    assert said in cost.message


def test_a_comment_on_an_import_is_not_taken_for_a_file_name(tmp_path, mlclass):
    text = python("ex4", "import numpy as np", "import numpy as np  # " + "数" * 100)
    (tmp_path / "mine.py").write_text(text, encoding="utf-8")
    assert mlclass("grade", str(tmp_path / "mine.py")).status == 0
