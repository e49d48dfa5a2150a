"""The heart-disease lab's table: `heart.csv`, or our stand-in for it."""

import csv
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from c2w4_trees.encoding import one_hot
from c2w4_trees.stand_in import invented_patients
from coursekit.arrays import Array
from coursekit.course_files import Origin, Provenance, find, identify
from ex5_bias_variance.curves import Examples

NUMBERS = ["Age", "RestingBP", "Cholesterol", "FastingBS", "MaxHR", "Oldpeak"]
CATEGORIES = ["Sex", "ChestPainType", "RestingECG", "ExerciseAngina", "ST_Slope"]
TARGET = "HeartDisease"
COLUMNS = [*NUMBERS, *CATEGORIES, TARGET]
LEAST_OF_EACH_OUTCOME = 5  # The lab cuts the rows into three sets.
COURSE_DIGEST = "15e68fdfd5bd7f2d39d6f5d9f060fa4096ac918e809a332db47fb4f0bad31516"


def load_heart(folders: Sequence[Path]) -> tuple[Examples, list[str], Provenance]:
    """The patients, one-hot encoded, and the names of X's columns."""
    path = find("heart.csv", folders)
    table = invented_patients() if path is None else read_patients(path)
    names, X = one_hot({name: table[name] for name in NUMBERS + CATEGORIES})
    patients = Examples(X, table[TARGET].astype(int))
    if path is None:
        return patients, names, Provenance("heart.csv", Origin.STAND_IN)
    return patients, names, identify(path, patients, COURSE_DIGEST)


def read_patients(path: Path) -> dict[str, Array]:
    """The lab's columns, by name. They may come in any order, and others are ignored."""
    (_, header), *lines = _read_lines(path) or [(1, [])]
    for name in COLUMNS:
        if header.count(name) != 1:
            raise ValueError(
                f"{path} has {header.count(name) or 'no'} columns called {name}. Its first line "
                f"must name these, with commas between them: {', '.join(COLUMNS)}"
            )

    columns: dict[str, list[str | float]] = {name: [] for name in COLUMNS}
    for number, cells in lines:
        where = f"{path}, line {number}"
        if len(cells) != len(header):
            raise ValueError(f"{where}: {len(cells)} values for {len(header)} columns")
        for name, column in columns.items():
            column.append(_parse(cells[header.index(name)], name, where))

    for outcome in [0, 1]:
        if (found := columns[TARGET].count(outcome)) < LEAST_OF_EACH_OUTCOME:
            raise ValueError(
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
        raise ValueError(f"{path} cannot be read as a CSV file in UTF-8: {error}") from None
    return [(number, cells) for number, cells in lines if any(cells)]


def _parse(cell: str, name: str, where: str) -> str | float:
    if not cell:
        raise ValueError(f"{where}: {name} is missing")
    if name in CATEGORIES:
        return cell
    try:
        number = float(cell)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"{where}: {name} must be a number, not {cell!r}")
    if name == TARGET and number not in (0, 1):
        raise ValueError(f"{where}: {name} must be 0 or 1, not {cell!r}")
    return number
