"""The exercise's two data files, or our stand-ins for them."""

from pathlib import Path

from coursekit.arrays import Array, require_binary
from coursekit.data.course_files import FIRST_COURSE, Data, DataFile, load_named
from ex1_linear.lesson.data import read_examples
from ex2_logistic.lesson import stand_ins


def read_labelled(path: Path) -> dict[str, Array]:
    variables = read_examples(path, features=2)
    require_binary(variables["y"], f"{path}: the last column")
    return variables


ADMISSIONS = DataFile(
    "ex2data1.txt",
    read_labelled,
    stand_ins.admissions,
    url=FIRST_COURSE + "Exercise2/Data/ex2data1.txt",
    checksum="sha256:ed7298995232c17a7f1bc50c9807cb7216337563e4a7c00bfcaa8f5d6bd32f02",
    digest="c50d48eca62b28aa66ed410a92b0e0560714a8216238beb3eebcb147a210a922",
)
MICROCHIPS = DataFile(
    "ex2data2.txt",
    read_labelled,
    stand_ins.microchips,
    url=FIRST_COURSE + "Exercise2/Data/ex2data2.txt",
    checksum="sha256:5d1fb3eca1b6328375375f5da8980f3458f1c727da4c1ca6e9163fc23b6ddcbc",
    digest="e8886990ac09890c08a9e0e4aaeda2a0f4188979ff9ed50131a911812a3b6710",
)
FILES = [ADMISSIONS, MICROCHIPS]


def load_data(name: str = "ex2data1", *, folder: Path | str | None = None) -> Data:
    """X, without ones, and y. "ex2data1" has the exams, and "ex2data2" has the microchips."""
    return load_named(FILES, name, folder)
