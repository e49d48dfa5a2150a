"""Copy one student's code to a folder of its own, with their zips opened and within limits."""

import errno
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory, gettempdir

from coursekit.errors import BadInput
from mlclass.classroom.collecting.items import READ_ERRORS, Item, OnDisk, open_zip, reason
from mlclass.classroom.collecting.names import restored
from mlclass.classroom.collecting.student import Student
from mlclass.grader.finding.sources import MAX_BYTES
from mlclass.grader.finding.submission import MAX_ENTRIES

MAX_UNPACKED = 2**28  # Of code and zips. Other files are never unpacked.
MAX_ZIPS_IN_ZIPS = 3
MAX_DEPTH = 30
OTHER_ARCHIVES = {".7z", ".rar", ".tar", ".tgz"}


class NoRoom(BadInput):
    """The disk is full. That is no student's fault, and must not take the place of a mark."""


def require_room(error: Exception) -> None:
    if isinstance(error, NoRoom):
        raise error
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        raise NoRoom(
            f"cannot copy the submissions to {gettempdir()}: {reason(error)}. "
            "The spreadsheet is left as it was."
        )


class PrivateCopy:
    def __init__(self, student: Student, temporary: Path) -> None:
        self.folder = temporary / "submission"
        self.has_code = False
        self.unreadable: list[str] = []  # A sentence for each file that may hold code.
        self.others: list[str] = []  # The names of files that are not code.
        self._temporary, self._entries, self._bytes = temporary, 0, 0
        self._own = [item.path for _, item in student.files if isinstance(item, OnDisk)]
        self.folder.mkdir()
        self._add_all(student.files, PurePath(), zips=0)

    def _add_all(self, files: Sequence[tuple[str, Item]], folder: PurePath, zips: int) -> None:
        self._entries += len(files)
        if self._entries > MAX_ENTRIES:
            raise BadInput(f"it holds over {MAX_ENTRIES:,} files")
        if len(folder.parts) > MAX_DEPTH:
            raise BadInput(f"its folders are nested over {MAX_DEPTH} deep")
        for path, item in restored(files):
            try:
                self._add(item, folder / path, zips)
            except BadInput:
                raise
            except READ_ERRORS as error:
                require_room(error)
                self.unreadable.append(f"{path.name or item.name} cannot be read: {reason(error)}.")

    def _add(self, item: Item, path: PurePath, zips: int) -> None:
        if item.is_folder:
            self._add_folder(item, path, zips)
        elif OTHER_ARCHIVES.intersection(path.suffixes[-2:]):
            self.unreadable.append(f"{path.name} is an archive of another kind than zip.")
        elif path.suffix != ".zip" and path.suffix not in MAX_BYTES:
            self.others.append(path.name + " (a link)" * item.is_link)
        elif item.is_link and not self._is_own(item):
            self.unreadable.append(f"{path.name} is a link, and is not followed.")
        elif path.suffix == ".zip":
            self._add_zip(item, path, zips + 1)
        elif item.size > MAX_BYTES[path.suffix]:
            self.unreadable.append(f"{path.name} is larger than {MAX_BYTES[path.suffix] >> 20} MB.")
        else:
            self._copy(item, self.folder / path)
            self.has_code = True

    def _add_folder(self, item: Item, path: PurePath, zips: int) -> None:
        children = [(child.name, child) for child in item.children()]
        if not path.parts or "pyvenv.cfg" not in dict(children):
            self._add_all(children, path, zips)

    def _add_zip(self, item: Item, path: PurePath, zips: int) -> None:
        if zips > MAX_ZIPS_IN_ZIPS:
            raise BadInput(f"its zips are nested over {MAX_ZIPS_IN_ZIPS} deep")
        file = self._temporary / f"{zips}.zip"
        self._copy(item, file)
        try:
            root = open_zip(file, path.name)
        except BadInput as error:
            self.unreadable.append(f"{error}.")
            return
        with root.archive:  # Its folder keeps the ".zip", so as not to mix with one beside it.
            self._add_folder(root, path, zips)

    def _copy(self, item: Item, target: Path) -> None:
        self._bytes += item.size  # zipfile unpacks no more than an entry declares.
        if self._bytes > MAX_UNPACKED:
            raise BadInput(f"its code and zips come to over {MAX_UNPACKED >> 20} MB")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with item.open() as source, target.open("wb") as copy:
                shutil.copyfileobj(source, copy)
        except READ_ERRORS:
            target.unlink(missing_ok=True)
            raise

    def _is_own(self, link: Item) -> bool:
        return isinstance(link, OnDisk) and any(map(link.path.resolve().is_relative_to, self._own))


@contextmanager
def private_copy(student: Student) -> Iterator[PrivateCopy]:
    with TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True) as temporary:
        yield PrivateCopy(student, Path(temporary))
