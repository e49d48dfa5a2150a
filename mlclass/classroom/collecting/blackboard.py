"""Blackboard: ASSIGNMENT_USERNAME_attempt_TIME_ORIGINAL, and a receipt for each attempt."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import takewhile

from mlclass.classroom.collecting.items import READ_ERRORS, Item
from mlclass.classroom.collecting.student import Student, may_hold_code

NAME = re.compile(r"(?P<whose>.+_.+?)_attempt_(?P<time>\d[\d-]+)(?:\.txt|_(?P<file>.+))")


def students(folder: Item, items: Sequence[Item]) -> list[Student]:
    handed_in: dict[str, list[tuple[re.Match[str], Item]]] = {}
    for item in items:
        if match := NAME.fullmatch(item.name):
            handed_in.setdefault(match["whose"], []).append((match, item))
    fields = zip(*(whose.split("_")[:-1] for whose in handed_in), strict=False)
    assignment = "_".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, fields))

    found = []
    for whose, files in handed_in.items():
        receipts = (item for match, item in files if not match["file"])
        user = _user_in(next(receipts, None), whose) or whose.removeprefix(f"{assignment}_")
        student = Student(user, f"{user}.txt", user, arrived_as=[item.name for _, item in files])
        latest = max(match["time"] for match, _ in files)
        student.files = [
            (m["file"], item) for m, item in files if m["time"] == latest and m["file"]
        ]
        earlier = {match["file"] for match, item in files if may_hold_code(item)}
        if left_out := sorted(earlier - dict(student.files).keys()):
            student.doubts.append(f"Only an earlier attempt has {', '.join(left_out)}.")
        found.append(student)
    return found


def take_known_user(student: Student, known: Collection[str]) -> None:
    """One student's files do not show where the assignment's name ends. Earlier rows may."""
    if match := NAME.fullmatch(student.arrived_as[0] if student.arrived_as else ""):
        users = [user for user in known if match["whose"].endswith(f"_{user}")]
        user = max([student.lms_id, *users], key=len)
        student.name, student.feedback, student.lms_id = user, f"{user}.txt", user


def _user_in(receipt: Item | None, whose: str) -> str:
    """Both the assignment and the user may have a "_". A receipt begins "Name: ... (USERNAME)"."""
    with suppress(*READ_ERRORS):
        if receipt and not receipt.is_link:
            with receipt.open() as file:
                named = re.findall(r"\((\S+)\)", file.readline(500).decode(errors="replace"))
            return next((str(user) for user in named if whose.endswith(f"_{user}")), "")
    return ""
