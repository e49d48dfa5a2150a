"""Name a mistake, but only if it accounts for what the function does on every input."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from coursekit.tasks import CrashReport, Mistake, Part, Unusable, Variation
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case, ordinary_cases
from mlclass.grader.judging.comparing import agrees, results_of
from mlclass.grader.running.crash import Crash

Suspect = tuple[Mistake, Variation]


def known_mistakes(
    attempt: Attempt, part: Part, more: Sequence[Case] = (), *, most: int = 2
) -> list[Mistake]:
    """One mistake, or two at once, or none: on the ordinary cases, and on `more`."""
    cases = tuple(attempt.tried(part, [*ordinary_cases(attempt.task), *more]))
    if any(crash.is_fatal for crash in attempt.crashes(part, cases).values()):
        return []
    failures = attempt.failures(part, cases)
    if failures and attempt.ever_answers(part):
        for suspects in explanations(part, cases, most):
            variations = tuple(variation for _, variation in suspects)
            if _accounts_for(attempt, part, [failures[0], *cases], variations):
                return [mistake for mistake, _ in suspects]
    return _by_symptom(attempt, failures)


def explanations(part: Part, cases: Sequence[Case], most: int) -> Iterator[tuple[Suspect, ...]]:
    suspects = [(each, how) for each in cases[0].task.mistakes for how in each.variations]
    yield from combinations(suspects, 1)
    if most == 1:
        return
    pairs = combinations([each for each in suspects if shows(each[1], part, cases)], 2)
    yield from (pair for pair in pairs if pair[0][0] is not pair[1][0])


def shows(variation: Variation, part: Part, cases: Sequence[Case]) -> bool:
    """Whether it makes a difference to this part."""
    predictions = ((case, case.predicted((variation,))) for case in cases)
    return any(
        results is None or not agrees(part, case, case.expected, results)
        for case, results in predictions
    )


def _accounts_for(
    attempt: Attempt, part: Part, cases: Sequence[Case], variations: tuple[Variation, ...]
) -> bool:
    foreseen = 0
    for case in cases:
        results = case.predicted(variations)
        if results is None:
            # Two mistakes, of which one allows any result, would explain almost anything.
            if attempt.is_right(part, case) or len(variations) > 1:
                return False
        elif agrees(part, case, attempt.outcome(case), results):
            masks = map(np.ma.getmaskarray, results_of(attempt.task, part, results).values())
            foreseen += not all(mask.size and mask.all() for mask in masks)
        else:
            return False
    return foreseen > 0


def _by_symptom(attempt: Attempt, failures: Sequence[Case]) -> list[Mistake]:
    for case in failures:
        outcome = attempt.outcome(case)
        if isinstance(outcome, Crash):
            report = CrashReport(outcome.message, outcome.shapes.values(), case.arguments)
            common_cause = outcome.common_cause
        else:
            reasons = [each.reason or "" for each in outcome.values() if isinstance(each, Unusable)]
            report, common_cause = CrashReport(" ".join(reasons), (), case.arguments), None
        own = (mistake for mistake in attempt.task.mistakes if mistake.symptom(report))
        if cause := next(own, common_cause):
            return [cause]
    return []
