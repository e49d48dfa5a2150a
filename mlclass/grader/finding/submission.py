"""A submission's source files, and the functions that they define. Nothing is run."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from coursekit import BadInput
from mlclass.grader.finding.definitions import Definition, in_octave, in_python
from mlclass.grader.finding.names import plain_name
from mlclass.grader.finding.sources import MAX_BYTES, Cell, read_cells
from mlclass.grader.finding.statements import statements_of

MAX_ENTRIES = 20_000
MAX_SOURCE_CHARACTERS = 2**25
NOT_THE_LEARNERS = {"__pycache__", "__MACOSX", "node_modules", "site-packages"}

IMPORT = re.compile(r"^[ \t]*(?:import|from) [^#\n]*", re.MULTILINE)


class Submission:
    """A folder, or one file together with the helpers beside it."""

    def __init__(self, path: Path, *, alone: bool = False) -> None:
        """`alone` reads nothing beside or outside the path, for others' work may lie there."""
        if not path.exists():
            raise BadInput(f"{path} does not exist")
        self.path = Path(os.path.abspath(path))  # noqa: PTH100 (A link keeps its own name.)
        self.root = self.path if path.is_dir() else self.path.parent
        self.cells: dict[Path, list[Cell]] = {}
        self.unreadable: list[str] = []
        self._characters, self._alone = 0, alone
        if path.is_dir():
            for file in source_files(self.path):
                self._read(file)
        elif path.suffix not in MAX_BYTES or not path.is_file():
            raise BadInput(f"{path} is not a folder, or a .py, .ipynb or .m file")
        elif alone:
            self._read(self.path)
        else:
            self._read_with_helpers(self.path)

    @cached_property
    def definitions(self) -> list[Definition]:
        found: list[Definition] = []
        for file, cells in self.cells.items():
            if file.suffix != ".m":
                found += in_python(file, statements_of(file, cells))
            elif self.path in (self.root, file):
                found += in_octave(file, cells[0].text)
        return found

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def imports_of(self, file: Path) -> set[str]:
        """Every word in its import statements."""
        code = (cell.text for cell in self.cells.get(file, []) if cell.is_code)
        return set(re.findall(r"\w+", " ".join(IMPORT.findall("\n".join(code)))))

    def in_text_cells(self, function: str) -> Iterator[str]:
        """A sentence for each cell that would define the function, if it were run."""
        for file, cells in self.cells.items():
            for cell in (each for each in cells if not each.is_code):
                names = re.findall(r"(?m)^\s*def +(\w+)", cell.text)
                if plain_name(function) in map(plain_name, names):
                    kind = "not run as Python" if cell.text.lstrip()[:2] == "%%" else "a text cell"
                    yield (
                        f"In {self.name_of(file)}, {function} is in cell {cell.number}, {kind}. "
                        "Make that a plain code cell."
                    )

    def _read(self, file: Path) -> None:
        is_outside = not file.resolve().is_relative_to(self.root.resolve())
        if self._alone and (is_outside or (file == self.path and file.is_symlink())):
            self.unreadable.append(f"{file.name} is a link to a file outside the submission.")
            return
        try:
            self.cells[file] = read_cells(file)
        except BadInput as error:
            self.unreadable.append(f"{error}.")
        except OSError as error:
            self.unreadable.append(f"{file.name} cannot be read: {error.strerror}.")
        self._characters += sum(len(cell.text) for cell in self.cells.get(file, []))
        if self._characters > MAX_SOURCE_CHARACTERS:
            raise BadInput(f"{self.path} holds over {MAX_SOURCE_CHARACTERS >> 20} MB of code")

    def _read_with_helpers(self, file: Path) -> None:
        self._read(file)
        helpers = sorted(self.root.glob("*.m")) if file == self.path and file.suffix == ".m" else []
        beside = {path.stem for path in self.root.iterdir()}
        for name in sorted(self.imports_of(file) & beside):
            helpers += [self.root / f"{name}.py", *source_files(self.root / name)]
        for helper in helpers:
            if helper not in self.cells and helper.is_file() and helper.suffix != ".ipynb":
                self._read_with_helpers(helper)


def source_files(folder: Path) -> Iterator[Path]:
    entries = 0
    for here, folders, files in os.walk(folder):
        entries += len(folders) + len(files)
        if entries > MAX_ENTRIES:
            raise BadInput(f"{folder} holds over {MAX_ENTRIES} files. Name a smaller folder")
        if "pyvenv.cfg" in files and Path(here) != folder:
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if is_learners(name))
        for name in sorted(filter(is_learners, files)):
            path = Path(here, name)
            if path.suffix in MAX_BYTES and path.is_file():
                yield path


def is_workspace(folder: Path, exercise: str) -> bool:
    """Whether `mlclass start` wrote this folder."""
    tests = folder / f"test_{exercise}.py"
    return tests.is_file() and b"mlclass.grader" in tests.read_bytes()


def is_learners(name: str) -> bool:
    return not name.startswith(".") and name not in NOT_THE_LEARNERS
