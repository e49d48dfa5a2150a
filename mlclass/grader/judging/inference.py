"""Work out which conventions a function was written in."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from coursekit.tasks import Convention
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.matching import known_mistakes


def candidates(
    conventions: Sequence[Convention], settled: Mapping[str, bool]
) -> list[tuple[Convention, ...]]:
    """Each set of conventions that keeps to the order and labels settled so far, smallest first."""
    subsets = (
        subset for size in range(len(conventions) + 1) for subset in combinations(conventions, size)
    )
    return [
        subset
        for subset in subsets
        if all(
            settled.get(each.if_strict.name, each in subset) == (each in subset)
            for each in conventions
            if each.if_strict
        )
    ]


def best_attempt(
    sets: Sequence[tuple[Convention, ...]], attempt: Callable[[tuple[Convention, ...]], Attempt]
) -> Attempt:
    """The first that is right. Failing that, the one that comes nearest, or is best explained."""
    attempts = []
    for conventions in sets:
        attempts.append(attempt(conventions))
        if not any(map(attempts[-1].failures, attempts[-1].task.parts)):
            return attempts[-1]
    most = max(map(rightness, attempts))
    nearest = [each for each in attempts if rightness(each) == most]
    # Inputs of the wrong shape can make any function crash, and in a way that has a name.
    answering = [each for each in nearest if any(map(each.ever_answers, each.task.parts))]
    return max(answering or nearest, key=clarity)


def rightness(attempt: Attempt) -> tuple[int, int]:
    """How many parts it passes, and how many cases."""
    failures = {part: len(attempt.failures(part)) for part in attempt.task.parts}
    return (
        sum(count == 0 for count in failures.values()),
        sum(len(attempt.tried(part)) - count for part, count in failures.items()),
    )


def clarity(attempt: Attempt) -> tuple[float, int]:
    """How simply its failures are explained, and how seldom it crashes."""
    failed = [part for part in attempt.task.parts if attempt.failures(part)]
    explanations = [known_mistakes(attempt, part) for part in failed]
    return (
        sum(1 / len(mistakes) for mistakes in explanations if mistakes),
        -sum(len(attempt.crashes(part)) for part in failed),
    )
