"""Read a lesson: Markdown in which some fenced blocks have a meaning."""

import re
from dataclasses import dataclass
from importlib.resources import files
from typing import TypeAlias

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from coursekit.exercise import Exercise


@dataclass(frozen=True)
class Prose:
    markdown: str


@dataclass(frozen=True)
class Code:
    """```python: a cell."""

    source: str


@dataclass(frozen=True)
class Starter:
    """```{starter} FUNCTION: the cell in which it is written, and its check."""

    function: str


@dataclass(frozen=True)
class CheckAgain:
    """```{check} FUNCTION: one more check, after a further step."""

    function: str


@dataclass(frozen=True)
class Results:
    """```{results} TITLE: what that part of the script reported. Only the page has it."""

    title: str


@dataclass(frozen=True)
class Diagram:
    """```{diagram} FUNCTION, around a caption: what that function of `lesson/diagrams.py` draws."""

    function: str
    caption: str


@dataclass(frozen=True)
class FillIn:
    """```{exercise}: a cell that sets variables to None, a line `# solution`, and the solution."""

    source: str
    solution: str


Block: TypeAlias = Prose | Code | Starter | CheckAgain | Results | Diagram | FillIn


def markdown_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return parser.use(dollarmath_plugin, allow_labels=False, double_inline=True)


def lesson_of(exercise: Exercise) -> list[Block]:
    return blocks_in((files(exercise.package) / "lesson" / "lesson.md").read_text("utf-8"))


def blocks_in(text: str) -> list[Block]:
    """Each section starts a new block of prose, which a notebook can then fold."""
    lines, taken = text.split("\n"), 0
    blocks: list[Block] = []
    for token in markdown_parser().parse(text):
        block = (
            _fenced(token.info.strip(), token.content.strip()) if token.type == "fence" else None
        )
        if token.map and token.level == 0 and (block or token.type == "heading_open"):
            start, end = token.map
            blocks += [Prose("\n".join(lines[taken:start]).strip()), *([block] if block else [])]
            taken = end if block else start
    blocks.append(Prose("\n".join(lines[taken:]).strip()))
    return [block for block in blocks if block != Prose("")]


def _fenced(info: str, body: str) -> Block | None:
    kind, _, name = info.partition(" ")
    match kind:
        case "python":
            return Code(body)
        case "{starter}":
            return Starter(name)
        case "{check}":
            return CheckAgain(name)
        case "{results}":
            return Results(name)
        case "{diagram}":
            return Diagram(name, " ".join(body.split()))
        case "{exercise}":
            source, solution = re.split(r"(?m)^# solution$", body)
            return FillIn(source.strip(), solution.strip())
    if kind.startswith("{"):
        raise ValueError(f"a lesson has no block {kind}")
    return None
