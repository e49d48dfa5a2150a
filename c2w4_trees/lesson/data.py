"""The heart-disease lab's table: `heart.csv`, or our stand-in for it."""

import csv
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import numpy as np

from c2w4_trees.lesson.encoding import one_hot
from c2w4_trees.lesson.stand_in import invented_patients
from coursekit.arrays import Array
from coursekit.data.course_files import DataFile, Provenance
from coursekit.errors import BadInput
from coursekit.examples import Examples

NUMBERS = ["Age", "RestingBP", "Cholesterol", "FastingBS", "MaxHR", "Oldpeak"]
CATEGORIES = ["Sex", "ChestPainType", "RestingECG", "ExerciseAngina", "ST_Slope"]
TARGET = "HeartDisease"
COLUMNS = [*NUMBERS, *CATEGORIES, TARGET]
LEAST_OF_EACH_OUTCOME = 5  # The lab cuts the rows into three sets.
COPY = (
    "https://raw.githubusercontent.com/greyhatguy007/Machine-Learning-Specialization-Coursera/"
    "1a6b6fc2851e6ab2d44f86b84db316a82a70e494/"
)


def _encoded(table: Mapping[str, Array]) -> dict[str, Any]:
    names, X = one_hot({name: table[name] for name in NUMBERS + CATEGORIES})
    return {"X": X, "y": table[TARGET].astype(int), "names": names}


HEART = DataFile(
    "heart.csv",
    lambda path: _encoded(read_patients(path)),
    lambda: _encoded(invented_patients()),
    url=COPY + quote("C2 - Advanced Learning Algorithms/week4/optional labs/heart.csv"),
    checksum="sha256:948420b084d8a3a0ca42b8419fce9aee175879e43f8aedf712377899a67aa49b",
    digest="6f32bd5c8faac79537217e018995c30ac55a516f6cf1d36b895534125027d13e",
)


def load_heart(folders: Sequence[Path]) -> tuple[Examples, list[str], Provenance]:
    """The patients, one-hot encoded, and the names of X's columns."""
    data = HEART.load(folders)
    return Examples(data.X, data.y), data.names, data.provenance


def read_patients(path: Path) -> dict[str, Array]:
    """The lab's columns, by name. They may come in any order, and others are ignored."""
    (_, header), *lines = _read_lines(path) or [(1, [])]
    for name in COLUMNS:
        if header.count(name) != 1:
            raise BadInput(
                f"{path} has {header.count(name) or 'no'} columns called {name}. Its first line "
                f"must name these, with commas between them: {', '.join(COLUMNS)}"
            )

    columns: dict[str, list[str | float]] = {name: [] for name in COLUMNS}
    for number, cells in lines:
        where = f"{path}, line {number}"
        if len(cells) != len(header):
            raise BadInput(f"{where}: {len(cells)} values for {len(header)} columns")
        for name, column in columns.items():
            column.append(_parse(cells[header.index(name)], name, where))

    for outcome in [0, 1]:
        if (found := columns[TARGET].count(outcome)) < LEAST_OF_EACH_OUTCOME:
            raise BadInput(
                f"{path} has {found} rows in which {TARGET} is {outcome}, "
                f"and the lab needs at least {LEAST_OF_EACH_OUTCOME}"
            )
    return {name: np.array(column) for name, column in columns.items()}


def _read_lines(path: Path) -> list[tuple[int, list[str]]]:
    """The number and the cells of each line that is not blank."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            reader = csv.reader(file, skipinitialspace=True)
            lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except (OSError, UnicodeDecodeError, csv.Error) as error:
        raise BadInput(f"{path} cannot be read as a CSV file in UTF-8: {error}") from None
    return [(number, cells) for number, cells in lines if any(cells)]


def _parse(cell: str, name: str, where: str) -> str | float:
    if not cell:
        raise BadInput(f"{where}: {name} is missing")
    if name in CATEGORIES:
        return cell
    try:
        number = float(cell)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise BadInput(f"{where}: {name} must be a number, not {cell!r}")
    if name == TARGET and number not in (0, 1):
        raise BadInput(f"{where}: {name} must be 0 or 1, not {cell!r}")
    return number
