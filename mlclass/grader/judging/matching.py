"""Name a mistake, but only if it accounts for what the function does on every input."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from coursekit.tasks import CrashReport, Mistake, Part, Task, Variation
from mlclass.grader.judging.attempt import Attempt, Unusable, agrees, cases_of, expected, predicted
from mlclass.grader.running.crash import Crash


@lru_cache(maxsize=64)  # Choosing among conventions asks first, and the verdict asks again.
def known_mistakes(attempt: Attempt, part: Part) -> list[Mistake]:
    """One mistake, or two at once, or none."""
    crashes = attempt.crashes(part)
    if any(crash.is_fatal for crash in crashes.values()):
        return []
    by_behaviour = (
        [mistake for mistake, _ in suspects]
        for suspects in (explanations(attempt.task, part) if attempt.ever_answers(part) else ())
        if _accounts_for(attempt, part, tuple(variation for _, variation in suspects))
    )
    return next(by_behaviour, None) or _by_symptom(attempt, part)


def explanations(task: Task, part: Part) -> Iterator[tuple[tuple[Mistake, Variation], ...]]:
    suspects = _suspects(task, part)
    yield from combinations(suspects, 1)
    yield from (pair for pair in combinations(suspects, 2) if pair[0][0] is not pair[1][0])


@cache
def _suspects(task: Task, part: Part) -> list[tuple[Mistake, Variation]]:
    """The variations that make a difference to this part."""

    def shows(variation: Variation, case: int) -> bool:
        results = predicted(task, case, (variation,))
        return results is None or not agrees(task, part, expected(task, case), results)

    return [
        (mistake, variation)
        for mistake in task.mistakes
        for variation in mistake.variations
        if any(shows(variation, case) for case in cases_of(task, part))
    ]


def _accounts_for(attempt: Attempt, part: Part, variations: tuple[Variation, ...]) -> bool:
    foreseen = 0
    for case in attempt.tried(part):
        results = predicted(attempt.task, case, variations)
        if results is None:
            if attempt.is_right(part, case):
                return False
        elif agrees(attempt.task, part, attempt.outcomes[case], results):
            foreseen += 1
        else:
            return False
    return foreseen > 0


def _by_symptom(attempt: Attempt, part: Part) -> list[Mistake]:
    for case in attempt.failures(part):
        outcome, arguments = attempt.outcomes[case], attempt.task.cases[case]
        if isinstance(outcome, Crash):
            crash_report = CrashReport(outcome.message, outcome.shapes.values(), arguments)
            common_cause = outcome.common_cause
        else:
            reasons = [each.reason or "" for each in outcome.values() if isinstance(each, Unusable)]
            crash_report, common_cause = CrashReport(" ".join(reasons), (), arguments), None
        own = (mistake for mistake in attempt.task.mistakes if mistake.symptom(crash_report))
        if cause := next(own, common_cause):
            return [cause]
    return []
