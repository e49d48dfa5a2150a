"""The exercise's data file, or our stand-in for it."""

from collections.abc import Mapping
from pathlib import Path

from coursekit.arrays import Array, as_examples, as_vector
from coursekit.data.bundle import bundled_arrays
from coursekit.data.course_files import FIRST_COURSE, Data, DataFile, load_named
from coursekit.data.mat_files import read_mat

SETS = [("X", "y"), ("Xval", "yval"), ("Xtest", "ytest")]


def _checked(contents: Mapping[str, Array], where: object) -> dict[str, Array]:
    variables = {}
    for X, y in SETS:
        column = as_vector(contents[X], f"{where}: {X}")[:, None]
        variables[X], variables[y] = as_examples(column, contents[y], (f"{where}: {X}", y))
    return variables


RESERVOIR = DataFile(
    "ex5data1.mat",
    lambda path: _checked(read_mat(path, [name for pair in SETS for name in pair]), path),
    lambda: _checked(bundled_arrays(__package__, "stand_in_reservoir"), "the stand-in"),
    url=FIRST_COURSE + "Exercise5/Data/ex5data1.mat",
    checksum="sha256:4d48a9f7196c9367de427c5a52c40902b664104cbcc21b45a02523da097d29f6",
    digest="24d1e9256f1a4c4b571876ffbd5fc290a59c3d572614d0c54e97790a1534d1f1",
)
FILES = [RESERVOIR]


def load_data(name: str = "ex5data1", *, folder: Path | str | None = None) -> Data:
    """Octave's `load`: X, y, Xval, yval, Xtest and ytest. Each X is one column, without ones."""
    return load_named(FILES, name, folder)
