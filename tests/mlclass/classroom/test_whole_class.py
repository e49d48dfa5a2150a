"""`mlclass grade --class`, as a teacher uses it."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from mlclass.grader.running.confinement import probe
from mlclass.grader.running.launch import can_confine
from tests.mlclass.classroom.helpers import HALVED, RIGHT, rows, saved, scores, zipped
from tests.solutions import octave, python

pytestmark = pytest.mark.skipif(not can_confine(), reason="needs Landlock or sandbox-exec")


def grade_class(mlclass, files, *options, name="class"):
    return mlclass("grade", "--class", saved(Path(name), files), *options)


def test_everyone_gets_a_row_and_feedback(mlclass):
    run = grade_class(
        mlclass,
        {
            "=1+1.py": RIGHT,
            "[bold]b/solution.py": HALVED,
            "c.zip": zipped({"deep/down.py": HALVED}),
            "d.py": "print('Nothing yet.')",
            "e.pdf": "",
            "f/work.ipynb": '{"cells": [',
            "f/helpers.py": python("ex4", without="nnCostFunction"),
            "g.zip": "",
        },
    )
    assert run.status == 1
    marked = {"'=1+1": "100", "[bold]b": "85", "c": "85", "d": "0"}
    assert scores() == marked | dict.fromkeys("efg", "")
    assert (rows()["c"]["ex4: Cost"], rows()["c"]["ex4: Regularized cost"]) == ("30", "0")
    for name, said in {"e": "only e.pdf", "f": "work.ipynb is cut off", "g": "opened"}.items():
        assert said in rows()[name]["needs_a_look"]
    feedback = Path("grades/feedback/[bold]b.txt").read_text(encoding="utf-8")
    assert feedback.startswith("[bold]b")
    assert "twice what it should be" in feedback
    assert len(list(Path("grades/feedback").iterdir())) == 7
    for text in run.text, " ".join(Path("grades/summary.txt").read_text("utf-8").split()):
        assert "Graded 4 students, with a mean score of 67.5 / 100" in text
        assert "2 nnCostFunction penalty-not-halved" in text


def test_a_canvas_download_of_octave_files(mlclass, needs_octave):
    files = {
        f"one_LATE_41_{900 + i}_{name.replace('.m', '-1.m')}": text
        for i, (name, text) in enumerate(octave("ex4").items())
    }
    files["one_LATE_41_800_nnCostFunction.m"] = octave("ex4", "2 * m", "m")["nnCostFunction.m"]
    run = grade_class(mlclass, files, "--json", name="submissions.zip")
    (student,) = json.loads(run.out)
    assert (student["score"], student["lms_id"], student["late"]) == (100, "41", True)
    assert "a Canvas download" in run.err
    assert (rows()["one"]["lms_id"], rows()["one"]["late"]) == ("41", "yes")
    assert "nnCostFunction" in rows()["one"]["needs_a_look"]


def test_one_rule_for_everyone(mlclass):
    """Neither a stray function, nor a workspace with its tests and other starters, changes it."""
    from_0 = python("ex4", "[y - 1]", "[y]", "axis=1) + 1", "axis=1)")
    for student in "ab":
        mlclass("start", f"class/{student}", "ex4", "c2w4")
        for starter in Path("class", student, "ex4").glob("[!t]*.py"):
            starter.unlink()
    files = {"a/ex4/mine.py": from_0, "b/ex4/mine.py": from_0, "c.py": from_0 + python("c2w2")}
    run = grade_class(mlclass, files)
    assert {(row["score"], row["max_score"]) for row in rows().values()} == {("100", "100")}
    assert "not graded: c2w2 (1)" in run.text


def test_a_class_that_agrees_on_no_exercise_needs_to_be_told(mlclass):
    run = grade_class(mlclass, {"a.py": RIGHT, "b.py": python("c2w2")})
    assert run.status == 2
    assert "--exercise" in run.err


def test_a_classmates_work_earns_nothing_and_comes_to_no_harm(mlclass, tmp_path):
    theirs = saved(tmp_path / "class", {"a.py": RIGHT}) / "a.py"
    Path("class/link.py").symlink_to("a.py")
    does = "def nnCostFunction(*a):\n    exec(open({!r}, {!r}).read(), n := {{}})\n    return n['nnCostFunction'](*a)"  # noqa: E501
    files = {
        "imports.py": "from a import *",
        "reads.py": does.format(str(theirs), "r"),
        "writes.py": does.format(str(theirs), "w"),
    }
    grade_class(mlclass, files)
    assert scores() == {"a": "100", "imports": "0", "link": "", "reads": "0", "writes": "0"}
    assert theirs.read_text() == RIGHT


def test_where_code_cannot_be_confined_it_takes_the_teachers_word(mlclass, monkeypatch):
    monkeypatch.setattr(probe, "can_confine", lambda: False)
    run = grade_class(mlclass, {"a.py": RIGHT})
    assert (run.status, Path("grades").exists()) == (2, False)
    assert "--unconfined grades anyway" in run.text
    assert grade_class(mlclass, {}, "--unconfined").status == 0


def test_late_work_joins_the_class(mlclass):
    grade_class(mlclass, {f"{s}_1{i}_50{i}_ex4.py": HALVED for i, s in enumerate("abc")})
    edited = Path("grades/feedback/b_11_501_feedback.txt")
    edited.write_text(comment := edited.read_text("utf-8") + "See me.\n", "utf-8")
    late = {"a_LATE_10_600_ex4-1.py": RIGHT + python("c2w2"), "b_11_501_ex4.py": HALVED}
    run = grade_class(mlclass, late | {"d_LATE_13_601_ex4.pdf": ""}, name="late")
    assert scores() == {"a": "100", "b": "85", "c": "85", "d": ""}
    assert "Graded 3 students, with a mean score of 90.0 / 100" in run.text
    assert "2 nnCostFunction penalty-not-halved" in run.text
    assert "a: 85 before, 100 now" in run.text
    assert edited.read_text("utf-8") == comment
    assert sorted(path.name for path in Path("grades/feedback").glob("[ab]*")) == [
        "a_10_600_feedback.txt",
        "b_11_501_feedback-2.txt",
        "b_11_501_feedback.txt",
    ]

    before = Path("grades/grades.csv").read_bytes()
    for options in [], ["--exercise", "c2w2"]:
        run = grade_class(mlclass, {"a.py": python("c2w2")}, *options, name="next week")
        assert (run.status, Path("grades/grades.csv").read_bytes()) == (2, before)
        assert "has marks for ex4" in run.text


def test_names_with_accents_are_graded_in_an_ascii_locale(tmp_path):
    broken = python("ex4", "a1 @ T1.T", "a1 @ T1")
    saved(tmp_path / "class.zip", {"Zoë.py": RIGHT, "José/übung.py": broken})
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "mlclass", "grade", "--class", "class.zip"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | ascii_only, check=False)
    assert scores(tmp_path / "grades/grades.csv")["Zoë"] == "100"
    feedback = (tmp_path / "grades/feedback/José.txt").read_text(encoding="utf-8")
    assert "übung.py, line 19" in feedback


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_the_gradescope_script_grades_and_keeps_a_greedy_function_within_its_memory(tmp_path):
    greedy = python("ex4", "eps = 0.12", "eps = 0.12; np.empty(700 * 2**20 // 8)")
    saved(tmp_path, {"submission/mine.py": greedy})
    page = (Path(__file__).parents[3] / "docs/teaching.md").read_text(encoding="utf-8")
    script = re.findall(r"(?ms)^```bash\n(.*?)^```", page)[1].replace(
        "/autograder/venv/bin/mlclass", f"{shlex.quote(sys.executable)} -m mlclass"
    )
    subprocess.run(["bash", "-c", script.replace("/autograder", ".")], cwd=tmp_path, check=True)
    results = json.loads((tmp_path / "results/results.json").read_text())
    assert results["score"] == 100
    assert sum("more memory" in test["output"] for test in results["tests"]) == 1
