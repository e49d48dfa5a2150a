"""Grade each student. Work that could not be read gets no mark, and never a zero."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePath
from threading import Event
from typing import Any, NamedTuple, TypeAlias

from coursekit.cores import count_cores
from coursekit.errors import BadInput
from mlclass.classroom.collecting.attempt import attempt_in
from mlclass.classroom.collecting.private_copy import PrivateCopy, private_copy, require_room
from mlclass.classroom.collecting.student import Student
from mlclass.grader.finding.submission import Submission
from mlclass.grader.reporting.results import Grade
from mlclass.output.plain_text import with_accents

Grader: TypeAlias = Callable[[Submission], Grade]

DOCUMENTS = {".doc", ".docx", ".htm", ".html", ".mlx", ".odt", ".pages", ".pdf", ".rtf"}
MAX_LISTED = 5


class Result(NamedTuple):
    student: Student
    grade: Grade  # Without parts, if there is a problem.
    needs_a_look: Sequence[str]
    problem: str = ""

    def as_json(self) -> dict[str, Any]:
        return {
            "student": with_accents(self.student.name),
            "lms_id": self.student.lms_id or None,
            "late": self.student.is_late,
            "problem": self.problem or None,
            **self.grade.as_json(),
            "needs_a_look": list(self.needs_a_look),
        }


def mark_all(
    students: Sequence[Student], grader: Grader, cancelled: Event
) -> Generator[Result, None, None]:
    # Each mostly waits for its child process. The spare one works while two wait for each other.
    with ThreadPoolExecutor(count_cores() + 1) as threads:
        try:
            yield from threads.map(lambda student: mark(student, grader), students)
        finally:
            cancelled.set()
            threads.shutdown(cancel_futures=True)


def mark(student: Student, grader: Grader) -> Result:
    try:
        with private_copy(student) as copy:
            grade, doubts = _grade(copy, grader)
            return Result(student, grade, list(dict.fromkeys([*student.doubts, *doubts])))
    except (BadInput, OSError) as error:
        require_room(error)
        problem = f"Not graded: {str(error).rstrip('.')}."
    except Exception as error:  # A fault of ours must not cost the rest of the class their marks.
        problem = f"Not graded: mlclass failed on it, with {error!r}."
    return Result(student, Grade([]), [problem, *student.doubts], problem)


def _grade(copy: PrivateCopy, grader: Grader) -> tuple[Grade, list[str]]:
    if not copy.has_code:
        only = f"there is no .py, .ipynb or .m file, only {_listed(copy.others)}"
        raise BadInput(_listed(copy.unreadable, " ") or (only if copy.others else "it is empty"))

    submission = Submission(copy.folder, alone=True)
    grade = grader(submission)
    is_missing = [part.status == "missing" for part in grade.parts if part.max_score]
    unreadable = _listed([*copy.unreadable, *submission.unreadable], " ")
    if unreadable and any(is_missing):
        rest = "" if all(is_missing) else " What is missing from the other files may be there"
        raise BadInput(unreadable + rest)
    doubts = [*copy.unreadable[:MAX_LISTED], *grade.needs_a_look]
    if is_missing and all(is_missing):
        documents = [name for name in copy.others if PurePath(name).suffix.lower() in DOCUMENTS]
        if documents:
            raise BadInput(f"its code has no answer, and {_listed(documents)} cannot be run")
        doubts.append("None of the graded functions is written.")
        if others := attempt_in(submission).written:
            doubts.append(f"It has work on {', '.join(others)}.")
    return grade, doubts


def _listed(items: Sequence[str], separator: str = ", ") -> str:
    more = [f"({len(items) - MAX_LISTED} more)"] if len(items) > MAX_LISTED else []
    return separator.join([*items[:MAX_LISTED], *more])
