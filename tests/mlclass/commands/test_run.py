"""`mlclass run`: its output, its options, and the files that it reads."""

import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy.io import savemat

from coursekit import load_digits
from coursekit.data.bundle import bundled_arrays
from coursekit.data.course_files import Origin
from ex4_nn.lesson.data import DIGITS
from ex5_bias_variance import load_data
from tests.oracle import octave

RESERVOIR = {
    name: values[:, None]
    for name, values in bundled_arrays("ex5_bias_variance.lesson", "stand_in_reservoir").items()
}


def results():
    return json.loads(Path("results/results.json").read_text())


def verdicts():
    return {check["name"]: check["passed"] for check in results()["checks"]}


def saved(contents, **options):
    file = io.BytesIO()
    savemat(file, contents, **options)
    return file.getvalue()


def test_without_the_courses_files_it_runs_on_labelled_stand_ins(mlclass):
    run = mlclass("run", "ex5", "ex4")
    assert run.status == 0
    assert "Stand-ins were used for ex4weights.mat, ex5data1.mat" in run.text
    assert results()["data"]["ex5data1.mat"] == "stand-in"
    sources = {check["name"]: check["source"] for check in results()["checks"] if check["passed"]}
    assert sources["Cost at λ = 0"] == sources["Test error at the best λ"] == "Octave"
    assert len(sources) == 27

    index = Path("results/index.html").read_text(encoding="utf-8")
    assert re.findall(r'href="(.*?)"', index) == ["ex4.html", "ex5.html"]
    assert len(list(Path("results").glob("*.png"))) == 14


@pytest.mark.parametrize(
    ("exercise", "file", "figures"),
    [
        ("ex4", "ex4weights.mat", ["0.287629", "0.383770", "0.576051", "97.52"]),
        ("ex5", "ex5data1.mat", ["303.993192", "598.250744", "3.8599"]),
    ],
)
def test_with_them_it_gives_the_courses_figures(mlclass, course_file, exercise, file, figures):
    run = mlclass("run", exercise, "--data-dir", course_file(file).parent)
    assert run.status == 0
    for figure in figures:
        assert figure in run.out
    assert set(results()["data"].values()) == {"course"}


def test_what_does_not_apply_is_not_compared(mlclass, no_drawing):
    options = "--method", "L-BFGS-B", "--hidden", 6, 5, "--iterations", 3, "--seed", 9
    assert mlclass("run", "ex4", *options).status == 0
    assert verdicts()["Training accuracy (%)"] is verdicts()["Cost after each iteration"] is None
    assert verdicts()["Cost at λ = 1"] is True


def test_other_data_runs_and_is_compared_with_nothing(mlclass, monkeypatch):
    Path("data").mkdir()
    savemat("data/ex5data1.mat", {name: values[:4] for name, values in RESERVOIR.items()})
    rng = np.random.default_rng(0)
    savemat("data/ex4data1.mat", {"X": rng.random((30, 6)), "y": rng.integers(1, 4, (30, 1))})
    pauses = []
    monkeypatch.setattr("builtins.input", pauses.append)
    assert mlclass("run", "ex4", "ex5", "--pause").status == 0
    passed = {name for name, verdict in verdicts().items() if verdict}
    assert passed == {  # These are the ones that hold on any data.
        "Sigmoid gradient from −1 to 1",
        "Gradient check at λ = 0",
        "Gradient check at λ = 3",
        "Loop against vectorized gradient",
        "Spread among equal hidden units",
    }
    pages = b"".join(path.read_bytes() for path in Path("results").glob("ex*.html"))
    assert len(pauses) == pages.count(b"From this run:") - 1


def test_a_users_copy_of_the_digits_is_known_for_the_courses(tmp_path):
    X, y = load_digits()
    savemat(tmp_path / "ex4data1.mat", {"X": X, "y": y.astype(np.uint8)[:, None]})
    assert DIGITS.load([tmp_path]).provenance[1:] == (Origin.COURSE, tmp_path / "ex4data1.mat")


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        (b"", "cut off"),
        (saved(RESERVOIR)[:100], "cut off"),
        (saved(RESERVOIR)[:700], "cut off"),
        (saved(RESERVOIR, do_compression=True)[:-20], "cut off"),
        (saved({"X": [1]}), "lacks the variable y, Xval"),
        (saved(RESERVOIR | {"y": "text"}), "y must be a rectangular array of real numbers"),
        (saved(RESERVOIR | {"y": [1, 2]}), "12 rows but y has 2"),
        (b"\n\n<!DOCTYPE html>\n<html>" + b" " * 300, "is a web page"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:4d\nsize 1321\n", "Git LFS"),
        (b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM" + bytes(400), "save('-v7', 'ex5data1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_that_names_the_cause(mlclass, contents, said):
    Path("ex5data1.mat").write_bytes(contents)
    run = mlclass("run", "ex5", "--data-dir", ".")
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert said in run.err


def test_files_as_octave_saves_them(tmp_path, needs_octave):
    formats = {"v7": None, "v6": None, "text": "text format", "binary": "binary format"}
    code = "out.done = 1;"
    for name in formats:
        (tmp_path / name).mkdir()
        code += f"save('-{name}', '{tmp_path / name / 'ex5data1.mat'}', 'X*', 'y*');"
    octave(code, **RESERVOIR)
    for name, said in formats.items():
        if said:
            with pytest.raises(ValueError, match=said):
                load_data(folder=tmp_path / name)
        else:
            assert np.array_equal(load_data(folder=tmp_path / name).Xtest, RESERVOIR["Xtest"])


def test_a_bad_file_is_reported_from_a_worker_too(mlclass):
    Path("ex4weights.mat").write_bytes(b"<html>")
    run = mlclass("run", "ex4", "ex5", "--data-dir", ".")
    assert run.status == 2
    assert "is a web page" in run.err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["ex9"], "there is no exercise 'ex9'"),
        (["ex5", "--lambda", "50"], "--lambda applies only to ex4"),
        (["c2w1", "--method", "CG"], "--method applies only to"),
        (["ex4", "--iterations", "2.5"], "--iterations must be a whole number between 1 and"),
        (["ex4", "--hidden", *["3"] * 11], "at most 10"),
        (["--data-dir", "nowhere"], "nowhere is not a folder"),
        (["--out", "index.html"], "it is a file"),
        (["--out", "."], "index.html is not ours to overwrite"),
    ],
)
def test_bad_options_are_refused_before_any_work(mlclass, arguments, said):
    Path("index.html").write_text("My home page")
    run = mlclass("run", *arguments)
    assert (run.status, run.out) == (2, "")
    assert said in run.err


def test_a_package_runs_as_a_module_in_an_ascii_locale(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "c2w1_dense", "--out", "résultats du jour"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True)
    assert "0 failed" in run.stdout.decode("ascii")
    assert (tmp_path / "résultats du jour" / "index.html").exists()
