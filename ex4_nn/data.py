"""The exercise's two data files, or what takes their place."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from coursekit import load_digits
from coursekit.arrays import Array, as_examples
from coursekit.bundle import bundled_arrays
from coursekit.course_files import Origin, Provenance, find, identify
from coursekit.mat_files import read_mat

COURSE_WEIGHTS_DIGEST = "fa3969a9ca7902a6526709b6bb6639773f90e4813b313ad06d71fa1f2b323dca"


def load_examples(folders: Sequence[Path]) -> tuple[Array, Array, Provenance]:
    """The user's ex4data1.mat if there is one, or else the same digits from the bundle."""
    digits, labels = load_digits()
    path = find("ex4data1.mat", folders)
    if path is None:
        return digits, labels, Provenance("ex4data1.mat", Origin.COURSE)
    contents = read_mat(path, ["X", "y"])
    X, y = as_examples(contents["X"], contents["y"], (f"{path}: X", "y"))
    if len(y) < 2:
        raise ValueError(f"{path} has one example, and the exercise needs at least two")
    if np.any((y < 1) | (y > 1000) | (y % 1 != 0)):
        raise ValueError(
            f"{path}: y must hold labels from 1 to at most 1000. The digit 0 is label 10."
        )
    same = X.shape == digits.shape and np.array_equal(y, labels)
    origin = Origin.COURSE if same and np.abs(X - digits).max() < 1e-10 else Origin.OTHER
    return np.ascontiguousarray(X), y.astype(int), Provenance(path.name, origin, path)


def load_weights(folders: Sequence[Path]) -> tuple[list[Array], Provenance]:
    path = find("ex4weights.mat", folders)
    if path is None:
        Thetas = list(bundled_arrays("stand_in_weights").values())
        return Thetas, Provenance("ex4weights.mat", Origin.STAND_IN)
    Theta1, Theta2 = Thetas = list(read_mat(path, ["Theta1", "Theta2"]).values())
    if Theta2.shape[1] != len(Theta1) + 1:
        raise ValueError(f"{path}: Theta2 {Theta2.shape} cannot follow Theta1 {Theta1.shape}")
    return Thetas, identify(path, Thetas, COURSE_WEIGHTS_DIGEST)
