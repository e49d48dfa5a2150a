"""The output folder, when it is not empty."""

import io
import json
import re
from pathlib import Path

import numpy as np
import pytest
from matplotlib.figure import Figure

from coursekit.reports.checks import equal

OUT = Path("results")
OLD_PAGE = '<!doctype html>\n<html lang="en">\n<meta name="generator" content="mlclass">\nex5'


@pytest.fixture(autouse=True)
def quick_scripts(monkeypatch):
    def script(exercise, report, run):
        report.part("A part", "<b>Its text</b>")
        report.figure("data", Figure(figsize=(1, 1)), "Its caption")
        report.check("The seed", run.seed, equal(run.seed, "by hand"))

    monkeypatch.setattr("coursekit.exercise.Exercise.script", script)
    monkeypatch.setattr("mlclass.output.pages.lesson_of", lambda exercise: [])
    monkeypatch.setattr("mlclass.commands.run.count_cores", lambda: 1)


def results():
    return json.loads((OUT / "results.json").read_bytes())


def seeds():
    return [(check["exercise"], check["actual"]) for check in results()["checks"]]


def links():
    return re.findall('href="(.*?)"', (OUT / "index.html").read_text("utf-8"))


def contents():
    return {path.name: path.read_bytes() for path in OUT.iterdir()}


def plot(**options):
    file = io.BytesIO()
    Figure(figsize=(1, 1)).savefig(file, **options)
    return file.getvalue()


def diagnose(mlclass):
    x = np.arange(60)
    np.savetxt(
        "table.csv",
        np.c_[np.sin(x), np.sin(x) + np.cos(3 * x)],
        "%.4f",
        ",",
        header="x,y",
        comments="",
    )
    assert mlclass("diagnose", "table.csv", "--target", "y").status == 0


def test_a_run_replaces_only_its_own_exercises(mlclass):
    mlclass("run", "ex4", "ex5")
    before = contents()
    assert mlclass("run", "ex4", "--seed", 7).status == 0
    assert seeds() == [("ex4", 7), ("ex5", 1)]
    assert [report["seed"] for report in results()["reports"].values()] == [7, 1]
    assert links() == ["ex4.html", "ex5.html"]
    assert contents().keys() == before.keys()
    assert "&lt;b&gt;Its text" in (OUT / "ex5.html").read_text("utf-8")


def test_a_run_and_a_diagnosis_share_a_folder(mlclass):
    diagnose(mlclass)
    verdict = results()["verdict"]
    assert contents()["index.html"] == contents()["diagnose.html"]
    mlclass("run", "ex4")
    for _ in range(2):
        assert (results()["verdict"], seeds()) == (verdict, [("ex4", 1)])
        assert links() == ["ex4.html", "diagnose.html"]
        diagnose(mlclass)


def test_a_users_picture_is_kept_and_ours_takes_another_name(mlclass):
    OUT.mkdir()
    (OUT / "ex4-data.png").write_bytes(plot())
    for _ in range(2):
        assert "ex4-data-2.png" in mlclass("run", "ex4").out
    assert contents()["ex4-data.png"] == plot()
    assert 'src="ex4-data-2.png"' in (OUT / "ex4.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["ex4.html", "index.html", "results.json"])
def test_an_edited_file_stops_the_run_before_any_work(mlclass, name):
    mlclass("run", "ex4")
    (OUT / name).write_bytes(contents()[name] + b"My notes")
    before = contents()
    run = mlclass("run", "ex4")
    assert (run.status, run.out, contents()) == (2, "", before)
    assert f"{name} is not ours to overwrite" in run.err


@pytest.mark.parametrize("names", [["ex4"], ["ex4", "ex5"]])
def test_what_the_last_release_wrote_is_ours_and_is_not_lost(mlclass, names):
    OUT.mkdir()
    checks = [{"exercise": name, "actual": 0, "passed": True} for name in ("ex4", "ex5")]
    old = {"generator": "mlclass", "seed": 0, "method": "CG", "data": {}, "checks": checks}
    (OUT / "results.json").write_text(json.dumps(old))
    (OUT / "index.html").write_text(OLD_PAGE)
    (OUT / "ex4-data.png").write_bytes(plot(dpi=110, pil_kwargs={"compress_level": 3}))
    assert mlclass("run", *names).status == 0
    assert "ex4-data-2.png" not in contents()
    if "ex5" in names:
        assert "earlier.html" not in contents()
    else:
        assert seeds() == [("ex4", 1), ("ex5", 0)]
        assert links() == ["ex4.html", "earlier.html#ex5"]
        assert (OUT / "earlier.html").read_text() == OLD_PAGE
