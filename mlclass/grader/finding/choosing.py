"""Choose the definition to grade for each task, where a submission has several."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from coursekit.exercise import Exercise
from coursekit.tasks import Task
from mlclass.grader.finding.definitions import Definition
from mlclass.grader.finding.names import plain_name, stems
from mlclass.grader.finding.ownership import Claim, Ownership
from mlclass.grader.finding.submission import Submission

SPARE = {"copy", "backup", "backups", "bak", "old", "archive", "archived", "orig", "draft", "trash"}
ASIDE = {"lab", "labs", "scratch", "utils", "util", "helper", "helpers", "test", "tests", "demo"}
HANDED_IN = {"assignment", "assigment", "homework", "hw", "exercise", "final", "submission"}


class Choice(NamedTuple):
    definition: Definition
    passed_over: Sequence[Definition]  # Those that are written too, and differently.
    has_its_name: bool


def choose(submission: Submission, ownership: Ownership, exercise: Exercise) -> dict[Task, Choice]:
    everything = _best_in_each_file(ownership.claims_for(exercise))
    claims = [each for each in everything if not _is_overridden(each, everything, submission)]
    if not claims:
        return {}
    words = {each.path: _words(submission.name_of(each.path)) for each in claims}
    has_assignment = any(each & HANDED_IN for each in words.values())

    def standing(path: Path) -> tuple[bool, bool]:
        """A course's lab often holds the answer that its assignment asks for."""
        is_lab = has_assignment and words[path] & {"lab", "labs"} and not words[path] & HANDED_IN
        return not is_lab, not words[path] & SPARE

    best = max(map(standing, words))
    claims = [
        each for each in claims if standing(each.path) == best or each.path == submission.path
    ]
    written = [each for each in claims if each.definition.is_written(each.task)]

    def folder_rank(claim: Claim) -> tuple[object, ...]:
        """A port's folder often holds the Octave files that it was ported from."""
        path, in_octave = claim.path, claim.definition.is_octave
        beside = {
            each.task
            for each in written
            if (each.path.parent, each.definition.is_octave) == (path.parent, in_octave)
        }
        return (
            sum(not task.is_optional for task in beside),
            exercise.name in ownership.labels_of(path),
            bool(beside) and not in_octave,
        )

    def rank(claim: Claim) -> tuple[object, ...]:
        path = claim.path
        in_file = sum(each.path == path for each in written)
        return (
            path == submission.path,
            claim.fits,
            claim.nearness,
            folder_rank(claim),
            bool(in_file),
            not words[path] & ASIDE,
            in_file,
            bool(words[path] & HANDED_IN),
            "final" in words[path],
            [int(number) for number in re.findall(r"\d{1,9}", submission.name_of(path))],  # Latest.
            plain_name(path.stem) == plain_name(claim.definition.name),
        )

    in_octave = max(claims, key=folder_rank).definition.is_octave
    choices = {}
    for task in exercise.tasks:
        rivals = [c for c in claims if c.task is task and c.definition.is_octave == in_octave]
        if rivals:
            claim = max(rivals, key=rank)
            passed_over = [
                each.definition
                for each in everything
                if each.task is task and each.fits and each.nearness >= claim.nearness
                if each.definition.is_written(task)
                and each.definition.code != claim.definition.code
            ]
            choices[task] = Choice(claim.definition, passed_over, claim.nearness == 1)
    return choices


def gradient_beside(submission: Submission, cost: Definition, task: Task) -> Definition | None:
    """A function with the same arguments that may hold the gradient, if the task allows one."""
    is_regularized = "reg" in stems(cost.name)
    found = [
        each
        for each in (submission.definitions if task.gradient_apart and not cost.is_octave else [])
        if each.path.parent == cost.path.parent
        and each is not cost
        and each.source
        and each.fits(task)
        if re.search("grad|deriv", each.name.lower())
        if not re.search("desc|sigmoid|numeric|check", each.name.lower())
    ]

    def rank(each: Definition) -> tuple[object, ...]:
        is_alike = ("reg" in stems(each.name)) == is_regularized
        return each.path == cost.path, is_alike, len(stems(each.name) & stems(cost.name))

    return max(found, key=rank, default=None)


def _best_in_each_file(claims: Sequence[Claim]) -> list[Claim]:
    """A wrapper may have a name like that of the function which it wraps."""

    def rank(claim: Claim) -> tuple[object, ...]:
        name, task = claim.definition.name, claim.task
        is_spelled_alike = plain_name(name) == plain_name(task.name)
        return claim.fits, claim.nearness, is_spelled_alike, name == task.name

    return list({(each.path, each.task): each for each in sorted(claims, key=rank)}.values())


def _is_overridden(claim: Claim, claims: Sequence[Claim], submission: Submission) -> bool:
    """Whether a file that imports this one defines the function again."""
    return any(
        other.task is claim.task
        and other.path != claim.path
        and other.definition.source
        and other.definition.name == claim.definition.name
        and claim.path.suffix == ".py"
        and plain_name(claim.path.stem) != plain_name(claim.definition.name)
        and claim.path.stem in submission.imports_of(other.path)
        for other in claims
    )


def _words(path: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", path)}
