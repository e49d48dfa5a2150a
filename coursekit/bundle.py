"""The files that ship inside the package. The scripts in `data/` make them."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from coursekit.arrays import Array

BUNDLE = Path(__file__).with_name("bundled")


def bundled_arrays(name: str) -> dict[str, Array]:
    with np.load(BUNDLE / f"{name}.npz") as arrays:
        return dict(arrays)


@cache
def octave_values(*, stand_in: bool = False) -> Any:
    """What GNU Octave computed on the course's data, or on our stand-ins for it."""
    name = "octave_on_stand_ins.json" if stand_in else "octave.json"
    return json.loads((BUNDLE / name).read_bytes())
