"""A learner is never stuck: bare `mlclass grade` names one next step, and `debug` shows values."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.mlclass.grader.test_commands import solve


@pytest.fixture
def workspace(mlclass, monkeypatch):
    mlclass("start", "work", "ex4", "ex5")
    monkeypatch.chdir("work")


def last_line(run):
    return run.out.strip().splitlines()[-1]


def test_a_fresh_workspace_names_one_file(mlclass, workspace):
    run = mlclass("grade")
    assert last_line(run) == "Next: open ex4/sigmoidGradient.py, and write sigmoidGradient."
    assert "not written yet" not in run.out
    assert "predict not written optional" in run.text


def test_the_next_step_follows_the_learner(mlclass, workspace, monkeypatch):
    solve(".", "ex4", "d3 = h - Y", "d3 = h + Y", only="sigmoidGradient|nnCost")
    run = mlclass("grade")
    assert last_line(run).startswith("Next: open ex4/nnCostFunction.py, line ")
    assert last_line(run).endswith("mlclass debug nnCostFunction")

    solve(".", "ex4", only="sigmoidGradient|nnCost")
    assert "ex5/linearRegCostFunction.py" in last_line(mlclass("grade"))
    solve(".", "ex5")
    assert last_line(mlclass("grade")).endswith("mlclass start . ex6")
    monkeypatch.chdir("ex4")
    assert last_line(mlclass("grade")).endswith("in ../ex5.")


def test_outside_a_workspace_a_path_is_needed(mlclass):
    run = mlclass("grade")
    assert run.status == 2
    assert "name the PATH" in run.err


def test_debug_shows_prints_and_stops_at_a_breakpoint(workspace):
    edits = "    d3 = h - Y", "    print('mine:', h.shape)\n    breakpoint()\n    d3 = h + Y"
    solve(".", "ex4", *edits, only="sigmoidGradient|nnCost")
    command = [sys.executable, "-m", "mlclass", "debug", "nnCostFunction"]
    run = subprocess.run(command, input="p m * 1000\nc\n", capture_output=True, encoding="utf-8")
    assert run.returncode == 1
    for words in "y = [2, 3, 1, 1, 2, 1]", "delta3 (6, 3):", "mine: (6, 3)", "(Pdb) 6000":
        assert words in run.stdout


@pytest.mark.parametrize(
    ("function", "said"), [("nothing", "not a graded function"), ("pca", "does not define pca")]
)
def test_debug_refuses_what_it_cannot_find(mlclass, workspace, function, said):
    run = mlclass("debug", function)
    assert run.status == 2
    assert said in run.err


def test_pytest_collects_two_workspaces_and_a_backup(mlclass):
    mlclass("start", "one", "c2w2")
    solve("one", "c2w2", "np.exp(z)", "np.exp(z - z.max())")
    shutil.copytree("one", "two")
    shutil.copytree("one/c2w2", "one/c2w2 copy")
    run = subprocess.run([sys.executable, "-m", "pytest"], capture_output=True, encoding="utf-8")
    assert "3 passed" in run.stdout


def test_options_that_would_be_ignored_are_refused(mlclass):
    Path("mine.py").write_text("def my_softmax(z): return z")
    assert "--out applies only to --class" in mlclass("grade", "mine.py", "--out", "marks").err
    run = mlclass("grade", "mine.py", "--gradescope", "mine.py")
    assert (run.status, Path("mine.py").read_text()) == (2, "def my_softmax(z): return z")
