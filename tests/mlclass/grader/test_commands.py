"""`start`, `pytest`, `grade` and `run --submission`, as learners and teachers use them."""

import inspect
import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from mlclass.exercises import EXERCISES, exercise_named
from tests.mlclass.grader.test_styles import FROM_0, ROW_BY_ROW, THETA_FIRST
from tests.solutions import edited, octave, python, write


def solve(folder, exercise, *edits, only=""):
    """Fill in the starters, and keep their imports."""
    for block in python(exercise, *edits).split("\n\n\n"):
        name = re.match(r"def (\w+)|", block)[1]
        starter = Path(folder, exercise, f"{name}.py")
        if starter.exists() and re.match(only, name):
            imports = starter.read_text(encoding="utf-8").split(f"def {name}(")[0]
            starter.write_text(imports + block.replace(" train(", " trainLinearReg("), "utf-8")


def checks(folder="results"):
    return json.loads(Path(folder, "results.json").read_text())["checks"]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_starter_fails_and_passes_once_it_is_filled_in(mlclass, exercise):
    assert mlclass("start", "work", exercise).status == 0
    before = mlclass("grade", "work", "--json")
    assert before.status == 1
    assert {part["status"] for part in json.loads(before.out)["parts"]} == {"missing"}
    for task in exercise_named(exercise).tasks:
        text = Path("work", exercise, f"{task.name}.py").read_text(encoding="utf-8")
        assert inspect.getdoc(task.reference).splitlines()[0] in text
        assert "Options:" not in text

    solve("work", exercise)
    after = mlclass("grade", "work", "--json")
    assert (after.status, json.loads(after.out)["score"]) == (0, 100)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_reference_passes(exercise, mlclass):
    """A copy of its source, since a function that hands over to it earns nothing."""
    for source in Path(inspect.getfile(import_module(EXERCISES[exercise]))).parent.glob("*.py"):
        text = re.sub(
            rf"from {EXERCISES[exercise]}(\.\w+) import",
            r"from \1 import",
            source.read_text("utf-8"),
        )
        write(Path("copy"), {source.name: text})
    result = mlclass("grade", "copy", "--exercise", exercise, "--strict")
    assert "100 / 100" in result.out
    assert result.status == 0


def test_start_never_overwrites(mlclass):
    write(Path("work/ex4"), {"predict.py": "mine"})
    assert "kept your predict.py" in mlclass("start", "work", "ex4").text
    assert Path("work/ex4/predict.py").read_text() == "mine"


def test_pytest_in_a_workspace_gives_hints_and_holds_to_octaves_labels(mlclass):
    mlclass("start", "work", "ex4")
    solve("work", "ex4", *FROM_0, only="sigmoidGradient|nnCost")
    command = [sys.executable, "-m", "pytest"]
    run = subprocess.run(command, cwd="work", capture_output=True, encoding="utf-8")
    assert "4 failed, 1 passed, 2 skipped" in run.stdout
    assert "labels-from-0" in run.stdout
    assert "workspace_tests" not in run.stdout


def test_json_and_gradescope(mlclass):
    write(Path(), {"mine.py": python("ex4", "lam / (2 * m)", "lam / m")})
    run = mlclass("grade", "mine.py", "--json", "--gradescope", "out/results.json")
    result = json.loads(run.out)
    assert (run.status, result["score"], result["max_score"]) == (1, 85, 100)
    assert result["parts"][1] | {"message": ""} == {
        "exercise": "ex4",
        "name": "Regularized cost",
        "function": "nnCostFunction",
        "status": "wrong",
        "score": 0,
        "max_score": 15,
        "mistake": "penalty-not-halved",
        "message": "",
        "file": "mine.py",
        "cell": None,
        "line": 23,
    }
    tests = json.loads(Path("out/results.json").read_text())["tests"]
    assert [test["score"] for test in tests] == [30, 0, 5, 40, 10, 0, 0]
    assert (tests[1]["number"], tests[1]["status"]) == ("2", "failed")


def test_gradescope_gets_a_result_even_for_what_cannot_be_graded(mlclass):
    write(Path("upload"), {"essay.txt": "No code."})
    assert mlclass("grade", "upload", "--gradescope", "results.json").status == 2
    result = json.loads(Path("results.json").read_text())
    assert result["score"] == 0
    assert "none of the graded functions" in result["output"]


def test_one_file_brings_the_helpers_that_it_imports(mlclass):
    imports, sigmoid, *rest = python("ex4").split("\n\n\n")
    mine = "\n\n".join([imports, "from helpers.maths import sigmoid", *rest])
    write(
        Path(), {"a.py": mine, "helpers/maths.py": f"{imports}\n{sigmoid}", "b.py": python("ex5")}
    )
    assert json.loads(mlclass("grade", "a.py", "--json").out)["score"] == 100


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "does not exist"),
        ({"work/notes.py": "x = 1"}, "defines none of the graded functions"),
        ({"work/a.ipynb": '{"cells": ['}, "a.ipynb is cut off"),
        ({"work/a.py": "#" * 2**21}, "larger than 1 MB"),
        ({"work/nnCostFunction.m": ""}, "GNU Octave is not installed"),
    ],
)
def test_what_cannot_be_graded_is_refused_with_the_reason(mlclass, monkeypatch, files, said):
    monkeypatch.setenv("PATH", "")
    write(Path(), files)
    run = mlclass("grade", "work")
    assert run.status == 2
    assert said in run.text


def test_watch_grades_again_on_each_save(tmp_path):
    write(tmp_path, {"mine.py": python("c2w2", "np.exp(z)", "z")})
    command = [sys.executable, "-m", "mlclass", "grade", tmp_path, "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as watcher:
        try:
            totals = (line for line in watcher.stdout if "Total" in line)
            assert " 0 / 100" in next(totals)
            write(tmp_path, {"mine.py": python("c2w2")})
            assert "100 / 100" in next(totals)
        finally:
            watcher.terminate()


@pytest.mark.parametrize(
    ("exercise", "edits"), [("ex4", ROW_BY_ROW + FROM_0), ("ex5", THETA_FIRST)]
)
def test_an_exercise_runs_on_another_ports_functions(mlclass, no_drawing, exercise, edits):
    write(Path(), {"mine.py": python(exercise, *edits, without="randInitializeWeights")})
    assert mlclass("run", "--submission", "mine.py").status == 0
    assert {check["exercise"] for check in checks()} == {exercise}
    assert sum(check["passed"] is True for check in checks()) >= 13


def test_a_run_shows_a_wrong_function_and_stops_kindly_at_an_unwritten_one(mlclass, no_drawing):
    mlclass("start", "work", "ex4")
    run = mlclass("run", "ex4", "--submission", "work")
    assert run.status == 1
    assert "needs nnCostFunction, which is not written yet" in run.text

    solve("work", "ex4", "return J, np.r_", "return 2 * J #", only="sigmoidGradient|nnCost")
    run = mlclass("run", "ex4", "--submission", "work")
    assert "needs grad from nnCostFunction" in run.text
    assert [check["passed"] for check in checks()] == [True, False, False, True]


def test_a_run_shows_only_the_learners_part_of_a_traceback(mlclass, no_drawing):
    write(Path(), {"mine.py": edited(python("ex5"), "X @ theta", "theta @ X")})
    run = mlclass("run", "ex5", "--submission", "mine.py")
    assert run.status == 1
    assert 'mine.py", line 7, in linearRegCostFunction' in run.text
    assert "script.py" not in run.text


def test_a_run_stops_kindly_at_a_result_of_the_wrong_shape(mlclass, no_drawing):
    write(Path(), {"mine.py": python("ex5", ", 3, 10]", ", 3]")})
    run = mlclass("run", "ex5", "--submission", "mine.py")
    assert run.status == 1
    assert "cannot go on with what your functions returned" in run.text


def test_a_run_refuses_octave_files(mlclass):
    write(Path("work"), octave("ex4"))
    assert "use `mlclass grade`" in mlclass("run", "--submission", "work").err
