"""GitHub Classroom: SLUG-submissions/SLUG-LOGIN/."""

from collections.abc import Sequence

from mlclass.classroom.collecting.items import Item
from mlclass.classroom.collecting.student import Student


def students(folder: Item, items: Sequence[Item]) -> list[Student]:
    slug, is_named_so, _ = folder.name.rpartition("-submissions")
    found = []
    for item in items:
        if is_named_so and item.is_folder and item.name.startswith(f"{slug}-"):
            login = item.name.removeprefix(f"{slug}-")
            found.append(Student(login, f"{login}.txt", login))
            found[-1].add(item)
    return found
