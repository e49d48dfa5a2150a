"""A whole class, from a Canvas download. `python -m benchmarks.classroom 20` tries a small one."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from zipfile import ZIP_DEFLATED, ZipFile

import psutil

from benchmarks.timing import Timing
from tests.solutions import python


def timings(sizes: Sequence[int] = (20, 200)) -> Iterator[Timing]:
    for students in sizes:
        with TemporaryDirectory() as folder:
            with ZipFile(Path(folder, "submissions.zip"), "w", ZIP_DEFLATED) as archive:
                for i in range(students):
                    for j, (name, text) in enumerate(work_of(i).items()):
                        archive.writestr(f"student{i}_{1000 + i}_{50_000 + 2 * i + j}_{name}", text)
            seconds, memory = grade(folder)
        task = f"`mlclass grade --class`, ex4 and ex5 of {students} students ({memory >> 20} MB)"
        yield Timing(task, seconds)


def work_of(student: int) -> dict[str, str]:
    """Half of the class makes a mistake in each: a known one, or one that has to be traced."""
    ex4 = [("lam / (2 * m)", "lam / m"), ("d3 = h - Y", "d3 = h - Y / 2"), (), ()]
    ex5 = [(), (), ("theta, 0)", "theta, lam)"), ("[1:]", "[:]")]
    return {"ex4.py": python("ex4", *ex4[student % 4]), "ex5.py": python("ex5", *ex5[student % 4])}


def grade(folder: str) -> tuple[float, int]:
    """The seconds, and the most memory that the command itself holds."""
    command = [sys.executable, "-m", "mlclass", "grade", "--class", "submissions.zip"]
    start, memory = perf_counter(), 0
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as grader:
        while grader.poll() is None:
            memory = max(memory, psutil.Process(grader.pid).memory_info().rss)
            sleep(0.05)
    assert grader.returncode == 1
    assert "Not graded" not in Path(folder, "grades/grades.csv").read_text(encoding="utf-8")
    return perf_counter() - start, memory


if __name__ == "__main__":
    print(*timings([int(size) for size in sys.argv[1:]]), sep="\n")
