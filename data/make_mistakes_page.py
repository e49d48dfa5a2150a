"""Write docs/mistakes.md from the mistakes themselves. Run `python -m data.make_mistakes_page`."""

from collections.abc import Iterator
from pathlib import Path

from coursekit.exercise import Exercise
from coursekit.tasks import Mistake, Task
from mlclass.exercises import chosen
from mlclass.grader.grade import OUT_OF_SIGHT
from mlclass.grader.judging.further_cases import FAILS_ON_FRESH_INPUTS
from mlclass.grader.judging.judge import CHANGES_INPUT
from mlclass.grader.judging.verdicts import HANDS_OVER, STARTER, USES_GLOBALS
from mlclass.grader.running.crash import OUTDATED, TYPOGRAPHIC

PAGE = Path(__file__).parents[1] / "docs" / "mistakes.md"
INTRODUCTION = """\
# The mistakes that the grader names

These names are stable: they stand in the JSON, the spreadsheet and the class summary. The meaning
is what the learner is told. Two mistakes at once are both described, and the part goes by the one
that no earlier part has shown. "Strict" marks those that cost points only
[in a workspace or with `--strict`](grading.md#two-ways-to-score).

`python -m data.make_mistakes_page` writes this page from the source.
"""
GENERAL = [STARTER, CHANGES_INPUT, USES_GLOBALS, FAILS_ON_FRESH_INPUTS, HANDS_OVER, OUT_OF_SIGHT]


def page() -> str:
    general = [*GENERAL, TYPOGRAPHIC, *(mistake for _, mistake in OUTDATED)]
    lines = [INTRODUCTION, "## In any function\n", "| Name | Meaning |", "|---|---|"]
    lines += [f"| `{mistake.name}` | {_in_a_cell(mistake.hint)} |" for mistake in general]
    for exercise in chosen():
        lines += [f"\n## {exercise.name}: {exercise.title}\n", "| Name | In | Meaning |"]
        lines += ["|---|---|---|", *_rows(exercise)]
    return "\n".join(lines) + "\n"


def _rows(exercise: Exercise) -> Iterator[str]:
    functions: dict[tuple[str, str], dict[str, None]] = {}
    for task in exercise.tasks:
        for mistake, start in _mistakes_of(task):
            functions.setdefault((mistake.name, start + mistake.hint), {})[f"`{task.name}`"] = None
    for (name, meaning), names in functions.items():
        yield f"| `{name}` | {', '.join(names)} | {_in_a_cell(meaning)} |"


def _mistakes_of(task: Task) -> Iterator[tuple[Mistake, str]]:
    yield from ((mistake, "") for mistake in task.mistakes)
    yield from ((each.if_strict, "Strict. ") for each in task.conventions if each.if_strict)
    for edge in task.edges:
        if edge.mistake not in task.mistakes:
            yield edge.mistake, f"Strict. It fails when {edge.when}. "


def _in_a_cell(text: str) -> str:
    return "".join(f"\\{character}" if character in "|*<" else character for character in text)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
