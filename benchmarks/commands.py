"""The commands, each in a new process, as a user meets them."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.datasets import make_friedman1

from benchmarks.timing import Timing, Work, alone, seconds
from mlclass.exercises import EXERCISES
from tests.solutions import octave, python, write

OTTER_TEST = """OK_FORMAT = True
test = {"name": "q%d", "suites": [{"cases": [{"code": ">>> sigmoid(0) == 0.5\\nnp.True_"}]}]}
"""


def timings() -> Iterator[Timing]:
    with TemporaryDirectory() as name:
        folder = Path(name)

        def command(*arguments: str, module: str = "mlclass", status: int = 0) -> Work:
            def work() -> None:
                line = [sys.executable, "-m", module, *arguments]
                done = subprocess.run(line, cwd=folder, capture_output=True, check=False)
                assert done.returncode == status, done.stderr

            return work

        yield alone("`mlclass --help`", command("--help"))
        for exercises in [*([each] for each in EXERCISES), ["ex4", "ex5"], []]:
            yield alone(f"`{' '.join(['mlclass run', *exercises])}`", command("run", *exercises))
        yield alone("`mlclass start`", command("start", "work"))

        write(folder, {"ex4.py": python("ex4"), "ex5.py": python("ex5")})
        otter = None
        if find_spec("otter") and find_spec("ipykernel"):
            write(folder / "tests", {f"q{i}.py": OTTER_TEST % i for i in range(5)})
            otter = seconds(command("check", "ex4.py", module="otter"), budget=10)
        for exercise in ("ex4", "ex5"):
            ours = seconds(command("grade", f"{exercise}.py"), budget=4)
            yield Timing(f"`mlclass grade`, {exercise}", ours, "`otter check`" * bool(otter), otter)
            if shutil.which("octave-cli"):
                write(folder / exercise, octave(exercise))
                yield alone(f"`mlclass grade`, {exercise} in Octave", command("grade", exercise))

        for rows in (1_000, 100_000):
            table = np.column_stack(make_friedman1(rows, 19, noise=1, random_state=0))
            header = ",".join([*(f"x{j}" for j in range(19)), "y"])
            np.savetxt(folder / "table.csv", table, "%.5f", ",", header=header, comments="")
            task = f"`mlclass diagnose`, {rows:,} rows of 20 columns"
            yield alone(task, command("diagnose", "table.csv", "--target", "y"))

        for students in (20, 200):
            write(folder / "class", {f"{i}.py": both_exercises(i) for i in range(students)})
            task = f"`mlclass grade --class`, ex4 and ex5 of {students} students"
            yield alone(task, command("grade", "--class", "class", status=1))


def both_exercises(student: int) -> str:
    """Half of the class makes a mistake in each: a known one, or one that has to be narrowed."""
    ex4 = [("lam / (2 * m)", "lam / m"), ("d3 = h - Y", "d3 = h - Y / 2"), (), ()]
    ex5 = [(), (), ("theta, 0)", "theta, lam)"), ("[1:]", "[:]")]
    return python("ex4", *ex4[student % 4]) + python("ex5", *ex5[student % 4])
