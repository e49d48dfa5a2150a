"""What the grader found, as points and words, and its forms as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coursekit.tasks import Part
from mlclass.grader.judging.judge import Judgement
from mlclass.grader.judging.verdicts import Status

IN_JSON = "exercise name function status score max_score mistake message file cell line".split()  # noqa: SIM905


@dataclass(frozen=True)
class PartResult:
    exercise: str
    name: str
    function: str
    status: Status
    score: int
    max_score: int
    mistake: str | None
    paragraphs: Sequence[str]
    file: str | None = (
        None  # With `cell` and `line`: the first wrong line, or the one that crashed.
    )
    cell: int | None = None
    line: int | None = None

    @property
    def title(self) -> str:
        return f"{self.exercise}: {self.name}"

    @property
    def message(self) -> str:
        return "\n".join(self.paragraphs)


@dataclass
class Grade:
    parts: list[PartResult]
    needs_a_look: list[str] = field(default_factory=list)  # By a teacher.
    optional: list[PartResult] = field(default_factory=list)  # Not written, and worth no points.
    files: dict[tuple[str, str], Path] = field(default_factory=dict)  # By exercise and function.
    in_workspace: bool = False

    @property
    def score(self) -> int:
        return sum(part.score for part in self.parts)

    @property
    def max_score(self) -> int:
        return sum(part.max_score for part in self.parts)

    @property
    def all_passed(self) -> bool:
        return all(part.status == "passed" for part in self.parts)

    def as_json(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "max_score": self.max_score,
            "parts": [{name: getattr(part, name) for name in IN_JSON} for part in self.parts],
            "needs_a_look": self.needs_a_look,
        }

    def for_gradescope(self) -> dict[str, Any]:
        tests = [
            {
                "number": str(number),
                "name": part.title,
                "score": part.score,
                "max_score": part.max_score,
                "status": "passed" if part.status == "passed" else "failed",
                "output": part.message,
                "output_format": "text",
            }
            for number, part in enumerate(self.parts, start=1)
        ]
        return {"score": self.score, "tests": tests}


def part_results(
    exercise: str, judgements: Sequence[Judgement], *, added_count: bool
) -> tuple[list[PartResult], list[PartResult]]:
    """The table of points, and the optional parts that are not written.

    Unless the functions that we added count, the course's own share out all the points.
    """
    parts = {part: judgement for judgement in judgements for part in judgement.task.parts}
    points = {part: part.points * (added_count or parts[part].task.in_course) for part in parts}
    scale = sum(part.points for part in parts) / (sum(points.values()) or 1)
    table: list[PartResult] = []
    optional: list[PartResult] = []
    for part in sorted(parts, key=lambda part: part.number):
        is_optional = not any(points[each] for each in parts[part].task.parts)
        result = _result(exercise, parts[part], part, round(points[part] * scale))
        (optional if is_optional and parts[part].is_unwritten else table).append(result)
    return table, optional


def _result(exercise: str, judgement: Judgement, part: Part, points: int) -> PartResult:
    status, mistakes, details, place, _, edge, _ = judgement.verdicts[part]
    paragraphs = [edge, *(mistake.hint for mistake in mistakes), *details, *judgement.remarks]
    return PartResult(
        exercise,
        part.name,
        judgement.task.name,
        status,
        points if status == "passed" else 0,
        points,
        mistakes[0].name if mistakes else None,
        tuple(dict.fromkeys(filter(None, paragraphs))),
        *((place.file or None, place.cell, place.line) if place else ()),
    )
