"""Tell what kind of download it is, and who is in it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from coursekit.errors import BadInput
from mlclass.classroom.collecting import blackboard, canvas, github_classroom, gradescope, moodle
from mlclass.classroom.collecting.attempt import attempt_of
from mlclass.classroom.collecting.items import InZip, Item, OnDisk, open_zip
from mlclass.classroom.collecting.student import Student, may_hold_code
from mlclass.exercises import EXERCISES, chosen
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
SURELY_A_CLASS = 3  # So many solutions. One student may well hand in two versions.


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
        top = [item for item in root.children() if item not in skipped]
        roster = _in_the_only_zip(top, cleanup) or _read(root, top)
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
    if len(top) == 1 and top[0].is_folder and _is_the_class(top[0], root):
        top = top[0].children()
    if _share_named_after_the_course(top) == 1:
        raise BadInput(
            f"{root.name} looks like one student's work, since its code is named after exercises "
            "or graded functions. Give --class a folder with a folder or file for each student"
        )
    return Roster(PLAIN, _one_each(top))


def _in_the_only_zip(top: list[Item], cleanup: ExitStack) -> Roster | None:
    """A folder's one zip is a late student's, or else the download of the whole class."""
    if len(top) == 1 and isinstance(only := top[0], OnDisk) and only.path.is_file():
        with suppress(BadInput):
            root = open_zip(only.path, only.name)
            cleanup.enter_context(root.archive)
            roster = _read(root, root.children())
            is_a_download = roster.layout != PLAIN and len(roster.students) > 1
            if is_a_download or _have_many_solutions(roster.students):
                return roster
    return None


def _is_the_class(only: Item, root: Item) -> bool:
    """Or else a late student's folder. Zipping a class wraps it, and unpacking may do so again."""
    inside = only.children()
    if len(inside) < 2 or _share_named_after_the_course(inside) >= 0.5:
        return False
    is_a_wrapper = isinstance(root, InZip) or only.name == root.name
    return is_a_wrapper or _have_many_solutions(_one_each(inside))


def _have_many_solutions(students: Sequence[Student]) -> bool:
    """To one exercise. They are read only until that is known."""
    solutions: Counter[str] = Counter()
    for student in students:
        solutions.update(attempt_of(student).written)
        if max(solutions.values(), default=0) >= SURELY_A_CLASS:
            return True
    return False


def _share_named_after_the_course(items: list[Item]) -> float:
    """Of those that may hold code. Two that are named after graded functions settle it."""
    stems = {plain_name(PurePath(item.name).stem) for item in items if may_hold_code(item)}
    functions = stems & {plain_name(task.name) for each in chosen() for task in each.tasks}
    named = functions | (stems & set(map(plain_name, EXERCISES)))
    return 1 if len(functions) > 1 else len(named) / max(len(stems), 1)


def _from_an_lms(folder: Item, items: list[Item]) -> Roster | None:
    for layout, students_in in LAYOUTS.items():
        students = students_in(folder, items)
        taken = {name for student in students for name in student.arrived_as}
        known = taken | {gradescope.METADATA} if students else taken
        others = [item for item in items if item.name not in known]
        added = _one_each([item for item in others if may_hold_code(item)])
        if len(items) - len(others) > len(added):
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
