"""Write the feedback and the summary, and never over a teacher's own words."""

import io
import re
from collections.abc import Callable
from pathlib import Path

from mlclass.classroom.marking import Result
from mlclass.grader.reporting.feedback import show_grade
from mlclass.output import files
from mlclass.output.terminal import Terminal

SUMMARY, FEEDBACK, EARLIER = "summary.txt", "feedback", "earlier"
SEAL = files.Seal("Written by mlclass grade --class ({})")
HAS_A_SEAL = b"Written by mlclass"
# These files as version 0.1 wrote them. With no seal, not every edit shows, so they are kept too.
UNSEALED = re.compile(
    rb"(?s)Graded \d+ students, with a mean score of.*"
    rb"|[^\n]*\nNot graded: (?:[^\n]+\n){1,3}"
    rb"|[^\n]*\n +\r?\n +Part +Function +Verdict +Points.*\n *\r?\n"
)


class Texts:
    def __init__(self, out: Path) -> None:
        self._out = out
        self.remarks: list[str] = []  # On files that were in the way.
        files.prepare_folder(out / FEEDBACK)

    def write_feedback(self, result: Result) -> None:
        def show(page: Terminal) -> None:
            page.say(f"{result.student.name}\n")
            if result.problem:
                page.say(result.problem)
            else:
                show_grade(page, result.grade)

        self.write(Path(FEEDBACK, result.student.feedback), show)
        if pattern := result.student.earlier_feedback:
            for path in (self._out / FEEDBACK).glob(pattern):
                if path.name != result.student.feedback and SEAL.is_intact(path.read_bytes()):
                    path.unlink()

    def write(self, name: Path, show: Callable[[Terminal], None]) -> None:
        text, wanted = io.StringIO(), self._out / name
        show(Terminal(file=text))
        path = files.free_path(wanted, _is_ours)
        if path.exists() and _is_unsealed(old := path.read_bytes()):
            files.create(files.free_path(self._out / EARLIER / name, files.nothing), old)
            self.remarks.append(f"What an earlier version wrote is kept in {self._out / EARLIER}.")
        files.replace(path, SEAL.on(text.getvalue()), _is_ours)
        if path != wanted:
            self.remarks.append(f"Kept your {wanted}. Ours is {path.name}, beside it.")


def _is_ours(contents: bytes) -> bool:
    return SEAL.is_intact(contents) or _is_unsealed(contents)


def _is_unsealed(contents: bytes) -> bool:
    return bool(UNSEALED.fullmatch(contents)) and HAS_A_SEAL not in contents
