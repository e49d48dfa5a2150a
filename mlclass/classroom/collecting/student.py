"""One student, and what they handed in."""

from dataclasses import dataclass, field
from pathlib import PurePath

from mlclass.classroom.collecting.items import Item
from mlclass.grader.finding.sources import MAX_BYTES

CODE_OR_ZIP = {*MAX_BYTES, ".zip"}


@dataclass
class Student:
    name: str
    feedback: str  # The file's path in the folder of feedback.
    lms_id: str = ""
    is_late: bool = False
    # By the names that the student gave them, the oldest first. A folder with no name is the root.
    files: list[tuple[str, Item]] = field(default_factory=list)
    arrived_as: list[str] = field(default_factory=list)  # The names in the download.
    earlier_feedback: str = ""  # A pattern, where each attempt's feedback has another name.
    doubts: list[str] = field(default_factory=list)

    def add(self, item: Item, name: str = "") -> None:
        self.files.append((name or ("" if item.is_folder else item.name), item))
        self.arrived_as.append(item.name)


def may_hold_code(item: Item) -> bool:
    return item.is_folder or PurePath(item.name).suffix.lower() in CODE_OR_ZIP
