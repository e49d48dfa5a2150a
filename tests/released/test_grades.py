"""The folder that `mlclass grade --class` wrote in version 0.1.0, file by file."""

import json
from pathlib import Path

from tests.mlclass.classroom.helpers import HALVED, RIGHT, rows, saved

FILES = json.loads(Path(__file__).with_name("grades_1.json").read_bytes())


def test_late_work_is_added_and_nothing_is_lost(mlclass):
    comment = FILES["feedback/student one.txt"] + "Well done.\n"
    saved(Path("grades"), FILES | {"feedback/student one.txt": comment})
    before = rows()
    late = {"student one.py": RIGHT, "student two.py": RIGHT, "five.py": HALVED}
    run = mlclass("grade", "--class", saved(Path("late"), late), "--unconfined")
    assert "Graded 4 students, with a mean score of 96.2 / 100" in run.text

    after = rows()
    assert [row["score"] for row in after.values()] == ["100", "", "100", "100", "85"]
    for name in "'=three", "four", "student one":
        assert before[name].items() <= after[name].items()
    assert "100 / 100" in Path("grades/feedback/student two.txt").read_text(encoding="utf-8")
    assert Path("grades/feedback/student one.txt").read_bytes().decode() == comment
    for name in "summary.txt", "feedback/student two.txt":
        assert Path("grades/earlier", name).read_bytes().decode() == FILES[name]
