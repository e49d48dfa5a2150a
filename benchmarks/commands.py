"""The commands, each in a new process, as a user meets them."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.datasets import make_friedman1

from benchmarks.timing import Timing, Work, alone, seconds
from mlclass import check
from tests.solutions import defined_by, octave, python, write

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
        yield alone("`python run_all.py`: twelve exercises, with figures", command("run"))
        yield alone("`mlclass start --notebook`", command("start", "notebooks", "--notebook"))
        command("start", "work")()
        yield alone("`mlclass grade`, a fresh workspace", command("grade", "work", status=1))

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

        for rows in [100_000]:
            table = np.column_stack(make_friedman1(rows, 19, noise=1, random_state=0))
            header = ",".join([*(f"x{j}" for j in range(19)), "y"])
            np.savetxt(folder / "table.csv", table, "%.5f", ",", header=header, comments="")
            task = f"`mlclass diagnose`, {rows:,} rows of 20 columns"
            yield alone(task, command("diagnose", "table.csv", "--target", "y"))

        for name, edits in {"right": (), "wrong": ("d3 = h - Y", "d3 = h + Y")}.items():
            function = defined_by(python("ex4", *edits))["nnCostFunction"]
            yield alone(f"`check(nnCostFunction)`, {name}", partial(check, function))
