"""Work out which conventions a function was written in."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from coursekit.tasks import Convention
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import ordinary_cases
from mlclass.grader.judging.matching import known_mistakes
from mlclass.grader.judging.steps.first_wrong_line import steps_reached
from mlclass.grader.running.crash import Crash


def convention_sets(
    conventions: Sequence[Convention], settled: Mapping[str, bool]
) -> Iterator[tuple[Convention, ...]]:
    """Each set that keeps to the order and labels settled so far, smallest first."""
    for size in range(len(conventions) + 1):
        for subset in combinations(conventions, size):
            departures = {each.if_strict.name for each in subset if each.if_strict}
            names = (each.if_strict.name for each in conventions if each.if_strict)
            if all(settled.get(name, name in departures) == (name in departures) for name in names):
                yield subset


def best_attempt(attempts: Sequence[Attempt]) -> Attempt:
    """The first that is right. Failing that, the one that comes nearest, or is best explained."""
    if perfect := next((each for each in attempts if each.is_perfect), None):
        return perfect
    # Inputs of the wrong shape can make any function crash, and in a way that has a name.
    first = ordinary_cases(attempts[0].task)[0]
    answering = [each for each in attempts if not isinstance(each.outcome(first), Crash)]
    simplest = [
        each for each in attempts if len(each.conventions) <= len(attempts[0].conventions) + 1
    ]
    rivals = [each for each in attempts if each in (answering or simplest) or each is attempts[0]]
    most = max(map(rightness, rivals))
    nearest = [each for each in rivals if rightness(each) == most]
    nearest = [each for each in nearest if any(map(each.ever_answers, each.task.parts))] or nearest
    for measure in clarity, steps_reached:
        if len(nearest) > 1:
            scores = list(map(measure, nearest))
            nearest = [each for each, x in zip(nearest, scores, strict=True) if x == max(scores)]
    return nearest[0]


def rightness(attempt: Attempt) -> tuple[int, int]:
    """How many parts it passes, and how many cases."""
    parts = attempt.task.parts
    right = sum(attempt.is_right(part, case) for part in parts for case in attempt.tried(part))
    return sum(map(attempt.passes, parts)), right


def clarity(attempt: Attempt) -> tuple[float, int]:
    """How simply its failures are explained, and how seldom it crashes."""
    failed = [part for part in attempt.task.parts if not attempt.passes(part)]
    explanations = [known_mistakes(attempt, part) for part in failed]
    return (
        sum(1 / len(mistakes) for mistakes in explanations if mistakes),
        -sum(len(attempt.crashes(part)) for part in failed),
    )
