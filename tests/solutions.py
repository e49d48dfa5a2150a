"""Solutions as a learner would write them, apart from the reference and its variations."""

import linecache
import re
from itertools import count
from pathlib import Path

from mlclass.exercises import EXERCISES, exercise_named
from mlclass.grader.finding.submission import Submission
from mlclass.grader.grade import attempted, grade
from mlclass.grader.judging.judge import Judge
from mlclass.grader.reporting.results import part_results
from mlclass.grader.running.live_function import LiveFunction
from mlclass.grader.running.process import Limits

HERE = Path(__file__).parent
FILES = count()


def edited(text: str, *edits: str) -> str:
    """Replace the first of each two edits by the second. It must be there."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def python(exercise: str, *edits: str, without: str = "") -> str:
    """The exercise's solution, less the functions whose names match `without`."""
    blocks = edited((HERE / EXERCISES[exercise] / "solution.py").read_text(), *edits).split(
        "\n\n\n"
    )
    return "\n\n\n".join(each for each in blocks if not re.match(rf"def ({without})\(", each))


def write(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def octave(exercise: str, *edits: str, without: str = "") -> dict[str, str]:
    """A file for each function, as in the course."""
    blocks = edited((HERE / EXERCISES[exercise] / "solution.m").read_text(), *edits).split(
        "\n\n\n"
    )[1:]
    files = {re.search(r"= (\w+)\(", each)[1]: each + "\n" for each in blocks}
    return {f"{name}.m": text for name, text in files.items() if not re.fullmatch(without, name)}


def graded(folder: Path, files: str | dict[str, str], *, exercise=None, strict=False, seconds=20):
    """The result of each part, by its name."""
    write(folder, {"solution.py": files} if isinstance(files, str) else files)
    submission = Submission(folder)
    result = grade(
        submission,
        [exercise] if exercise else attempted(submission),
        Limits(seconds),
        strict=strict,
    )
    return {part.name: part for part in result.parts}


def defined_by(source: str) -> dict:
    """Its functions, with their source where a traceback finds it."""
    file, names = f"<solution {next(FILES)}>", {}
    linecache.cache[file] = (0, None, source.splitlines(True), file)
    exec(compile(source, file, "exec"), names)
    return names


def judged(source: str, exercise: str, *, strict=False, seed=1):
    """Like `graded`, but in this process, which is much quicker."""
    names, judge = defined_by(source), Judge(seed)
    judgements = [
        judge.judge(task, LiveFunction(names[task.name], task, 20), strict=strict)
        for task in exercise_named(exercise).tasks
        if task.name in names
    ]
    return {part.name: part for part in part_results(exercise, judgements, added_count=True)[0]}


def failures(parts) -> dict[str, str | None]:
    """The mistake of each part that was written and did not pass, if only at an edge."""
    return {
        name: part.mistake
        for name, part in parts.items()
        if part.status not in ("passed", "missing") or (part.status == "passed" and part.mistake)
    }
