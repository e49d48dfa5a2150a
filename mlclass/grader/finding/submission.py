"""Find a submission's files, and which of them defines each graded function. Nothing is run."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from coursekit.errors import BadInput
from coursekit.tasks import Task
from mlclass.grader.finding.sources import MAX_BYTES, Cell, plain_name, read_cells

MAX_ENTRIES = 20_000
MAX_SOURCE_CHARACTERS = 2**25
NOT_THE_LEARNERS = {"__pycache__", "__MACOSX", "node_modules", "site-packages"}

DEFINITION = re.compile(
    r"""^def[ ]+(\w+)
      | ^(\w+)[ ]*=[ ]*(?: lambda\b | [\w.]+[ ]*$ | [\w.]*(?:partial|vectorize)\( )
      | ^from[ ].*[ ]as[ ]+(\w+)""",
    re.MULTILINE | re.VERBOSE,
)
IMPORT = re.compile(r"^[ \t]*(?:import|from) .*", re.MULTILINE)


class Definition(NamedTuple):
    path: Path
    name: str  # As the learner spells it.

    @property
    def is_octave(self) -> bool:
        return self.path.suffix == ".m"


class Submission:
    """A folder, or one file together with the helpers beside it."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise BadInput(f"{path} does not exist")
        self.path = Path(os.path.abspath(path))  # noqa: PTH100 (A link keeps its own name.)
        self.root = self.path if path.is_dir() else self.path.parent
        self.cells: dict[Path, list[Cell]] = {}
        self.unreadable: list[str] = []
        self._characters = 0
        if path.is_dir():
            for file in source_files(self.path):
                self._read(file)
        elif path.suffix in MAX_BYTES and path.is_file():
            self._read_with_helpers(self.path)
        else:
            raise BadInput(f"{path} is not a folder, or a .py, .ipynb or .m file")
        self._defined = {file: self._names_in(file) for file in self.cells}

    def defines(self, task: Task) -> bool:
        return bool(self._defining(task))

    def definitions(self, tasks: Sequence[Task]) -> dict[str, list[Definition]]:
        """For each of one exercise's tasks, the files that define it, the likeliest first."""
        found = {task.name: self._defining(task) for task in tasks}
        scored = [each for task in tasks if not task.is_optional for each in found[task.name]]
        # A port's folder often holds the Octave files that it was ported from.
        in_octave = all(each.is_octave for each in scored or sum(found.values(), []))  # noqa: RUF017
        in_file = Counter(each.path for each in scored if each.is_octave == in_octave)
        in_folder = Counter(path.parent for path in in_file.elements())
        imported = set().union(*map(self._imports, in_file))

        def is_namesake(each: Definition) -> bool:
            return plain_name(each.path.stem) == plain_name(each.name)

        def belongs(each: Definition) -> bool:
            """Other exercises have a `predict` and a `featureNormalize` too."""
            related = each.path in in_file or each.path.stem in imported or is_namesake(each)
            return not scored or (each.path.parent in in_folder and related)

        def likelihood(each: Definition) -> tuple[int, ...]:
            path = each.path
            return path == self.path, in_folder[path.parent], is_namesake(each), in_file[path]

        for task in tasks:
            kept = [each for each in found[task.name] if each.is_octave == in_octave]
            found[task.name] = sorted(
                filter(belongs, kept) if task.is_optional else kept, key=likelihood, reverse=True
            )
        return found

    def is_workspace(self, folder: Path, exercise: str) -> bool:
        """Whether `mlclass start` wrote this folder."""
        tests = folder / f"test_{exercise}.py"
        return tests.is_file() and b"mlclass.grader" in tests.read_bytes()

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def _defining(self, task: Task) -> list[Definition]:
        wanted = plain_name(task.name)
        return [
            Definition(file, names[wanted])
            for file, names in self._defined.items()
            if wanted in names
        ]

    def _names_in(self, file: Path) -> dict[str, str]:
        if file.suffix == ".m":
            is_submitted = self.path in (self.root, file)
            return {plain_name(file.stem): file.stem} if is_submitted else {}
        matches = [match for cell in self.cells[file] for match in DEFINITION.findall(cell.text)]
        # A `def` counts before a variable that merely has a similar name.
        names = ["".join(match) for match in sorted(matches, key=lambda match: bool(match[0]))]
        return {plain_name(name): name for name in names}

    def _imports(self, file: Path) -> set[str]:
        lines = (line for cell in self.cells.get(file, []) for line in IMPORT.findall(cell.text))
        return set(re.findall(r"\w+", " ".join(lines)))

    def _read(self, file: Path) -> None:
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
        for name in sorted(self._imports(file) & beside):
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


def is_learners(name: str) -> bool:
    return not name.startswith(".") and name not in NOT_THE_LEARNERS
