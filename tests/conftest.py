import compileall
import gc
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import settings

from coursekit.data.course_files import data_folders, find
from mlclass.cli import main
from mlclass.grader.running.confinement.readable import OUR_PACKAGES
from mlclass.output.live_view import LiveView
from mlclass.scripts import BLAS_THREADS

os.environ["MPLBACKEND"] = "agg"
# For xdist's workers and all that they start. They fill the cores, where more threads only spin.
os.environ |= dict.fromkeys(BLAS_THREADS, "1")
gc.set_threshold(50_000)  # Or it searches the libraries for garbage again and again.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

USERS_FOLDERS = [folder.resolve() for folder in data_folders()]


def pytest_configure():
    """Where Python writes no bytecode, each of the hundreds that we start would compile us anew."""
    for package in OUR_PACKAGES:
        compileall.compile_dir(package, quiet=2)


@pytest.fixture(autouse=True)
def seeded():
    """Our test solutions draw from NumPy's global generator, as learners' do."""
    np.random.seed(0)


@pytest.fixture(scope="session")
def course_file():
    """`course_file("heart.csv")` is the path of that file. Without it, the test is skipped."""

    def path_of(name: str) -> Path:
        return find(name, USERS_FOLDERS) or pytest.skip(
            f"needs the course's {name}: run `mlclass download`, or set MLCLASS_DATA"
        )

    return path_of


@pytest.fixture(scope="session")
def needs_octave():
    if not shutil.which("octave-cli"):
        pytest.skip("needs GNU Octave")


@pytest.fixture
def no_drawing(monkeypatch):
    """A script makes its figures, but they are not drawn or saved, which is most of its time."""
    monkeypatch.setattr(LiveView, "save", lambda view, figure, picture: picture)


@pytest.fixture
def mlclass(tmp_path, monkeypatch, capsys):
    """Run the command in an empty folder, with none of the courses' files within reach."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLCLASS_DATA", raising=False)
    monkeypatch.setenv("MLCLASS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("coursekit.data.course_files.CHECKOUT", tmp_path)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, text=" ".join((out + err).split()))

    return run
