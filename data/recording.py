"""Write down what Octave gave on our stand-ins."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from tests.oracle import octave

ROOT = Path(__file__).parents[1]
SEEDS = [0, 1, 42]  # Those for which a random result is recorded.


def octave_version() -> str:
    return f"GNU Octave {octave('out.version = version')['version']}"


def record(package: str, values: dict[str, Any], script: str) -> None:
    about = (
        f"{octave_version()} on our stand-ins, by the loops in tests/oracle. "
        f"`python -m data.{Path(script).stem}` makes it."
    )
    text = json.dumps({"about": about, **values}, indent=1, default=np.ndarray.tolist)
    (ROOT / package / "lesson/octave_on_stand_ins.json").write_text(text + "\n")
