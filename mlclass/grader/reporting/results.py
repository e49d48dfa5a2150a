"""What the grader found, and its forms as JSON."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

Status = Literal["passed", "wrong", "missing", "crashed", "timeout"]


@dataclass(frozen=True)
class PartResult:
    exercise: str
    name: str
    function: str
    status: Status
    score: int
    max_score: int
    mistake: str | None
    message: str

    @property
    def title(self) -> str:
        return f"{self.exercise}: {self.name}"


@dataclass(frozen=True)
class Grade:
    parts: Sequence[PartResult]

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
        return {"score": self.score, "max_score": self.max_score, **asdict(self)}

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
