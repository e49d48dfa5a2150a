"""The exercise's two data files, which are ex3's under other names."""

from dataclasses import replace
from pathlib import Path

from coursekit.data.course_files import FIRST_COURSE, Data, load_named
from ex3_one_vs_all.lesson import data as ex3

DIGITS = replace(ex3.DIGITS, name="ex4data1.mat", other_names=["ex3data1.mat"])
WEIGHTS = replace(
    ex3.WEIGHTS,
    name="ex4weights.mat",
    other_names=["ex3weights.mat"],
    url=FIRST_COURSE + "Exercise4/Data/ex4weights.mat",
)
FILES = [DIGITS, WEIGHTS]


def load_data(name: str = "ex4data1", *, folder: Path | str | None = None) -> Data:
    """Octave's `load`. "ex4data1" holds X and y, and "ex4weights" holds Theta1 and Theta2."""
    return load_named(FILES, name, folder)
