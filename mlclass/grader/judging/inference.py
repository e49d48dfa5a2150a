"""Work out which conventions a function was written in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import combinations
from typing import Any

import numpy as np

from coursekit.tasks import Convention, Task
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import ordinary_cases
from mlclass.grader.judging.matching import known_mistakes
from mlclass.grader.judging.steps.first_wrong_line import steps_reached
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.reply import Callee

# For a convention that a whole exercise must keep, by its mistake's name: whether the submission
# has it, and a way to find out whether the function that showed this depends on it at all.
Settled = dict[str, tuple[bool, Callable[[], bool]]]


class Inference:
    def __init__(self, task: Task, callee: Callee, *, strict: bool) -> None:
        self._attempt_in = cache(partial(Attempt, task, callee, fatal={}))
        self._strict = strict
        self._possible = self._allowed = list(task.conventions)
        if callee.is_octave:  # Vectors are columns already, and the order is the course's.
            self._possible = [each for each in task.conventions if each.if_strict or each.in_octave]
            self._allowed = [each for each in task.conventions if each.in_octave]
        if strict:
            self._allowed = [each for each in self._allowed if not each.if_strict]

    def best(self, settled: Settled) -> Attempt:
        attempts = self._attempts(self._allowed, {name: has for name, (has, _) in settled.items()})
        if not any(each.is_perfect for each in attempts):
            firm = {name: has for name, (has, matters) in settled.items() if matters()}
            attempts = self._attempts(self._allowed, firm)
        best = _best_of(attempts)
        # A starter states its shapes, so without evidence for others the learner meant those.
        return attempts[0] if self._strict and not _has_evidence(best) else best

    @cached_property
    def lenient(self) -> Attempt | None:
        """The best attempt, if it may also have the conventions that are not allowed here."""
        if self._allowed == self._possible:
            return None
        return _best_of(self._attempts(self._possible, {}))

    def settled_by(self, attempt: Attempt) -> Settled:
        def matters(name: str, has: bool) -> bool:
            others = self._attempts(self._allowed, {name: not has})
            return not attempt.is_perfect or not any(each.is_perfect for each in others)

        names = _departures(self._allowed)
        if not names or not _has_evidence(attempt):
            return {}
        has = {name: name in _departures(attempt.conventions) for name in names}
        return {name: (has[name], cache(partial(matters, name, has[name]))) for name in names}

    def _attempts(
        self, conventions: Sequence[Convention], kept: Mapping[str, bool]
    ) -> list[Attempt]:
        return list(map(self._attempt_in, _subsets(conventions, kept)))


def _departures(conventions: Sequence[Convention]) -> set[str]:
    return {each.if_strict.name for each in conventions if each.if_strict}


def _subsets(
    conventions: Sequence[Convention], kept: Mapping[str, bool]
) -> Iterator[tuple[Convention, ...]]:
    """Each that keeps to the order and labels settled so far, smallest first."""
    decided = _departures(conventions) & kept.keys()
    for size in range(len(conventions) + 1):
        for subset in combinations(conventions, size):
            if all(kept[name] == (name in _departures(subset)) for name in decided):
                yield subset


def _best_of(attempts: Sequence[Attempt]) -> Attempt:
    """The first that is right. Failing that, the one that comes nearest, or is best explained."""
    if perfect := next((each for each in attempts if each.is_perfect), None):
        return perfect
    # Inputs of the wrong shape can make any function crash, and in a way that has a name.
    first, plainest = ordinary_cases(attempts[0].task)[0], attempts[0]
    answering = [each for each in attempts if not isinstance(each.outcome(first), Crash)]
    simple = [each for each in attempts if len(each.conventions) <= len(plainest.conventions) + 1]
    nearest = list(dict.fromkeys([plainest, *(answering or simple)]))
    measures: list[Callable[[Attempt], Any]] = [_rightness, _ever_answers, _clarity, steps_reached]
    for measure in measures:
        if len(nearest) > 1:
            scores = list(map(measure, nearest))
            nearest = [each for each, x in zip(nearest, scores, strict=True) if x == max(scores)]
            nearest = _that_differ(nearest)
    return nearest[0]


def _that_differ(attempts: Sequence[Attempt]) -> list[Attempt]:
    """A convention may make no difference to what a function returns, or to how it crashes."""
    by_behaviour: dict[str, Attempt] = {}
    for each in attempts:
        outcome = each.outcome(next(each.tried(each.task.parts[-1])))
        if isinstance(outcome, Crash):
            behaviour = outcome.describe()
        else:
            behaviour = str([np.asarray(value).tolist() for value in outcome.values()])
        by_behaviour.setdefault(behaviour, each)
    return list(by_behaviour.values())


def _has_evidence(attempt: Attempt) -> bool:
    return bool(_rightness(attempt)[1] or _clarity(attempt)[0])


def _ever_answers(attempt: Attempt) -> bool:
    return any(map(attempt.ever_answers, attempt.task.parts))


def _rightness(attempt: Attempt) -> tuple[int, int]:
    """How many parts it passes, and how many cases."""
    parts = attempt.task.parts
    right = sum(attempt.is_right(part, case) for part in parts for case in attempt.tried(part))
    return sum(map(attempt.passes, parts)), right


def _clarity(attempt: Attempt) -> tuple[int, int]:
    """How many of its failures one known mistake explains, and how seldom it crashes."""
    failed = [part for part in attempt.task.parts if not attempt.passes(part)]
    return (
        sum(bool(known_mistakes(attempt, part, most=1)) for part in failed),
        -sum(len(attempt.crashes(part)) for part in failed),
    )
