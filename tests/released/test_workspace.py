"""A workspace as `mlclass start` wrote it in version 0.1.0, file by file."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tests.solutions import python, write

FILES = json.loads(Path(__file__).with_name("workspace_1.json").read_bytes())


def filled_in():
    """Each starter keeps its own imports, and gets our test solution's function below them."""
    files = dict(FILES)
    for name in FILES:
        if "raise NotImplementedError" in FILES[name]:
            exercise, function = name.removesuffix(".py").split("/")
            solution = python(exercise)
            if function.endswith("Curve"):  # These train through the starter's own trainLinearReg.
                solution = re.sub(
                    r"\btrain\(", "trainLinearReg(", python(exercise, without="train|linearReg.*")
                )
            files[name] += f"\n\n{solution}"
    return files


def test_untouched_it_is_not_written_yet(mlclass):
    result = json.loads(mlclass("grade", write(Path("work"), FILES), "--json").out)
    assert (result["score"], result["max_score"]) == (0, 600)
    assert {part["status"] for part in result["parts"]} == {"missing"}


def test_filled_in_it_passes_in_the_grader_and_in_pytest(mlclass):
    work = write(Path("work"), filled_in())
    result = json.loads(mlclass("grade", work, "--json").out)
    assert (result["score"], result["max_score"]) == (600, 600)
    run = subprocess.run([sys.executable, "-m", "pytest", "ex5"], cwd=work, capture_output=True)
    assert b"6 passed" in run.stdout
