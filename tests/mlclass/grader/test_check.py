"""`check` and `ready`, on functions that exist in this process."""

import subprocess
import sys
from pathlib import Path

import pytest

from coursekit import BadInput
from mlclass import check, ready
from tests.solutions import defined_by, graded, python

SLIP = "np.log(1 - h))", "(1 - np.log(h)))"


def test_it_gives_the_graders_verdicts_names_and_lines(tmp_path):
    source = python("ex4", *SLIP, "R2[:, 0] = 0", "R2[:, 0] = 1")
    result, from_the_file = check(defined_by(source)["nnCostFunction"]), graded(tmp_path, source)
    assert not result.passed
    assert [(part.status, part.mistake, part.line) for part in result.parts] == [
        ("wrong", None, 22),
        ("wrong", None, 22),
        ("passed", None, None),
        ("wrong", "bias-column-set-to-ones", 28),
    ]
    for part in result.parts:
        theirs = from_the_file[part.name]
        assert (part.status, part.mistake, part.line) == (
            theirs.status,
            theirs.mistake,
            theirs.line,
        )
    assert str(result).count("For the input") == 1


def test_a_fault_in_a_function_that_it_calls_is_pointed_to():
    names = defined_by(python("ex4", " * (1 - sigmoid(z))", ""))
    assert "relies on sigmoidGradient" in str(check(names["nnCostFunction"]))


def test_the_exercise_or_the_signature_settles_a_shared_name():
    assert check(defined_by(python("ex2"))["predict"]).parts[0].exercise == "ex2"
    predict = defined_by(python("ex4"))["predict"]
    with pytest.raises(BadInput, match='exercise="ex3" or exercise="ex4"'):
        check(predict)
    assert check(predict, exercise="ex4").passed


@pytest.mark.parametrize(("given", "said"), [(0.5, "the function itself"), (len, "len is not one")])
def test_what_is_no_graded_function_is_refused(given, said):
    with pytest.raises(BadInput, match=said):
        check(given)


def test_a_learners_code_stays_text_in_the_table():
    source = python("c2w2", "np.exp(z)", "np.exp(-z)  # <script>")
    html = check(defined_by(source)["my_softmax"])._repr_html_()
    assert "&lt;script&gt;" in html
    assert "<script>" not in html


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer of processor time")
def test_an_endless_loop_is_stopped(monkeypatch):
    monkeypatch.setattr("mlclass.grader.checking.SECONDS", 0.1)
    source = "def my_softmax(z):\n    while True:\n        z = z + 1"
    assert check(defined_by(source)["my_softmax"]).parts[0].status == "timeout"


def test_in_a_workspace_it_holds_to_the_starter(mlclass, monkeypatch):
    from_0 = defined_by(python("ex4", "[y - 1]", "[y]"))["nnCostFunction"]
    assert check(from_0).passed
    mlclass("start", "work", "ex4")
    monkeypatch.chdir(Path("work/ex4"))
    assert check(from_0).parts[0].mistake == "labels-from-0"


def test_ready_says_what_is_missing(capsys):
    starter = defined_by("def sigmoidGradient(z):\n    raise NotImplementedError")
    assert not ready(starter["sigmoidGradient"], exercise="ex4")
    assert "needs sigmoidGradient, which is not written yet" in capsys.readouterr().out
    assert not ready(None)
    assert ready(defined_by(python("ex4"))["sigmoidGradient"], 0, exercise="ex4")


def test_importing_mlclass_imports_nothing_slow():
    code = "import sys, mlclass; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"numpy", "rich"} & set(run.stdout.split())


def test_it_shows_what_a_wrong_function_prints():
    source = python("c2w2", "    return powers", "    print('mine', len(z))\n    return 2 * powers")
    assert "it printed:\nmine " in str(check(defined_by(source)["my_softmax"]))


def test_a_crash_on_the_starters_shapes_is_shown_as_one():
    source = "import numpy as np\nsizes = np.ones(97)\ndef computeCost(X, y, theta):\n    return "
    crashed = check(defined_by(source + "np.sum((X * theta - y) ** 2)")["computeCost"], strict=True)
    assert crashed.parts[0].status == "crashed"
    assert "column" not in str(crashed)
    function = defined_by(source + "np.sum((theta[1] * sizes - y) ** 2)")["computeCost"]
    assert check(function, strict=True).parts[0].mistake == "uses-globals"


def test_one_crash_is_one_note():
    source = python(
        "ex4", "[y - 1]", "[y]", "J += lam", "unused = lam", "return J, np.r_", "return J #"
    )
    text = str(check(defined_by(source)["nnCostFunction"], strict=True))
    assert text.count("crashed (") == text.count("labels-from-0") == 1
