"""Grade every student in a folder, and write the spreadsheet, the feedback and the summary."""

import csv
import json
from argparse import Namespace
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from coursekit.cores import count_cores
from coursekit.errors import BadInput
from mlclass.exercises import chosen, exercise_named
from mlclass.grader.finding.submission import Submission, is_learners
from mlclass.grader.grade import attempted, grade
from mlclass.grader.reporting.feedback import show_grade
from mlclass.grader.reporting.results import Grade
from mlclass.grader.running.process import Limits
from mlclass.output.folder import prepare
from mlclass.output.plain_text import printable
from mlclass.output.terminal import Terminal

SPREADSHEET, SUMMARY, FEEDBACK = "grades.csv", "summary.txt", "feedback"
SIGNATURES = {SPREADSHEET: b"student,score,max_score,", SUMMARY: b"students, with a mean score of"}


class Student(NamedTuple):
    name: str
    grade: Grade  # Without parts, if there is a problem.
    problem: str = ""


def submissions_in(folder: Path, out: Path) -> dict[str, Path]:
    """By the students' names. A file goes without its suffix, unless two would then be alike."""
    if not folder.is_dir():
        raise BadInput(f"--class needs a folder, and {folder} is none")
    paths = [
        path
        for path in sorted(folder.iterdir())
        if is_learners(path.name) and path.resolve() != out.resolve()
    ]
    if not paths:
        raise BadInput(f"{folder} is empty")
    short = {path: path.name if path.is_dir() else path.stem for path in paths}
    uses = Counter(name.casefold() for path in paths for name in {short[path], path.name})
    return {short[path] if uses[short[path].casefold()] == 1 else path.name: path for path in paths}


def attempted_by_any(folder: Path, paths: Iterable[Path]) -> list[str]:
    exercises: set[str] = set()
    for path in paths:
        with suppress(BadInput, OSError):  # That student's row will say why.
            exercises.update(attempted(Submission(path)))
    if not exercises:
        raise BadInput(f"nothing in {folder} defines a graded function, such as nnCostFunction")
    return [exercise.name for exercise in chosen(exercises)]


def grade_students(
    paths: dict[str, Path], exercises: Sequence[str], limits: Limits, *, strict: bool
) -> Generator[Student, None, None]:
    def grade_one(name: str) -> Student:
        try:
            return Student(name, grade(Submission(paths[name]), exercises, limits, strict=strict))
        except (BadInput, OSError) as error:
            return Student(name, Grade([]), f"Not graded: {error}")

    with ThreadPoolExecutor(count_cores()) as threads:  # Each only waits for its child process.
        try:
            yield from threads.map(grade_one, paths)
        finally:
            limits.cancelled.set()
            threads.shutdown(cancel_futures=True)


def write_feedback(out: Path, student: Student) -> None:
    (out / FEEDBACK).mkdir(exist_ok=True)
    with (out / FEEDBACK / f"{student.name}.txt").open("w", encoding="utf-8") as file:
        page = Terminal(file=file)
        page.say(student.name)
        if student.problem:
            page.say(student.problem)
        else:
            show_grade(page, student.grade)


def write_spreadsheet(out: Path, students: Sequence[Student], exercises: Sequence[str]) -> None:
    titles = [
        f"{exercise}: {part.name}"
        for exercise in exercises
        for part in exercise_named(exercise).parts
    ]
    # Excel reads a file as UTF-8 only if it has a byte-order mark.
    with (out / SPREADSHEET).open("w", encoding="utf-8-sig", newline="") as file:
        sheet = csv.DictWriter(file, ["student", "score", "max_score", *titles, "notes"])
        sheet.writeheader()
        for name, result, problem in students:
            mistakes = dict.fromkeys(part.mistake for part in result.parts if part.mistake)
            sheet.writerow(
                {
                    "student": _as_text(name),
                    **({} if problem else {"score": result.score, "max_score": result.max_score}),
                    **{p.title: p.score if p.max_score else p.status for p in result.parts},
                    "notes": _as_text(problem or " ".join(mistakes)),
                }
            )


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def show_summary(terminal: Terminal, students: Sequence[Student]) -> None:
    graded = [student.grade for student in students if not student.problem]
    mean = sum(each.score for each in graded) / max(len(graded), 1)
    most = max((each.max_score for each in graded), default=0)
    terminal.say(f"Graded {len(graded)} students, with a mean score of {mean:.1f} / {most}.")
    for student in students:
        if student.problem:
            terminal.say(f"{student.name}: {student.problem}")
    counts = Counter(
        mistake
        for each in graded
        for mistake in dict.fromkeys(
            (part.function, part.mistake or f"({part.status})")
            for part in each.parts
            if part.status != "passed"
        )
    )
    if counts:
        rows = [[str(count), *mistake] for mistake, count in counts.most_common()]
        terminal.table(["Students", "Function", "Mistake"], rows)


def grade_class(options: Namespace) -> int:
    out = options.out or Path("grades")
    paths = submissions_in(options.path, out)
    exercises = options.exercises or attempted_by_any(options.path, paths.values())
    prepare(out, SIGNATURES)
    terminal, students = Terminal(), []
    limits = Limits(options.timeout)
    graded = grade_students(paths, exercises, limits, strict=options.strict)
    with terminal.progress("Grading", len(paths)) as advance, closing(graded):
        for student in graded:
            write_feedback(out, student)
            students.append(student)
            advance()

    write_spreadsheet(out, students, exercises)
    with (out / SUMMARY).open("w", encoding="utf-8") as file:
        show_summary(Terminal(file=file), students)
    if options.json:
        rows = [{"student": n, "problem": p or None, **g.as_json()} for n, g, p in students]
        print(json.dumps(rows, indent=1))
    else:
        show_summary(terminal, students)
        terminal.say(f"Points: {out / SPREADSHEET}", wrap=False)
        terminal.say(f"Feedback for each student: {out / FEEDBACK}", wrap=False)
    return 0 if all(each.grade.all_passed and not each.problem for each in students) else 1
