"""Choose the definition to grade for each task, where a submission has several."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from coursekit.exercise import Exercise
from coursekit.tasks import Task
from mlclass.grader.finding.definitions import Definition
from mlclass.grader.finding.names import plain_name, stems
from mlclass.grader.finding.ownership import Claim, Ownership
from mlclass.grader.finding.submission import Submission

LABS = {"lab", "labs"}
OLD = {"backup", "backups", "bak", "old", "archive", "archived", "orig", "draft", "trash"}
ASIDE = {*LABS, "scratch", "utils", "util", "helper", "helpers", "test", "tests", "demo"}
HANDED_IN = {"assignment", "assigment", "homework", "hw", "exercise", "final", "submission"}
GRADIENT = re.compile("(?i)grad|deriv|back_?prop")
OTHER_GRADIENT = re.compile("(?i)desc|sigmoid|numeric|check")


class Choice(NamedTuple):
    definition: Definition
    passed_over: Sequence[Definition]  # Those that are written too, and differently.
    has_its_name: bool


def choose(submission: Submission, ownership: Ownership, exercise: Exercise) -> dict[Task, Choice]:
    everything = _best_in_each_file(ownership.claims_for(exercise))
    claims = [each for each in everything if not _is_overridden(each, everything, submission)]
    if not claims:
        return {}
    ranking = _Ranking(submission, ownership, _without_spares(claims, submission))
    choices = {}
    for task in exercise.tasks:
        if best := ranking.best_for(task):
            passed_over = [each.definition for each in everything if _is_rival(each, best)]
            choices[task] = Choice(best.definition, passed_over, not best.has_another_name)
    return choices


def _without_spares(claims: Sequence[Claim], submission: Submission) -> list[Claim]:
    """Labs and spare copies give way, if the exercise itself is there without them."""

    def without(claims: Sequence[Claim], is_spare: Callable[[set[str]], object]) -> list[Claim]:
        return [c for c in claims if c.path == submission.path or not is_spare(words[c.path])]

    words = {each.path: _words(submission.name_of(each.path)) for each in claims}
    # A course's lab often holds the answer that its assignment asks for.
    if any(words[each.path] & HANDED_IN and each.is_distinctive for each in claims):
        claims = without(claims, lambda path: path & LABS and not path & HANDED_IN)
    current = without(claims, lambda path: path & OLD)
    if any(each.is_distinctive for each in current):
        claims = current
    # Colab calls the notebook that one works in "Copy of …", and leaves the starter as it was.
    originals = without(claims, lambda path: "copy" in path)
    return originals if any(each.is_written for each in originals) else list(claims)


class _Ranking:
    """All of an exercise's functions are taken in one language."""

    def __init__(self, submission: Submission, ownership: Ownership, claims: list[Claim]) -> None:
        self._submission, self._ownership = submission, ownership
        self._written = [each for each in claims if each.is_written]
        in_octave = max(claims, key=self._folder_rank).definition.is_octave
        self._claims = [each for each in claims if each.definition.is_octave == in_octave]

    def best_for(self, task: Task) -> Claim | None:
        return max((c for c in self._claims if c.task is task), key=self._rank, default=None)

    def _folder_rank(self, claim: Claim) -> tuple[object, ...]:
        """A port's folder often holds the Octave files that it was ported from."""
        path, in_octave = claim.path, claim.definition.is_octave
        beside = {
            each.task
            for each in self._written
            if (each.path.parent, each.definition.is_octave) == (path.parent, in_octave)
        }
        return (
            sum(not task.is_optional for task in beside),
            claim.exercise in self._ownership.labels_of(path),
            bool(beside) and not in_octave,
        )

    def _rank(self, claim: Claim) -> tuple[object, ...]:
        path, name = claim.path, self._submission.name_of(claim.path)
        words, in_file = _words(name), sum(each.path == path for each in self._written)
        return (
            path == self._submission.path,
            claim.fits,
            claim.nearness,
            claim.definition.takes(len(claim.task.arguments)),
            self._folder_rank(claim),
            not claim.definition.is_a_variant,
            bool(in_file),
            not words & ASIDE,
            in_file,
            bool(words & HANDED_IN),
            "final" in words,
            [int(number) for number in re.findall(r"\d{1,9}", name)],  # The latest.
            plain_name(path.stem) == plain_name(claim.definition.name),
        )


def _is_rival(claim: Claim, best: Claim) -> bool:
    """Whether it could have been taken as well, and says something else."""
    is_as_near = claim.task is best.task and claim.fits and claim.nearness >= best.nearness
    return is_as_near and claim.is_written and claim.definition.code != best.definition.code


def gradient_beside(submission: Submission, cost: Definition, task: Task) -> Definition | None:
    """A function with the same arguments that may hold the gradient, if the task allows one."""
    if cost.is_octave or not task.gradient_apart:
        return None
    is_regularized = "reg" in stems(cost.name)

    def is_candidate(each: Definition) -> bool:
        """Another script in the folder may be another exercise's."""
        has_own_file = plain_name(each.path.stem) == plain_name(each.name) and not each.is_octave
        is_near = each.path == cost.path or (has_own_file and each.path.parent == cost.path.parent)
        is_named = GRADIENT.search(each.name) and not OTHER_GRADIENT.search(each.name)
        return bool(is_near and is_named and each is not cost and each.source and each.fits(task))

    def rank(each: Definition) -> tuple[object, ...]:
        is_alike = ("reg" in stems(each.name)) == is_regularized
        is_alike &= each.takes(len(task.arguments)) == cost.takes(len(task.arguments))
        return each.path == cost.path, is_alike, len(stems(each.name) & stems(cost.name))

    return max(filter(is_candidate, submission.definitions), key=rank, default=None)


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
