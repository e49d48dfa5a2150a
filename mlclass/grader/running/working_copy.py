"""A temporary copy of a submission's source files, in which its code may do as it likes."""

import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from mlclass.grader.finding.definitions import Definition
from mlclass.grader.finding.submission import Submission
from mlclass.grader.running import octave_files
from mlclass.grader.running.place import Place


class WorkingCopy:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self._temporary = TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True)
        self.root = Path(self._temporary.name).resolve()
        self._chosen: dict[Path, Path] = {}  # For an Octave function's file, the one to put there.

    def remove(self) -> None:
        self._temporary.cleanup()

    def place_of(self, path: Path) -> Path:
        """Where the copy has this file or folder of the submission's."""
        return self.root / self._submission.name_of(path)

    def prefer(self, definitions: Sequence[Definition]) -> bool:
        """Octave finds a function by its file's name, which a second copy of it does not have.

        Return whether the files have to be written again.
        """
        chosen = {d.path.with_stem(d.name): d.path for d in definitions if d.is_octave}
        self._chosen |= chosen
        return any(path != original for path, original in chosen.items())

    def write_python(self) -> None:
        for path, cells in self._submission.cells.items():
            if path.suffix == ".py":
                write(self.place_of(path), cells[0].text)
            elif path.suffix == ".ipynb":
                self.place_of(path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, self.place_of(path))

    def write_octave(self) -> None:
        for path, original in self._octave_originals().items():
            write(self.place_of(path), octave_files.runnable(self.text_of(original)))
        for name, text in octave_files.supplied():
            write(self.root / ".supplied" / name, text)

    def text_of(self, script: Path) -> str:
        return self._submission.cells[script][0].text

    def locate_in_octave(self, file_name: str, line: int) -> Place | None:
        for path, original in self._octave_originals().items():
            if Path(as_the_child_spells(self.place_of(path))) == Path(file_name):
                code = "".join(self.text_of(original).split("\n")[line - 1 : line])
                return Place(self._submission.name_of(original), None, line, code)
        return None

    def _octave_originals(self) -> Mapping[Path, Path]:
        """Each file that Octave gets, and the submission's file that it is made from."""
        definitions = (each for each in self._submission.definitions if each.is_octave)
        renamed = {each.path.with_stem(each.name): each.path for each in definitions}
        plain = {path: path for path in self._submission.cells if path.suffix == ".m"}
        return renamed | plain | self._chosen


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def as_the_child_spells(path: str | Path) -> str:
    """It reads the names of files as UTF-8, whatever our own locale is."""
    return os.fsencode(path).decode(errors="surrogateescape")
