"""Moodle: a folder NAME_ID_assignsubmission_PLUGIN, or files whose names begin like that."""

import re
from collections.abc import Sequence

from mlclass.classroom.collecting.items import Item
from mlclass.classroom.collecting.student import Student

NAME = re.compile(r"(?P<folder>(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+)_?(?P<file>.*)")


def students(folder: Item, items: Sequence[Item]) -> list[Student]:
    found: dict[str, Student] = {}
    for item in items:
        if match := NAME.fullmatch(item.name):
            # Before Moodle 4.1 the folder's name ends in "_", and has to go back like that.
            home = item.name if item.is_folder and not match["file"] else match["folder"]
            first = Student(match["name"], f"{home}/feedback.txt", match["id"])
            found.setdefault(match["id"], first).add(item, match["file"])
    return list(found.values())
