"""The digits and a trained network's weights. ex4 has the same two files under other names."""

from functools import partial
from pathlib import Path

import numpy as np

from coursekit import BadInput, load_digits
from coursekit.arrays import Array, as_examples, as_labels
from coursekit.data.bundle import bundled_arrays
from coursekit.data.course_files import FIRST_COURSE, Data, DataFile, load_named
from coursekit.data.mat_files import read_mat

MAX_LABELS = 1000


def read_digits(path: Path) -> dict[str, Array]:
    contents = read_mat(path, ["X", "y"])
    X, y = as_examples(contents["X"], contents["y"], (f"{path}: X", "y"))
    if len(y) < 2:
        raise BadInput(f"{path} has one example, and the exercise needs at least two")
    return {"X": np.ascontiguousarray(X), "y": as_labels(y, MAX_LABELS, f"{path}: y")}


def read_weights(path: Path) -> dict[str, Array]:
    Thetas = read_mat(path, ["Theta1", "Theta2"])
    Theta1, Theta2 = Thetas.values()
    if Theta2.shape[1] != len(Theta1) + 1:
        raise BadInput(f"{path}: Theta2 {Theta2.shape} cannot follow Theta1 {Theta1.shape}")
    return Thetas


DIGITS = DataFile(
    "ex3data1.mat",
    read_digits,
    lambda: dict(zip("Xy", load_digits(), strict=True)),
    other_names=["ex4data1.mat"],
)
WEIGHTS = DataFile(
    "ex3weights.mat",
    read_weights,
    partial(bundled_arrays, __package__, "stand_in_weights"),
    url=FIRST_COURSE + "Exercise3/Data/ex3weights.mat",
    checksum="sha256:7eb93f42e50219a15de2378c7f8e4ecdd71005fc19e0e519cd52d5ce4d74e1f5",
    digest="fa3969a9ca7902a6526709b6bb6639773f90e4813b313ad06d71fa1f2b323dca",
    other_names=["ex4weights.mat"],
)
FILES = [DIGITS, WEIGHTS]


def load_data(name: str = "ex3data1", *, folder: Path | str | None = None) -> Data:
    """Octave's `load`. "ex3data1" holds X and y, and "ex3weights" holds Theta1 and Theta2."""
    return load_named(FILES, name, folder)
