"""Where in a learner's files something happened."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

MAX_CODE = 300  # Characters of a line that are shown.


class Place(NamedTuple):
    file: str  # Empty in a running notebook.
    cell: int | None
    line: int
    code: str

    def __str__(self) -> str:
        cell = "" if self.cell is None else f"cell {self.cell}"
        return ", ".join(filter(None, [self.file, cell, f"line {self.line}"]))

    def shown(self) -> str:
        return f"{self}:\n    {self.code.strip()[:MAX_CODE]}"


# From a traceback's file name and line to the place, or to None if that code is not the learner's.
Locate: TypeAlias = Callable[[str, int], Place | None]
