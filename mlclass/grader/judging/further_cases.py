"""What a function is tried on once it passes the ordinary cases: fresh inputs, and the edges."""

from collections.abc import Sequence

from coursekit.tasks import Mistake, Part
from mlclass.grader.judging import narrowing
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import drawn_cases, edge_cases
from mlclass.grader.judging.dependence import Failed, relied_on
from mlclass.grader.judging.matching import known_mistakes
from mlclass.grader.judging.verdicts import Verdict, explained, status_of

EXAMPLE_SEEDS = range(3)
FAILS_ON_FRESH_INPUTS = Mistake(
    "fails-on-fresh-inputs",
    "It is right on the grader's fixed inputs, but not on others of the same kind.",
)


def verdict_on_fresh_inputs(attempt: Attempt, part: Part, seed: int) -> Verdict:
    hidden = drawn_cases(attempt.task, seed)
    failures = attempt.failures(part, hidden)
    if not failures:
        return Verdict("passed")
    status = status_of(attempt.outcome(failures[0]))
    mistakes = known_mistakes(attempt, part, hidden) or [FAILS_ON_FRESH_INPUTS]
    for example_seed in EXAMPLE_SEEDS if status != "timeout" else ():
        if examples := attempt.failures(
            part, drawn_cases(attempt.task, example_seed, hidden=False)
        ):
            return explained(attempt, part, examples[0], ())._replace(mistakes=mistakes)
    return Verdict(status, mistakes)  # Even a crash's message could give the hidden input away.


def verdict_on_edges(attempt: Attempt, failed: Sequence[Failed]) -> Verdict:
    """For the function's last part. Whether it costs the points is the judge's to say."""
    for edge in attempt.task.edges:
        cases = edge_cases(attempt.task, edge)
        for part in reversed(attempt.task.parts):
            failures = attempt.failures(part, cases)
            # One fault at an edge costs one part, and not those of the function's callers too.
            if failures and not relied_on(attempt, part, failures, failed):
                mistakes = known_mistakes(attempt, part, cases) or [edge.mistake]
                verdict = explained(attempt, part, failures[0], mistakes)
                given = narrowing.given(attempt, failures[0])
                return verdict._replace(
                    edge=f"It fails when {edge.when}.", details=[*verdict.details, given]
                )
    return Verdict("passed")
