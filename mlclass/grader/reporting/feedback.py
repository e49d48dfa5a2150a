"""A grade in words: the table of points, then what there is to say about each part."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlclass.grader.reporting.results import Grade, PartResult
from mlclass.output.terminal import STYLES, Terminal


class Explanation(NamedTuple):
    parts: list[PartResult]  # Of one function, with one verdict.
    paragraphs: list[str]

    @property
    def heading(self) -> str:
        first, *others = self.parts
        verdict = f"{first.status} ({first.mistake})" if first.mistake else first.status
        return f"{', '.join([first.title, *(other.name for other in others)])}: {verdict}"


def show_grade(terminal: Terminal, grade: Grade) -> None:
    show_points(terminal, grade.parts)
    show_explanations(terminal, grade.parts)


def show_points(
    terminal: Terminal, parts: Sequence[PartResult], optional: Sequence[PartResult] = ()
) -> None:
    rows = [
        [part.exercise, part.name, part.function, _verdict(part), points_of(part)] for part in parts
    ]
    rows += [
        [part.exercise, part.name, part.function, "not written", "optional"] for part in optional
    ]
    total = f"{sum(part.score for part in parts)} / {sum(part.max_score for part in parts)}"
    terminal.table(
        ["", "Part", "Function", "Verdict", "Points"], [*rows, ["", "Total", "", "", total]]
    )


def _verdict(part: PartResult) -> str:
    return "not written" if part.status == "missing" and not part.max_score else part.status


def points_of(part: PartResult) -> str:
    return f"{part.score} / {part.max_score}" if part.max_score else "optional"


def show_explanations(terminal: Terminal, parts: Sequence[PartResult]) -> None:
    for explanation in explanations(parts):
        terminal.say(explanation.heading, STYLES[explanation.parts[0].status])
        for line in "\n".join(explanation.paragraphs).splitlines():
            terminal.say(line, wrap=not line.startswith(" "))
        terminal.say()


def explanations(parts: Sequence[PartResult]) -> Iterator[Explanation]:
    """Nothing is said twice of one function: a part that adds nothing joins one like it."""
    by_function: dict[tuple[str, str], list[PartResult]] = {}
    for part in parts:
        by_function.setdefault((part.exercise, part.function), []).append(part)
    for group in by_function.values():
        found: list[Explanation] = []
        for part in sorted(group, key=lambda part: part.status == "passed"):
            said = {paragraph for each in found for paragraph in each.paragraphs}
            new = [paragraph for paragraph in part.paragraphs if paragraph not in said]
            verdict = part.status, part.mistake, part.line
            like = [
                e
                for e in found
                if (e.parts[0].status, e.parts[0].mistake, e.parts[0].line) == verdict
            ]
            if like and (part.line or not new):  # One wrong line is one explanation.
                like[0].parts.append(part)
            elif new or part.status != "passed":
                found.append(Explanation([part], new))
        yield from found
