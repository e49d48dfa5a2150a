"""Tell which exercise a definition belongs to. Three of them have a `predict`, for one.

A file belongs to the exercises whose distinctive functions it defines, or else to those of the
files beside it. A name such as `ex3` in its path, or a workspace, settles what is left.
"""

import re
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from coursekit.exercise import Exercise
from coursekit.tasks import Task
from mlclass.exercises import EXERCISES, chosen
from mlclass.grader.finding.definitions import Definition
from mlclass.grader.finding.names import nearness, plain_name, stems
from mlclass.grader.finding.submission import Submission, is_workspace

LABEL = re.compile(r"(?i)(?<![a-z])(?:ex(?:ercise)?[ _-]*0?(\d)(?!\d)|(c\d)[ _-]?(w\d))")
ANYONES = {"cost", "grad", "desc"}  # As in computeCost, costFunction and gradientDescent.
CARRIED_OVER = {"lrCostFunction": "ex4"}  # People copy it there, to build the new cost on it.


class Claim(NamedTuple):
    """A definition that may be meant for a task."""

    definition: Definition
    exercise: str
    task: Task
    nearness: float  # 1 for the course's name. Less for one that other ports use, or one like it.

    @property
    def path(self) -> Path:
        return self.definition.path

    @property
    def fits(self) -> bool:
        return self.definition.fits(self.task)

    @property
    def is_written(self) -> bool:
        return self.definition.is_written(self.task)

    @property
    def has_another_name(self) -> bool:
        return self.nearness < 1

    @property
    def is_distinctive(self) -> bool:
        return self.nearness == 1 and self.task.name not in _shared_names()

    @property
    def attests(self) -> bool:
        """Whether it shows that its exercise is there. A name that anyone uses must fit exactly."""
        if stems(self.task.name) <= ANYONES:
            return self.is_distinctive and self.definition.takes(len(self.task.arguments))
        return self.is_distinctive and self.fits


class Ownership:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self._claims = [claim for each in submission.definitions for claim in _claims_of(each)]
        self._in_file: dict[Path, list[Claim]] = {}
        self._in_folder: dict[Path, list[Claim]] = {}
        for claim in self._claims:
            self._in_file.setdefault(claim.path, []).append(claim)
            self._in_folder.setdefault(claim.path.parent, []).append(claim)
        self._owners = {path: self._owners_of(path) for path in self._in_file}

    def attempted(self) -> list[str]:
        """The exercises of which it defines a function, going by the best evidence that it has."""
        owned = [claim for claim in self._claims if claim.exercise in self._owners[claim.path]]
        scored = [claim for claim in self._claims if not claim.task.is_optional]
        named = [claim for claim in self._claims if claim.nearness == 1]
        fitting = Counter(claim.exercise for claim in scored if claim.fits)
        names = (
            {claim.exercise for claim in owned if not claim.task.is_optional}
            or {claim.exercise for claim in scored if claim.is_distinctive}
            or {claim.exercise for claim in owned}
            or [name for name, _ in fitting.most_common(1)]
            or [claim.exercise for claim in named][:1]
        )
        return [name for name in EXERCISES if name in names]

    def claims_for(self, exercise: Exercise) -> list[Claim]:
        """Never from a file that belongs only to other exercises."""
        claims = [
            claim
            for claim in self._claims
            if claim.exercise == exercise.name
            and exercise.name in (self._owners[claim.path] or [exercise.name])
        ]
        home = {claim.path for claim in claims if claim.is_distinctive}
        imported = set().union(*map(self._submission.imports_of, home))

        def is_related(claim: Claim) -> bool:
            """Any script may have a `predict` of its own."""
            is_namesake = plain_name(claim.path.stem) == plain_name(claim.definition.name)
            is_beside = exercise.name in self._owners[claim.path] and is_namesake
            return not home or claim.path in home or claim.path.stem in imported or is_beside

        return [
            claim
            for claim in claims
            if is_related(claim) or (claim.nearness == 1 and not claim.task.is_optional)
            if claim.fits or not self._fits_another(claim)
        ]

    def labels_of(self, path: Path) -> set[str]:
        """The exercises that the file's name, its workspace or its nearest folder speaks of."""
        marked = {name for name in EXERCISES if is_workspace(path.parent, name)}
        folders = reversed(path.parent.relative_to(self._submission.root.parent).parts)
        return next(filter(None, [_labels(path.stem), marked, *map(_labels, folders)]), set())

    def _owners_of(self, path: Path) -> set[str]:
        in_file, in_folder = self._in_file[path], self._in_folder[path.parent]
        own, labels = _attested(in_file), self._credible_labels(path)
        if not (own or labels):
            return _attested(in_folder)
        # Functions of earlier exercises are mostly there as helpers.
        position = list(EXERCISES).index
        if not labels:
            latest = max(own, key=position)
            return {latest} | {name for name in own if not _only_helps(name, latest, in_file)}
        later = {name for name in own if position(name) > min(map(position, labels))}
        return (
            labels
            | {name for name in own if _is_whole(name, in_folder)}
            | {name for name in later if not _is_weak([c for c in in_file if c.exercise == name])}
        )

    def _credible_labels(self, path: Path) -> set[str]:
        """Those that its functions bear out: "ex1" may just be a first homework."""
        in_file, in_folder = self._in_file[path], self._in_folder[path.parent]
        credible = _attested(in_folder)
        if not credible or (_labels(path.stem) and not _attested(in_file)):
            credible = {claim.exercise for claim in in_folder}
        elif _is_weak(in_file):
            credible |= {claim.exercise for claim in in_file if claim.has_another_name}
        return self.labels_of(path) & credible

    def _fits_another(self, claim: Claim) -> bool:
        return any(
            other.definition is claim.definition
            and other.fits
            and other.nearness == 1
            and other.exercise in (self._owners[claim.path] or EXERCISES)
            for other in self._in_file[claim.path]
        )


def _is_weak(claims: list[Claim]) -> bool:
    """Whether its distinctive names are all of a kind that people use in any exercise."""
    return all(stems(c.task.name) <= ANYONES for c in claims if c.attests)


def _only_helps(exercise: str, later: str, claims: list[Claim]) -> bool:
    """Whether it has just one distinctive function, which the later exercise may have as well."""
    first, *others = (c for c in claims if c.exercise == exercise and c.attests)
    is_shared = any(c.exercise == later and c.definition is first.definition for c in claims)
    is_carried_over = CARRIED_OVER.get(first.task.name) == later and _is_whole(later, claims)
    return not others and (is_shared or is_carried_over or _is_weak([first]))


def _attested(claims: list[Claim]) -> set[str]:
    return {claim.exercise for claim in claims if claim.attests}


def _is_whole(exercise: str, claims: list[Claim]) -> bool:
    present = {claim.task for claim in claims if claim.exercise == exercise and claim.fits}
    return all(task in present or task.is_optional for name, task in _tasks() if name == exercise)


def _labels(text: str) -> set[str]:
    found = LABEL.findall(text)
    return {f"ex{number}" if number else (course + week).lower() for number, course, week in found}


def _claims_of(definition: Definition) -> list[Claim]:
    name = plain_name(definition.name)
    claims = [Claim(definition, *named) for named in _by_name().get(name, [])]
    if not claims and name not in _exported() and definition.source:
        claims = [
            Claim(definition, exercise, task, 0.9 * nearness(definition.name, task.name))
            for exercise, task in _tasks()
        ]
    return [claim for claim in claims if claim.nearness == 1 or (claim.nearness and claim.fits)]


@cache
def _tasks() -> list[tuple[str, Task]]:
    return [(exercise.name, task) for exercise in chosen() for task in exercise.tasks]


@cache
def _by_name() -> dict[str, list[tuple[str, Task, float]]]:
    index: dict[str, list[tuple[str, Task, float]]] = {}
    for exercise, task in _tasks():
        for i, name in enumerate(dict.fromkeys(map(plain_name, [task.name, *task.other_names]))):
            index.setdefault(name, []).append((exercise, task, 1 - i / 1000))  # In their order.
    return index


@cache
def _exported() -> Counter[str]:
    modules = map(import_module, EXERCISES.values())
    return Counter(plain_name(name) for module in modules for name in module.__all__)


@cache
def _shared_names() -> set[str]:
    """Those that several exercises have, graded or supplied."""
    return {task.name for _, task in _tasks() if _exported()[plain_name(task.name)] > 1}
