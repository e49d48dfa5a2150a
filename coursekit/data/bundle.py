"""The files that ship inside the package. The scripts in `data/` make them."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from coursekit.arrays import Array


def bundled_arrays(package: str, name: str) -> dict[str, Array]:
    with files(package).joinpath(f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        return dict(arrays)


@cache
def recorded_values(package: str, name: str) -> Any:
    """Results that another system computed. The entry "about" says which, and how."""
    return json.loads(files(package).joinpath(f"{name}.json").read_bytes())
