"""Give files back the names that a browser or an LMS took from them."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from mlclass.classroom.collecting.items import Item
from mlclass.classroom.collecting.student import CODE_OR_ZIP

SUPERSEDED = "backup"  # The grader passes over a folder of this name, and says if it disagrees.
COPY_MARKS = re.compile(r"(?i)(?<=.)(?: ?\(\d{1,3}\)|(?<!ex)(?<!exercise)-\d{1,3})+$")
ADDED_SUFFIX = re.compile(r"(?i)(?<=\.)(py|m|ipynb)\.(?:txt|json)$")


def restored(files: Sequence[tuple[str, Item]]) -> list[tuple[PurePath, Item]]:
    """Code is called by its file's name. The latest version gets it, and others are set aside."""
    versions: dict[str, list[tuple[list[int], int, str, Item]]] = {}
    for position, (name, item) in enumerate(files):
        plain, numbers = (name, []) if item.is_folder else _without_marks(name)
        versions.setdefault(plain, []).append((numbers, position, name, item))

    paths = []
    for plain, found in versions.items():
        *earlier, latest = sorted(found, key=lambda version: version[:2])
        paths.append((PurePath(plain), latest[-1]))
        for number, (*_, item) in enumerate(earlier, start=1):
            folder = "" if item.is_folder else f"{SUPERSEDED} {number}"
            paths.append((PurePath(folder, plain), item))
    return paths


def _without_marks(name: str) -> tuple[str, list[int]]:
    path = PurePath(ADDED_SUFFIX.sub(r"\1", name))
    suffix = path.suffix.lower()
    if suffix not in CODE_OR_ZIP:
        return name, []
    stem = path.stem if suffix == ".ipynb" else COPY_MARKS.sub("", path.stem)
    return stem + suffix, [int(number) for number in re.findall(r"\d+", path.stem[len(stem) :])]
