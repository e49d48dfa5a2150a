"""A learner's way through the course: how far they have come, and the one thing to do next."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from mlclass.exercises import EXERCISES, chosen, exercise_named
from mlclass.grader.reporting.feedback import show_explanations, show_points
from mlclass.grader.reporting.results import Grade, PartResult
from mlclass.output.terminal import Terminal


def show_progress(terminal: Terminal, grade: Grade) -> None:
    """Exercises that are not begun get one row, and functions that are not begun get no words."""
    exercises = list(dict.fromkeys(part.exercise for part in grade.parts))
    if len(exercises) > 1:
        rows = [_row(name, [p for p in grade.parts if p.exercise == name]) for name in exercises]
        total = ["", "Total", "", f"{grade.score} / {grade.max_score}"]
        terminal.table(["", "Exercise", "Progress", "Points"], [*rows, total])
    current = _next_part(grade)
    name = current.exercise if current else exercises[-1]
    if current or len(exercises) == 1:
        parts, optional = (
            [p for p in each if p.exercise == name] for each in (grade.parts, grade.optional)
        )
        show_points(terminal, parts, optional)
    begun = {(p.exercise, p.function) for p in grade.parts if p.status != "missing"}
    show_explanations(terminal, [p for p in grade.parts if (p.exercise, p.function) in begun])


def next_step(grade: Grade, path: Path) -> str:
    part = _next_part(grade)
    if part is None:
        return _next_exercise(grade)
    file = grade.files.get((part.exercise, part.function))
    if file is None:
        return f"Next: write {part.function}. `mlclass start` brings back a starter that is gone."
    if part.status == "missing":
        has_begun = any(
            p.status == "passed"
            for p in grade.parts
            if (p.exercise, p.function) == (part.exercise, part.function)
        )
        what = f'the part "{part.name}" of {part.function}' if has_begun else part.function
        return f"Next: open {_near(file)}, and write {what}."
    is_here = part.file and file.as_posix().endswith(part.file)
    where = "".join(
        f", {k} {v}" for k, v in [("cell", part.cell), ("line", part.line)] if v and is_here
    )
    return f"Next: open {_near(file)}{where}, and mend {part.function}. {debug_hint(part, path)}"


def debug_hint(part: PartResult, path: Path) -> str:
    words = ["mlclass", "debug", part.function, *([_near(path)] if _near(path) != "." else [])]
    owners = [each for each in chosen() if part.function in (task.name for task in each.tasks)]
    if len(owners) > 1:
        words += ["--exercise", part.exercise]
    return f"To see its values, and your own prints: {shlex.join(words)}"


def _next_part(grade: Grade) -> PartResult | None:
    """A fault first, then what is under way, then what follows. A function before its callers."""
    open_parts = [part for part in grade.parts if part.status != "passed"]
    begun = [part.exercise for part in grade.parts if part.status != "missing"]

    def urgency(part: PartResult) -> tuple[bool, ...]:
        position = list(EXERCISES).index
        follows = bool(begun) and position(part.exercise) > position(begun[-1])
        return part.status != "missing", part.exercise in begun, follows

    if not open_parts:
        return None
    name = max(open_parts, key=urgency).exercise
    order = [task.name for task in exercise_named(name).tasks]
    parts = (part for part in open_parts if part.exercise == name)
    return min(parts, key=lambda part: (part.status == "missing", order.index(part.function)))


def _next_exercise(grade: Grade) -> str:
    last, names = grade.parts[-1].exercise, list(EXERCISES)
    folder = next(path.parent for (name, _), path in grade.files.items() if name == last)
    if last == names[-1]:
        return "That was the last exercise. Next: try `mlclass diagnose` on a table of your own."
    following = exercise_named(names[names.index(last) + 1])
    start = f"Next: {following.name}, {following.title}"
    if (folder.parent / following.name).is_dir():
        return f"{start}, in {_near(folder.parent / following.name)}."
    notebook = ["--notebook"] if (folder / f"{last}.ipynb").exists() else []
    command = shlex.join(["mlclass", "start", _near(folder.parent), following.name, *notebook])
    return f"{start}. To begin: {command}"


def _row(name: str, parts: Sequence[PartResult]) -> list[str]:
    scored = [part for part in parts if part.max_score]
    passed = sum(part.status == "passed" for part in scored)
    progress = "done" if passed == len(scored) else f"{passed} of {len(scored)} parts"
    if all(part.status == "missing" for part in parts):
        progress = "not begun"
    points = f"{sum(part.score for part in parts)} / {sum(part.max_score for part in parts)}"
    return [name, exercise_named(name).title, progress, points]


def _near(path: Path) -> str:
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # On another drive.
        return path.as_posix()
