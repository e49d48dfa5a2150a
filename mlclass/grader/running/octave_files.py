"""The files that Octave runs: the learner's, made to run here, and those that we supply."""

import re
from collections.abc import Iterator
from importlib.resources import files

from mlclass.exercises import EXERCISES
from mlclass.grader.finding.octave_body import OctaveFunction, only_code

REDUCTION = re.compile(r"(?<![\w.@])(sum|mean|prod|max|min|any|all|std|var|median)[ \t]*\(")
MATLAB_OPTION = re.compile(r"""['"](all|omitnan)['"]|,\s*\[1[ ,]+2\]\s*$""")
LOADS_A_PACKAGE = re.compile(r"(?m)^[ \t]*pkg load [\w -]+")


def runnable(text: str) -> str:
    """The same lines, which now do without MATLAB and without Octave's optional packages."""
    code = only_code(text)
    for call in reversed(list(REDUCTION.finditer(code))):
        if MATLAB_OPTION.search(text[call.end() : _closing_bracket(code, call.end())]):
            # Both change alike, so that a position in one still holds in the other.
            start = f"mlclass_reduce(@{call[1]}, "
            text, code = (x[: call.start()] + start + x[call.end() :] for x in (text, code))
    return LOADS_A_PACKAGE.sub(r"try; \g<0>; end", text)


def _closing_bracket(code: str, start: int) -> int:
    depth = 1
    for bracket in re.compile(r"[()]").finditer(code, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.start()
    return start


def recording_copy(text: str, function: OctaveFunction) -> str:
    """With a note after each assignment, on the same line."""
    for i, end in reversed(list(enumerate(function.ends))):
        notes = "".join(f'; mlclass_note({i}, "{x}", {x})' for x in function.body[i].targets)
        text = text[:end] + notes + text[end:]
    return text


def supplied() -> Iterator[tuple[str, str]]:
    """Names and texts. People hand in only the files that they have changed, or use MATLAB's."""
    folders = [files(package) / "grading" for package in EXERCISES.values()]
    for folder in [*folders, files(__package__) / "matlab"]:
        for file in folder.iterdir():
            if file.name.endswith(".m"):
                yield file.name, file.read_text(encoding="utf-8")
