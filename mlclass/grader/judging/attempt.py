"""A learner's function, tried on a task's cases under one set of conventions."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial, reduce
from typing import Any

import numpy as np

from coursekit.task_helpers import Unpredictable
from coursekit.tasks import Convention, Part, Solution, Task, Values, Variation
from mlclass.grader.finding.sources import MODULE_PREFIX, plain_name
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.runner import Reply

RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE = 5e-5, 1e-6


class Unusable:
    """A result is missing, or is not numbers."""

    def __init__(self, reason: str | None) -> None:
        self.reason = reason

    def __add__(self, other: object) -> "Unusable":  # A convention may shift a result.
        return self


class Attempt:
    def __init__(
        self,
        task: Task,
        call: Callable[[Sequence[Any]], Reply],
        conventions: Sequence[Convention],
        fatal: dict[int, Crash],
    ) -> None:
        """`fatal` holds the cases that cost a process. Under no convention are they tried again."""
        self.task, self.conventions, self._call = task, conventions, call
        self.replies: list[tuple[Values, Reply]] = []  # Each with the arguments as it got them.
        self.solution = varied(self._solve, [convention.adapt for convention in conventions])
        self.outcomes: dict[int, Values | Crash] = dict(fatal)
        self.sent: dict[int, Values] = {}
        for part in task.parts:
            for case in cases_of(task, part):
                if case not in self.outcomes:
                    self.outcomes[case] = self.outcome(task.cases[case])
                    self.sent[case] = self.replies[-1][0]
                outcome = self.outcomes[case]
                if isinstance(outcome, Crash) and outcome.is_fatal:
                    fatal[case] = outcome
                    break

    def outcome(self, arguments: Values) -> Values | Crash:
        try:
            return self.solution(arguments)
        except Crash as crash:
            return crash

    def tried(self, part: Part) -> list[int]:
        return [case for case in cases_of(self.task, part) if case in self.outcomes]

    def is_right(self, part: Part, case: int) -> bool:
        return agrees(self.task, part, self.outcomes[case], expected(self.task, case))

    def failures(self, part: Part) -> list[int]:
        return [case for case in self.tried(part) if not self.is_right(part, case)]

    def crashes(self, part: Part) -> dict[int, Crash]:
        outcomes = {case: self.outcomes[case] for case in self.tried(part)}
        return {case: crash for case, crash in outcomes.items() if isinstance(crash, Crash)}

    def ever_answers(self, part: Part) -> bool:
        return len(self.crashes(part)) < len(self.tried(part))

    def arguments(self, case: int) -> Values:
        """As the function got them."""
        return self.sent.get(case, self.task.cases[case])

    @property
    def called(self) -> set[str]:
        return {name for _, reply in self.replies for name in reply.called}

    def calls_learners(self, function: str) -> bool:
        theirs = {plain_name(re.sub(rf"^{MODULE_PREFIX}\d+:", "", name)) for name in self.called}
        return plain_name(function) in theirs

    def _solve(self, arguments: Values) -> Values:
        reply = self._call(list(arguments.values()))
        self.replies.append((arguments, reply))
        if reply.crash:
            raise reply.crash
        return in_form(self.task, reply.results)


def in_form(task: Task, results: Sequence[Any]) -> Values:
    """Name the results, and take a (1, 1) for a number and a column for a vector."""
    padded = [*results, *[None] * len(task.results)]
    return Values(
        (name, form(result) if isinstance(result, np.ndarray) else Unusable(result))
        for (name, form), result in zip(task.results.items(), padded, strict=False)
    )


def varied(solution: Solution, variations: Iterable[Variation]) -> Solution:
    return reduce(lambda f, variation: partial(variation, f), variations, solution)


def cases_of(task: Task, part: Part) -> list[int]:
    return [case for case, arguments in enumerate(task.cases) if part.when(arguments)]


@cache
def predicted(task: Task, case: int, variations: tuple[Variation, ...]) -> Values | None:
    """What a solution with these mistakes returns, or None if that can only be said to be wrong."""
    try:
        with np.errstate(all="ignore"):
            return _mistaken(task, variations)(task.cases[case])
    except Unpredictable:
        return None


@cache
def _mistaken(task: Task, variations: tuple[Variation, ...]) -> Solution:
    """It remembers its results, since each variation on top of it asks for the same few."""
    solution: Solution = task.solve
    if variations:
        solution = partial(variations[-1], _mistaken(task, variations[:-1]))
    known: dict[object, tuple[Values, Values]] = {}

    def remembering(a: Values) -> Values:
        key = (*a, *map(id, a.values()))
        if key not in known:
            known[key] = a, solution(a)  # While `a` is kept, its ids cannot be used again.
        return known[key][1]

    return remembering


@cache
def expected(task: Task, case: int) -> Values:
    return task.solve(task.cases[case])


def results_of(part: Part, results: Values) -> Values:
    return Values({name: results[name] for name in part.results or results})


def is_usable(results: Values) -> bool:
    return not any(isinstance(result, Unusable) for result in results.values())


def agrees(task: Task, part: Part, outcome: Values | Crash, wanted: Values) -> bool:
    if isinstance(outcome, Crash) or not is_usable(results_of(part, outcome)):
        return False
    actual, wanted = (part.summary(Values(), results_of(part, each)) for each in (outcome, wanted))
    return all(is_close(task, name, actual[name], wanted[name]) for name in wanted)


def is_close(task: Task, name: str, actual: Any, wanted: Any) -> bool:
    """Where `wanted` is masked, anything will do."""
    if np.shape(actual) != np.shape(wanted):
        return False
    anything = getattr(wanted, "mask", False)
    actual, wanted = np.asarray(actual, float), np.asarray(wanted, float)
    loose = task.tolerances.get(name, 0)
    allowed = max(loose, ABSOLUTE_TOLERANCE) + max(loose, RELATIVE_TOLERANCE) * abs(wanted)
    return bool(((abs(actual - wanted) <= allowed) | anything).all())
