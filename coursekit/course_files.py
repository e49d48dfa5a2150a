"""Find the courses' own data files, which are not ours to ship, and tell them from others."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array

CHECKOUT = Path(__file__).parents[1]  # If that is where this package is.


class Origin(Enum):
    """Which data a script runs on. That decides what its results may be compared with."""

    COURSE = "course"
    STAND_IN = "stand-in"
    OTHER = "other"


class Provenance(NamedTuple):
    file_name: str
    origin: Origin
    path: Path | None = None

    def describe(self) -> str:
        if self.origin is Origin.STAND_IN:
            return (
                f"{self.file_name} was not found, so this run uses our stand-in for it, and the "
                "numbers are not the course's. For those, run `mlclass download`, or name the "
                "folder that holds the file with --data-dir."
            )
        if self.origin is Origin.OTHER:
            return (
                f"Using {self.path}. Its contents differ from the course's {self.file_name}, so "
                "results that depend on it are not compared."
            )
        return f"Using the course's {self.file_name}, from {self.path or 'the bundled images'}."


def cache_folder() -> Path:
    """Where `mlclass download` puts the files."""
    import pooch

    return Path(os.environ.get("MLCLASS_CACHE") or pooch.os_cache("mlclass"))


def data_folders(chosen: Path | None = None) -> list[Path]:
    """The folders to search, best first. `chosen` takes the place of MLCLASS_DATA."""
    folders = [Path("data"), cache_folder()]
    if (CHECKOUT / "run_all.py").exists():
        folders.insert(1, CHECKOUT / "data")
    named = chosen or os.environ.get("MLCLASS_DATA")
    if not named:
        return folders
    if not Path(named).expanduser().is_dir():
        raise ValueError(f"{'--data-dir' if chosen else 'MLCLASS_DATA'}: {named} is not a folder")
    return [Path(named).expanduser(), *folders]


def find(file_name: str, folders: Sequence[Path]) -> Path | None:
    return next((folder / file_name for folder in folders if (folder / file_name).is_file()), None)


def identify(path: Path, contents: Iterable[Array], course_digest: str) -> Provenance:
    """Go by the numbers and not by the bytes, so that a file saved again is still known."""
    numbers = np.concatenate([np.ravel(array) for array in contents]).astype("<f8")
    same = hashlib.sha256(numbers.tobytes()).hexdigest() == course_digest
    return Provenance(path.name, Origin.COURSE if same else Origin.OTHER, path)
