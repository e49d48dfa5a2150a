"""Late students, wrapped downloads and a full disk."""

import errno
from pathlib import Path

import pytest

from coursekit.errors import BadInput
from mlclass.classroom.collecting.roster import open_roster
from tests.mlclass.classroom.helpers import HALVED, RIGHT, rows, saved, scores, zipped
from tests.solutions import python

THREE = {f"{name}/hw.py": RIGHT for name in "abc"}


def students_in(path):
    with open_roster(path, []) as roster:
        return [student.name for student in roster.students]


@pytest.mark.parametrize(
    ("name", "files", "students"),
    [
        ("class", {f"section/{name}": code for name, code in THREE.items()}, "abc"),
        ("class", {f"ex4/{name}": code for name, code in THREE.items()}, "abc"),
        ("class", {"class/a/hw.py": RIGHT, "class/b/hw.pdf": ""}, "ab"),
        ("class", {"all.zip": zipped(THREE)}, "abc"),
        ("class", {"all.zip": zipped({"a_11_501_hw.py": "", "b_12_502_hw.py": ""})}, "ab"),
        ("late", {"a/old/hw.py": HALVED, "a/final/hw.py": RIGHT, "a/data/x.csv": ""}, "a"),
        ("late", {f"a/part {n}/hw.py": python(f"ex{n}") for n in (3, 4, 5)}, "a"),
        ("late", {"a.zip": zipped({"hw.py": RIGHT, "helpers.py": ""})}, "a"),
        ("late", {"a.zip": "damaged"}, "a"),
        ("late.zip", {"a/ex4.py": RIGHT, "a/helpers.py": "", "a/report.pdf": ""}, "a"),
    ],
)
def test_a_lone_folder_or_zip_is_a_class_or_one_student(tmp_path, name, files, students):
    assert students_in(saved(tmp_path / name, files)) == list(students)


@pytest.mark.parametrize(
    "files", [["ex4/hw.py"], ["ex4.ipynb", "report.pdf"], ["ex4.py", "ex5.py"]]
)
def test_no_student_is_named_after_the_exercise(tmp_path, files):
    """The next late student would replace that row."""
    with pytest.raises(BadInput, match="one student's work"):
        students_in(saved(tmp_path / "a.zip", dict.fromkeys(files, RIGHT)))


def test_a_late_blackboard_user_with_an_underscore_keeps_their_row(mlclass):
    name = "HW_4_{}_attempt_2026-10-0{}-10-11-12_hw.py".format
    first = saved(Path("class"), {name("a_one", 1): HALVED, name("b_two", 1): HALVED})
    mlclass("grade", "--class", first, "--unconfined")
    mlclass("grade", "--class", saved(Path("late"), {name("a_one", 2): RIGHT}), "--unconfined")
    assert scores() == {"a_one": "100", "b_two": "85"}
    assert sorted(path.stem for path in Path("grades/feedback").iterdir()) == ["a_one", "b_two"]


def test_work_on_another_exercise_is_pointed_out(mlclass):
    folder = saved(Path("class"), {"a.py": python("ex5")})
    mlclass("grade", "--class", folder, "--exercise", "ex4", "--unconfined")
    assert "It has work on ex5." in rows()["a"]["needs_a_look"]


@pytest.mark.parametrize("options", [[], ["--exercise", "ex4"]])
def test_a_full_disk_takes_the_place_of_no_mark(mlclass, monkeypatch, options):
    command = ["grade", "--class", saved(Path("class"), {"a.py": RIGHT}), "--unconfined", *options]
    mlclass(*command)
    before = {path: path.read_bytes() for path in Path("grades").rglob("*.*")}

    def full(*files):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("shutil.copyfileobj", full)
    result = mlclass(*command)
    assert result.status == 2
    assert "No space left" in result.err
    assert {path: path.read_bytes() for path in before} == before
