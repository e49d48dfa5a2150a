"""Files and folders that are read in the same way, whether they lie on disk or in a zip."""

import os
import re
import stat
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from coursekit.errors import BadInput
from mlclass.grader.finding.submission import is_learners

MAX_ZIP_ENTRIES = 200_000
LEFT_BY_WINDOWS = {"Thumbs.db", "desktop.ini"}
NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
# What the disk raises, and zipfile for a file that is damaged, encrypted or of an unknown kind.
READ_ERRORS = (OSError, BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


@dataclass(frozen=True)
class OnDisk:
    path: Path

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def is_link(self) -> bool:
        return self.path.is_symlink()

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.path.lstat().st_mode)

    @property
    def size(self) -> int:
        return self.path.stat().st_size

    def children(self) -> "list[Item]":
        return [OnDisk(path) for path in sorted(self.path.iterdir()) if _counts(path.name)]

    def open(self) -> IO[bytes]:
        if not self.path.is_file():  # A pipe would never end.
            raise OSError("it is not a regular file")
        return self.path.open("rb")


@dataclass
class InZip:
    archive: ZipFile
    name: str
    entry: ZipInfo | None = None  # None for a folder.
    inside: "dict[str, InZip]" = field(default_factory=dict)

    @property
    def is_link(self) -> bool:
        return self.entry is not None and stat.S_ISLNK(self.entry.external_attr >> 16)

    @property
    def is_folder(self) -> bool:
        return self.entry is None or bool(self.inside)

    @property
    def size(self) -> int:
        return self.entry.file_size if self.entry else 0

    def children(self) -> "list[Item]":
        return [self.inside[name] for name in sorted(self.inside) if _counts(name)]

    def open(self) -> IO[bytes]:
        assert self.entry
        if self.entry.flag_bits & 1:
            raise BadZipFile("it needs a password")
        # zipfile would unpack the other kinds in memory, however large they turn out.
        if self.entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("it is compressed by another method than Deflate")
        return self.archive.open(self.entry)


Item: TypeAlias = OnDisk | InZip


def open_zip(path: Path, name: str) -> InZip:
    """Its root folder. The caller closes its `archive`."""
    try:
        if _count_entries(path) > MAX_ZIP_ENTRIES:
            raise BadZipFile(f"it holds over {MAX_ZIP_ENTRIES:,} files")
        try:
            archive = ZipFile(path, metadata_encoding="utf-8")  # Most write it without saying so.
        except UnicodeError:
            archive = ZipFile(path)
    except READ_ERRORS as error:
        raise BadInput(f"{name} cannot be opened: {reason(error)}") from None

    root = InZip(archive, name)
    for entry in archive.infolist():
        item, names = root, re.split(r"[/\\]", entry.filename)
        for each in (file_name(each) for each in names if each not in ("", ".", "..")):
            item = item.inside.setdefault(each, InZip(archive, each))
        if names[-1] and item is not root:
            item.entry = entry
    return root


def file_name(text: str) -> str:
    """A name that any system takes for one file, in any locale."""
    return os.fsdecode(NOT_IN_A_NAME.sub("_", text).encode(errors="surrogateescape"))


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or "it is cut off"


def _count_entries(path: Path) -> int:
    """By their signatures, since zipfile would first load the whole list."""
    with path.open("rb") as file:
        return sum(chunk.count(b"PK\1\2") for chunk in iter(lambda: file.read(2**20), b""))


def _counts(name: str) -> bool:
    return is_learners(name) and name not in LEFT_BY_WINDOWS
