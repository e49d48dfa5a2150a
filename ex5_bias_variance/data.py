"""The exercise's data file, or our stand-in for it."""

from collections.abc import Sequence
from pathlib import Path

from coursekit.arrays import as_examples, as_vector
from coursekit.bundle import bundled_arrays
from coursekit.course_files import Origin, Provenance, find, identify
from coursekit.mat_files import read_mat
from ex5_bias_variance.curves import Examples

SETS = [("X", "y"), ("Xval", "yval"), ("Xtest", "ytest")]
COURSE_DIGEST = "24d1e9256f1a4c4b571876ffbd5fc290a59c3d572614d0c54e97790a1534d1f1"


def load_reservoir(folders: Sequence[Path]) -> tuple[list[Examples], Provenance]:
    """The training, validation and test sets. Each X is one column, without ones."""
    path = find("ex5data1.mat", folders)
    if path is None:
        contents = bundled_arrays("stand_in_reservoir")
        provenance = Provenance("ex5data1.mat", Origin.STAND_IN)
    else:
        contents = read_mat(path, [name for pair in SETS for name in pair])
        provenance = identify(path, contents.values(), COURSE_DIGEST)
    sets = []
    for X, y in SETS:
        column = as_vector(contents[X], f"{path}: {X}")[:, None]
        sets.append(Examples(*as_examples(column, contents[y], (f"{path}: {X}", y))))
    return sets, provenance
