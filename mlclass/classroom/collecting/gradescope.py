"""Gradescope's export: folders submission_ID, and a YAML file that says whose they are."""

from collections.abc import Iterator, Sequence
from typing import Any

from coursekit.errors import BadInput
from mlclass.classroom.collecting.items import READ_ERRORS, Item, file_name
from mlclass.classroom.collecting.student import Student

METADATA = "submission_metadata.yml"


def students(folder: Item, items: Sequence[Item]) -> list[Student]:
    """Each member of a group gets a row. Of several submissions, the latest counts."""
    by_name = {item.name: item for item in items}
    if METADATA not in by_name:
        return []
    found: dict[str, Student] = {}
    for _, submission, name, lms_id in sorted(_submitters(by_name[METADATA])):
        feedback = file_name(f"{name}_{lms_id}.txt" if lms_id else f"{name}.txt")
        student = found.setdefault(lms_id or name, Student(name, feedback, lms_id))
        student.files.clear()
        if submission in by_name:
            student.add(by_name[submission])
    return list(found.values())


def _submitters(metadata: Item) -> Iterator[tuple[str, str, str, str]]:
    """The time, the folder, the name and the id."""
    import yaml

    # A base loader makes only text, lists and mappings: "007" stays, and Ruby's tags do nothing.
    loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        with metadata.open() as file:
            submissions = yaml.load(file, loader)
        for folder, facts in submissions.items():
            for person in facts[":submitters"]:
                known = {key: text for key, text in person.items() if text not in ("~", "null")}
                lms_id = known.get(":sid") or known.get(":email", "")
                yield facts.get(":created_at", ""), folder, known.get(":name") or folder, lms_id
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, *READ_ERRORS):
        raise BadInput(f"{METADATA} is damaged. Export the submissions again") from None
