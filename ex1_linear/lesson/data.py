"""The exercise's two data files, or our stand-ins for them."""

from functools import partial
from pathlib import Path

from coursekit.arrays import Array
from coursekit.data.course_files import FIRST_COURSE, Data, DataFile, load_named
from coursekit.data.tables import read_numbers
from coursekit.errors import BadInput
from ex1_linear.lesson import stand_ins


def read_examples(path: Path, features: int) -> dict[str, Array]:
    """A line for each example: its features, and then its y."""
    table = read_numbers(path, features + 1)
    if len(table) < 2:
        raise BadInput(f"{path} has one example, and the exercise needs at least two")
    return {"X": table[:, :-1].copy(), "y": table[:, -1].copy()}


FOOD_TRUCKS = DataFile(
    "ex1data1.txt",
    partial(read_examples, features=1),
    stand_ins.food_trucks,
    url=FIRST_COURSE + "Exercise1/Data/ex1data1.txt",
    checksum="sha256:e69559fac1a2f68f704222629e603299bfa8aabfd88e81225e52e125484764a0",
    digest="22baa00b638e5355327bfcab3c121770596d875830b84078a426d1e236fe1be0",
)
HOUSES = DataFile(
    "ex1data2.txt",
    partial(read_examples, features=2),
    stand_ins.houses,
    url=FIRST_COURSE + "Exercise1/Data/ex1data2.txt",
    checksum="sha256:c19f8051a03d4b73be5bb9a60ace1c2f24adba2947cc0028e0f184d5680d4d21",
    digest="2b33159abe80f61419da71e9d15ecfa2a7eed445ad3b23449bd4e8c2c6e21710",
)
FILES = [FOOD_TRUCKS, HOUSES]


def load_data(name: str = "ex1data1", *, folder: Path | str | None = None) -> Data:
    """X, without ones, and y. "ex1data1" has population and profit; "ex1data2" has the houses."""
    return load_named(FILES, name, folder)
