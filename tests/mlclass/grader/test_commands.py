"""`start`, `pytest`, `grade` and `run --submission`, as learners and teachers use them."""

import csv
import inspect
import json
import os
import re
import subprocess
import sys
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
    for source in Path(inspect.getfile(exercise_named(exercise).tasks[0].reference)).parent.glob(
        "*.py"
    ):
        text = source.read_text(encoding="utf-8").replace(f"from {EXERCISES[exercise]}.", "from .")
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


def test_a_class_gets_a_row_and_feedback_for_everyone(mlclass):
    halved = python("ex4", "lam / (2 * m)", "lam / m")
    write(
        Path("class"),
        {
            "=1+1.py": python("ex4"),
            "[bold]b/solution.py": halved,
            "c/deep/down.py": halved,
            "d.py": python("ex4", "    d3 = ", "    import os; os.abort()\n    d3 = "),
            "d/notes.txt": "Nothing yet.",
            "e.zip": "",
        },
    )
    run = mlclass("grade", "--class", "class")
    assert run.status == 1
    with Path("grades/grades.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["student"]: row for row in csv.DictReader(file)}
    scores = {name: row["score"] for name, row in rows.items()}
    assert scores == {"'=1+1": "100", "[bold]b": "85", "c": "85", "d.py": "5", "d": "0", "e": ""}
    assert (rows["c"]["ex4: Cost"], rows["c"]["ex4: Regularized cost"]) == ("30", "0")
    assert "is not a folder" in rows["e"]["notes"]
    feedback = Path("grades/feedback/[bold]b.txt").read_text(encoding="utf-8")
    assert feedback.startswith("[bold]b")
    assert "twice what it should be" in feedback
    assert len(list(Path("grades/feedback").iterdir())) == 6
    assert "2 nnCostFunction penalty-not-halved" in run.text
    assert "penalty-not-halved" in Path("grades/summary.txt").read_text(encoding="utf-8")


def test_a_teachers_own_spreadsheet_is_not_overwritten(mlclass):
    write(Path(), {"class/a.py": python("c2w2"), "grades/grades.csv": "name,mark\n"})
    assert mlclass("grade", "--class", "class").status == 2
    assert Path("grades/grades.csv").read_text() == "name,mark\n"


@pytest.mark.parametrize(
    ("exercise", "edits"), [("ex4", ROW_BY_ROW + FROM_0), ("ex5", THETA_FIRST)]
)
def test_an_exercise_runs_on_another_ports_functions(mlclass, exercise, edits):
    write(Path(), {"mine.py": python(exercise, *edits, without="randInitializeWeights")})
    assert mlclass("run", "--submission", "mine.py").status == 0
    assert {check["exercise"] for check in checks()} == {exercise}
    assert sum(check["passed"] is True for check in checks()) >= 13


def test_a_run_shows_a_wrong_function_and_stops_kindly_at_an_unwritten_one(mlclass):
    mlclass("start", "work", "ex4")
    run = mlclass("run", "ex4", "--submission", "work")
    assert run.status == 1
    assert "needs nnCostFunction, which is not written yet" in run.text

    solve("work", "ex4", "return J, np.r_", "return 2 * J #", only="sigmoidGradient|nnCost")
    run = mlclass("run", "ex4", "--submission", "work")
    assert "needs grad from nnCostFunction" in run.text
    assert [check["passed"] for check in checks()] == [True, False, False, True]


def test_a_run_shows_only_the_learners_part_of_a_traceback(mlclass):
    write(Path(), {"mine.py": edited(python("ex5"), "X @ theta", "theta @ X")})
    run = mlclass("run", "ex5", "--submission", "mine.py")
    assert run.status == 1
    assert 'mine.py", line 7, in linearRegCostFunction' in run.text
    assert "script.py" not in run.text


def test_a_run_stops_kindly_at_a_result_of_the_wrong_shape(mlclass):
    write(Path(), {"mine.py": python("ex5", ", 3, 10]", ", 3]")})
    run = mlclass("run", "ex5", "--submission", "mine.py")
    assert run.status == 1
    assert "cannot go on with what your functions returned" in run.text


def test_a_run_refuses_octave_files(mlclass):
    write(Path("work"), octave("ex4"))
    assert "use `mlclass grade`" in mlclass("run", "--submission", "work").err


def test_names_with_accents_are_graded_in_an_ascii_locale(tmp_path):
    broken = python("ex4", "a1 @ T1.T", "a1 @ T1")
    write(tmp_path / "class", {"Zoë.py": python("ex4"), "José/übung.py": broken})
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "mlclass", "grade", "--class", "class"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | ascii_only, check=False)
    assert "Zoë,100,100" in (tmp_path / "grades/grades.csv").read_text(encoding="utf-8")
    feedback = (tmp_path / "grades/feedback/José.txt").read_text(encoding="utf-8")
    assert "übung.py, line 19" in feedback
