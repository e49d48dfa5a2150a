"""Tell what kind of download it is, and who is in it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from typing import NamedTuple

from coursekit.errors import BadInput
from mlclass.classroom.collecting import blackboard, canvas, github_classroom, gradescope, moodle
from mlclass.classroom.collecting.items import InZip, Item, OnDisk, open_zip
from mlclass.classroom.collecting.student import Student, may_hold_code
from mlclass.exercises import chosen
from mlclass.grader.finding.names import plain_name

LAYOUTS = {
    "a Gradescope export": gradescope.students,
    "a Moodle download": moodle.students,
    "a Blackboard download": blackboard.students,
    "GitHub Classroom repositories": github_classroom.students,
    "a Canvas download": canvas.students,
}
PLAIN = "a folder or file for each student"
MAX_WRAPPERS = 3


class Roster(NamedTuple):
    layout: str
    students: list[Student]
    left_out: Sequence[str] = ()  # Files that are nobody's, and hold no code.


@contextmanager
def open_roster(path: Path, ours: Collection[Path]) -> Iterator[Roster]:
    """`ours` are the paths that we write to, which may lie among the submissions."""
    with ExitStack() as cleanup:
        if path.is_dir():
            root: Item = OnDisk(path.resolve())
        elif path.is_file() and path.suffix.lower() == ".zip":
            root = open_zip(path, path.name)
            cleanup.enter_context(root.archive)
        else:
            raise BadInput(f"--class needs a folder or a zip file, and {path} is neither")
        skipped = [OnDisk(each.resolve()) for each in ours]
        roster = _read(root, [item for item in root.children() if item not in skipped])
        if not roster.students:
            raise BadInput(f"{path} is empty")
        roster.students.sort(key=lambda student: (student.name.casefold(), student.lms_id))
        yield roster


def _read(root: Item, top: list[Item]) -> Roster:
    """A download may have been wrapped in a folder or two."""
    folder, items = root, top
    for _ in range(MAX_WRAPPERS + 1):
        if roster := _from_an_lms(folder, items):
            return roster
        if len(items) != 1 or not items[0].is_folder:
            break
        folder, items = items[0], items[0].children()
    # The one folder in a zip is the class's. The one folder in a folder is a late student's.
    inside = top[0].children() if isinstance(root, InZip) and len(top) == 1 else []
    if len(inside) > 1 and not _are_one_students(inside):
        top = inside
    if _are_one_students(top):
        raise BadInput(
            f"{root.name} looks like one student's work, since its files are named after graded "
            "functions. Give --class the folder that it lies in"
        )
    return Roster(PLAIN, _one_each(top))


def _are_one_students(items: list[Item]) -> bool:
    stems = {plain_name(PurePath(item.name).stem) for item in items}
    return len(stems & {plain_name(task.name) for each in chosen() for task in each.tasks}) > 1


def _from_an_lms(folder: Item, items: list[Item]) -> Roster | None:
    for layout, students_in in LAYOUTS.items():
        students = students_in(folder, items)
        taken = {name for student in students for name in student.arrived_as}
        known = taken | {gradescope.METADATA}
        others = [item for item in items if item.name not in known]
        added = _one_each([item for item in others if may_hold_code(item)])
        if len(taken) > len(added):
            for student in added:
                student.doubts.append(f"Its name is not like the others in {layout}.")
            left_out = [item.name for item in others if not may_hold_code(item)]
            return Roster(layout, students + added, left_out)
    return None


def _one_each(items: Sequence[Item]) -> list[Student]:
    """A file goes without its suffix, unless two would then be alike. A report joins its code."""
    short = {item.name: item.name if item.is_folder else PurePath(item.name).stem for item in items}
    code = [item for item in items if may_hold_code(item)]
    uses = Counter(name.casefold() for item in code for name in {short[item.name], item.name})
    students: dict[str, Student] = {}
    for item in sorted(items, key=may_hold_code, reverse=True):
        name = short[item.name]
        is_shared = uses[name.casefold()] > 1
        name = item.name if is_shared else name
        student = students.setdefault(name, Student(name, f"{name}.txt"))
        student.add(item)
        if is_shared:
            student.doubts = ["Another row has nearly this name, and may be the same student's."]
    return list(students.values())
