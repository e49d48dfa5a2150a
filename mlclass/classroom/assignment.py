"""Decide which exercises a class is graded on. It is the same for everyone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from coursekit.errors import BadInput
from mlclass.classroom.collecting.attempt import attempt_of
from mlclass.classroom.collecting.student import Student
from mlclass.exercises import EXERCISES


class Assignment(NamedTuple):
    exercises: Sequence[str]
    passed_over: str = ""  # Others that were attempted, in words.


def decide(students: Iterable[Student], asked: Sequence[str], before: Sequence[str]) -> Assignment:
    """`asked` are those of --exercise, and `before` those that the spreadsheet has marks for."""
    if asked:
        if before and set(asked) != set(before):
            raise _another_assignment(before, ", ".join(asked))
        return Assignment(asked)

    attempts = [attempt for attempt in map(attempt_of, students) if attempt.found]
    # Everyone may have handed in a whole workspace, with its untouched starters.
    votes = [each.written for each in attempts if each.written] or [each.found for each in attempts]
    counts = Counter(name for names in votes for name in names)
    needed = max(len(votes) / 2, min(len(votes), 2))  # Half the class, and never one of several.
    usual = [name for name in EXERCISES if name in counts and counts[name] >= needed]
    if before and usual and not set(usual) & set(before):
        raise _another_assignment(before, ", ".join(usual))
    exercises = before or usual
    others = ", ".join(f"{x} ({counts[x]})" for x in EXERCISES if counts[x] and x not in exercises)
    if not exercises:
        raise BadInput(
            f"the students attempted different exercises: {others}. Name yours with --exercise"
            if counts
            else "no student's code defines a graded function, such as nnCostFunction. "
            "With --exercise, each gets a row that says why"
        )
    return Assignment(exercises, others)


def _another_assignment(before: Sequence[str], now: str) -> BadInput:
    options = " ".join(f"--exercise {name}" for name in before)
    return BadInput(
        f"the spreadsheet in --out has marks for {', '.join(before)}, and this is {now}. "
        f"It is left as it was. Choose another --out, or add to it with {options}"
    )
