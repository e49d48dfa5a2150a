"""Find the courses' own data files, which are not ours to ship, and tell them from others."""

import hashlib
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from platformdirs import user_cache_dir

from coursekit.errors import BadInput

CHECKOUT = Path(__file__).parents[2]  # If that is where this package is.

# A public copy of the first course's files, pinned to a commit.
FIRST_COURSE = (
    "https://raw.githubusercontent.com/dibgerge/ml-coursera-python-assignments/"
    "d901c1ca71766bda9d5994af4a27a44f82ae3ae5/"
)


class Origin(Enum):
    """Which data a script runs on. That decides what its results may be compared with."""

    COURSE = "course"
    STAND_IN = "stand-in"
    OTHER = "other"


class Provenance(NamedTuple):
    file_name: str
    origin: Origin
    path: Path | None = None

    def describe(self, folder_option: str = "--data-dir") -> str:
        if self.origin is Origin.STAND_IN:
            return (
                f"{self.file_name} was not found, so this run uses our stand-in for it, and the "
                "numbers are not the course's. For those, run `mlclass download`, or name the "
                f"folder that holds the file with {folder_option}."
            )
        if self.origin is Origin.OTHER:
            return (
                f"Using {self.path}. Its contents differ from the course's {self.file_name}, so "
                "results that depend on it are not compared."
            )
        return f"Using the course's {self.file_name}, from {self.path or 'the bundled images'}."


def cache_folder() -> Path:
    """Where `mlclass download` puts the files."""
    return Path(os.environ.get("MLCLASS_CACHE") or user_cache_dir("mlclass")).expanduser()


def data_folders(chosen: Path | None = None) -> list[Path]:
    """The folders to search, best first. `chosen` takes the place of MLCLASS_DATA."""
    folders = [Path("data"), cache_folder()]
    if (CHECKOUT / "run_all.py").exists():
        folders.insert(1, CHECKOUT / "data")
    named = chosen or os.environ.get("MLCLASS_DATA")
    if not named:
        return folders
    if not Path(named).expanduser().is_dir():
        raise BadInput(f"{'--data-dir' if chosen else 'MLCLASS_DATA'}: {named} is not a folder")
    return [Path(named).expanduser(), *folders]


def find(file_name: str, folders: Sequence[Path]) -> Path | None:
    return next((folder / file_name for folder in folders if (folder / file_name).is_file()), None)


class Data(SimpleNamespace):
    """A file's variables, under the course's names: `data.X`, `data.y`."""

    provenance: Provenance

    def __repr__(self) -> str:
        variables = {name: value for name, value in vars(self).items() if name != "provenance"}
        shapes = ", ".join(f"{name} {np.shape(value)}" for name, value in variables.items())
        return f"{self.provenance.describe('load_data(folder=...)')}\nIt holds {shapes}."


@dataclass(frozen=True, eq=False)
class DataFile:
    """One of the courses' files: where to get it, how to read it, and what serves without it."""

    name: str
    read: Callable[[Path], Mapping[str, Any]]  # Its variables, checked.
    stand_in: Callable[[], Mapping[str, Any]]  # The same variables, made by us.
    url: str = ""  # Without one, `stand_in` gives the course's own contents.
    checksum: str = ""  # Of its bytes: "sha256:…" or "git-blob:…".
    digest: str = ""  # The `digest_of` its variables, so that a file saved again is still known.
    other_names: Sequence[str] = ()  # What other exercises call the very same file.

    def locate(self, folders: Sequence[Path]) -> Path | None:
        """The best folder wins, whichever name the file has there."""
        paths = (folder / name for folder in folders for name in (self.name, *self.other_names))
        return next(filter(Path.is_file, paths), None)

    def load(self, folders: Sequence[Path] | None = None) -> Data:
        path = self.locate(data_folders() if folders is None else folders)
        if path is None:
            origin = Origin.STAND_IN if self.url else Origin.COURSE
            return Data(**self.stand_in(), provenance=Provenance(self.name, origin))
        variables = self.read(path)
        origin = Origin.COURSE if self._is_the_courses(path, variables) else Origin.OTHER
        return Data(**variables, provenance=Provenance(self.name, origin, path))

    def has_its_checksum(self, contents: bytes) -> bool:
        blob = b"blob %d\0%b" % (len(contents), contents)
        return self.checksum in (
            f"sha256:{hashlib.sha256(contents).hexdigest()}",
            f"git-blob:{hashlib.sha1(blob, usedforsecurity=False).hexdigest()}",
        )

    def _is_the_courses(self, path: Path, variables: Mapping[str, Any]) -> bool:
        if self.url:
            return digest_of(variables) == self.digest or self.has_its_checksum(path.read_bytes())
        return all(
            np.shape(variables[name]) == ours.shape and np.abs(variables[name] - ours).max() < 1e-10
            for name, ours in self.stand_in().items()
        )


def load_named(files: Sequence[DataFile], name: str, folder: Path | str | None) -> Data:
    """What an exercise's `load_data` does. The name may go without its suffix."""
    for file in files:
        if name in (file.name, Path(file.name).stem):
            return file.load(data_folders(None if folder is None else Path(folder)))
    raise BadInput(f"there is no data {name!r}; choose from {', '.join(f.name for f in files)}")


def digest_of(variables: Mapping[str, Any]) -> str:
    digest = hashlib.sha256()
    for values in map(np.ravel, variables.values()):
        is_text = values.dtype.kind == "U"
        digest.update("\n".join(values).encode() if is_text else values.astype("<f8").tobytes())
    return digest.hexdigest()
