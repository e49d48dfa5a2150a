"""The one way in which files are written.

We replace only what we wrote for the same job, and never through a link. A file is written beside
its place and then moved there, so it is either whole or as it was.
"""

import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeAlias

from coursekit.errors import BadInput

IsOurs: TypeAlias = Callable[[bytes], bool]  # Did this job write these contents?

LARGEST = 200_000_000  # Bytes. A larger file is not ours, and is not read to find that out.


def prepare_folder(folder: Path, option: str = "--out") -> None:
    """Make the folder, and find out before the work whether it can be written to."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if folder.is_file() else error.strerror
        raise BadInput(f"cannot write to {folder}: {reason}. Choose another {option}.") from None


def claim(path: Path, is_ours: IsOurs, option: str = "--out") -> None:
    """Find out before the work whether `replace` will succeed. `option` chose the path."""
    if obstacle := _obstacle(path, is_ours):
        raise BadInput(f"{path} {obstacle}. Move it away, or choose another {option}.")
    prepare_folder(path.parent, option)


def replace(path: Path, contents: str | bytes, is_ours: IsOurs, option: str = "--out") -> None:
    """Write a file that is absent, or is ours. Text is written as UTF-8, with its own line ends."""
    claim(path, is_ours, option)
    with _draft(path, contents) as draft:
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def create(path: Path, contents: str | bytes) -> bool:
    """Write a file unless there is one with something in it. Return whether it was written."""
    if _obstacle(path, nothing):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    with _draft(path, contents) as draft:
        if _obstacle(path, nothing):  # It has appeared in the meantime.
            return False
        draft.replace(path)
    return True


def free_path(path: Path, is_ours: IsOurs) -> Path:
    """The first of name.txt, name-2.txt, name-3.txt and so on that `replace` may write."""
    paths = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(each for each in paths if not _obstacle(each, is_ours))


def nothing(contents: bytes) -> bool:
    """As `is_ours`, where no file may be replaced."""
    return False


@dataclass(frozen=True)
class Seal:
    """A last line with a checksum, by which a job knows its own text as long as nobody edits it."""

    line: str  # It names the job, and has {} in the place of the checksum.

    def on(self, text: str) -> str:
        text = text.replace("\r\n", "\n").removesuffix("\n") + "\n"
        return f"{text}{self.line.format(hashlib.sha256(text.encode()).hexdigest()[:12])}\n"

    def is_intact(self, contents: bytes) -> bool:
        text = contents.decode(errors="replace").replace("\r\n", "\n")  # Git may change them.
        return self.on(text.removesuffix("\n").rpartition("\n")[0] + "\n") == text


def json_object(contents: bytes) -> dict[str, Any]:
    """Empty, if the contents are anything else."""
    try:
        value = json.loads(contents)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def is_gradescope_results(contents: bytes) -> bool:
    """Gradescope's format has no place for a signature, so ours are known by their keys."""
    match json_object(contents):
        case {"score": _, "tests": list(tests)}:
            keys = {"number", "name", "score", "max_score", "status", "output", "output_format"}
            return all(isinstance(test, dict) and keys <= test.keys() for test in tests)
        case {"score": 0, "output": str(), **others}:
            return others.keys() <= {"output_format"}
    return False


def _obstacle(path: Path, is_ours: IsOurs) -> str | None:
    if path.is_symlink():
        return "is a link, and is not ours to overwrite"
    if not path.exists():
        return None
    if not path.is_file():
        return "is not a file"
    if not os.access(path, os.R_OK | os.W_OK):
        return "is protected from writing"
    size = path.stat().st_size
    if size and (size > LARGEST or not is_ours(path.read_bytes())):
        return "is not ours to overwrite: this command did not write it, or it has been edited"
    return None


@contextmanager
def _draft(path: Path, contents: str | bytes) -> Iterator[Path]:
    draft = path.with_name(f".mlclass-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)
            file.flush()
            os.fsync(file.fileno())  # Some file systems tell of a full disk only now.
        yield draft
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}. It is left as it was.") from None
    finally:
        draft.unlink(missing_ok=True)
