"""The mushrooms, and the heart-disease lab's table: `heart.csv`, or our stand-in for it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from c2w1_dense.lesson.data import BuiltIn
from c2w4_trees.lesson import mushrooms
from c2w4_trees.lesson.encoding import one_hot
from c2w4_trees.lesson.stand_in import invented_patients
from coursekit.arrays import Array
from coursekit.data.course_files import Data, DataFile, Origin, load_named
from coursekit.data.tables import read_columns
from coursekit.errors import BadInput

NUMBERS = ["Age", "RestingBP", "Cholesterol", "FastingBS", "MaxHR", "Oldpeak"]
CATEGORIES = ["Sex", "ChestPainType", "RestingECG", "ExerciseAngina", "ST_Slope"]
TARGET = "HeartDisease"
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


def load_data(name: str = "heart", *, folder: Path | str | None = None) -> Data:
    """ "heart" has the lab's patients, one-hot encoded, and "mushrooms" the exercise's ten.

    Each holds X, y and `names`, the names of X's columns.
    """
    if name in ("heart", HEART.name):
        return load_named([HEART], name, folder)
    if name != "mushrooms":
        raise BadInput(f"there is no data {name!r}; choose from heart, mushrooms")
    if folder is not None:
        raise BadInput("the mushrooms come with the package, so they are in no folder")
    X, y, names = mushrooms.X.copy(), mushrooms.EDIBLE.copy(), mushrooms.FEATURES.copy()
    return Data(X=X, y=y, names=names, provenance=BuiltIn(name, Origin.COURSE))


def read_patients(path: Path) -> Mapping[str, Array]:
    """The lab's columns, by name. They may come in any order, and others are ignored."""
    table = read_columns(path, numbers=[*NUMBERS, TARGET], text=CATEGORIES)
    outcomes = table.columns[TARGET].tolist()
    for line, outcome in zip(table.lines, outcomes, strict=True):
        if outcome not in (0, 1):
            raise BadInput(f"{path}, line {line}: {TARGET} must be 0 or 1, not {outcome:g}")
    for outcome in [0, 1]:
        if (found := outcomes.count(outcome)) < LEAST_OF_EACH_OUTCOME:
            raise BadInput(
                f"{path} has {found} rows in which {TARGET} is {outcome}, "
                f"and the lab needs at least {LEAST_OF_EACH_OUTCOME}"
            )
    return table.columns
