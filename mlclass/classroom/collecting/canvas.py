"""Canvas: one flat zip of NAME[_LATE]_USERID_ATTACHMENTID_ORIGINAL."""

import glob
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mlclass.classroom.collecting.items import Item
from mlclass.classroom.collecting.student import Student

AFTER_THE_NAME = re.compile(
    r"(?P<late>_LATE|_late)?_(?P<user>[1-9]\d{0,19})_"
    r"(?:(?P<attachment>\d{1,20})_(?P<original>.+)|(?:text|link)\.html)"
)
ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?anon_(?P<user>[^\W_]+)_"
    r"(?:(?P<attachment>\d{1,20})_(?P<original>.+)|(?:text|link)\.html)"
)


class Upload(NamedTuple):
    item: Item
    name: str
    is_late: bool
    user: str
    attachment: str
    original: str


def students(folder: Item, items: Sequence[Item]) -> list[Student]:
    uploads = _likeliest([readings for readings in map(_readings, items) if readings])
    found: dict[str, Student] = {}
    for upload in sorted(uploads, key=lambda upload: int(upload.attachment or 0)):
        name = f"anon_{upload.user}" if upload.name == "anon" else upload.name
        student = found.setdefault(upload.user, Student(name, "", upload.user))
        if student.name != name:  # Such as a year in everyone's file: it is no user's id.
            return []
        student.add(upload.item, upload.original)
        student.is_late |= upload.is_late
        # Canvas takes the first two fields that are all digits for the user and the attachment.
        label = re.sub(r"(?<![^_])(?=\d+(?![^_]))", "n", upload.name)
        fields = [label, upload.user, upload.attachment, "feedback.txt"]
        student.feedback = "_".join(filter(None, fields))
        student.earlier_feedback = f"{glob.escape(label)}_{upload.user}_*feedback.txt"
    return list(found.values())


def _readings(item: Item) -> list[Upload]:
    """There may be several: a group's name may end in a number, and a file's begin with one."""

    def upload(name: str, match: re.Match[str]) -> Upload:
        rest = (match[field] or "" for field in ("user", "attachment", "original"))
        return Upload(item, name, bool(match["late"]), *rest)

    if match := ANONYMOUS.fullmatch(item.name):
        return [upload("anon", match)]
    matches = (AFTER_THE_NAME.fullmatch(item.name, start) for start in range(1, len(item.name)))
    readings = [upload(item.name[: match.start()], match) for match in matches if match]
    return [each for each in readings if each.is_late] or readings


def _likeliest(files: list[list[Upload]]) -> list[Upload]:
    """An attachment's id is its own, and ids are about as long as those of the other files."""
    uses = Counter((each.user, each.attachment) for readings in files for each in readings)
    clear = [readings[0] for readings in files if len(readings) == 1 and readings[0].attachment]
    lengths = {(len(each.user), len(each.attachment)) for each in clear}

    def doubt(upload: Upload) -> tuple[int, ...]:
        user, attachment = len(upload.user), len(upload.attachment)
        oddness = min((abs(user - u) + abs(attachment - a) for u, a in lengths), default=0)
        is_shared = uses[upload.user, upload.attachment] > 1
        return is_shared, oddness if attachment else 0, -min(user, attachment or 3, 3)

    return [min(readings, key=doubt) for readings in files]
