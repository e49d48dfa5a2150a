"""Tell a part that is not written yet from one that is wrong."""

import numpy as np

from coursekit.tasks import Part, Unusable
from mlclass.grader.finding.body import computes, is_computed, is_result
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case
from mlclass.grader.judging.comparing import agrees, results_of
from mlclass.grader.running.crash import Crash


def is_unwritten(attempt: Attempt, part: Part) -> bool:
    """A function that computes its way to a starter's result is wrong, and not unwritten."""
    body, task = attempt.callee.body, attempt.task
    is_empty = body is not None and not any(
        computes(each.expression, body) for each in body if not each.is_loop
    )
    crashes = attempt.crashes(part).values()
    if any(crash.kind == "NotImplementedError" for crash in crashes):
        return True
    if is_empty and any(crash.undefined for crash in crashes):
        return True
    if is_empty and any(reply.variables for reply in attempt.replies.values()):
        return True  # It returns a name that only the script around it defines.
    if not part.points and part is not task.parts[0] and is_unwritten(attempt, task.parts[0]):
        return True  # A starter may compute it, from a result that is still a placeholder.
    if not returns_placeholders(attempt, part):
        return False
    outcome = attempt.outcome(next(attempt.tried(part)))
    assert not isinstance(outcome, Crash)
    returned = {name for name in task.results if not isinstance(outcome[name], Unusable)}
    if body is None or (returned and not returned & set(part.results or task.results)):
        return True
    if not any(is_result(name) for each in body for name in each.targets):
        return is_empty  # Or else only the `return` is missing.
    wanted = [name for name in part.results or task.results if name not in part.given]
    return not all(is_computed(body, list(task.results).index(name)) for name in wanted)


def returns_placeholders(attempt: Attempt, part: Part) -> bool:
    return all(_is_blank(attempt, part, case) for case in attempt.tried(part))


def _is_blank(attempt: Attempt, part: Part, case: Case) -> bool:
    outcome = attempt.outcome(case)
    if isinstance(outcome, Crash):
        return False
    if callable(part.blank) and agrees(
        part, case, outcome, case.expected.but(**part.blank(case.arguments))
    ):
        return True
    return all(
        value.reason is None
        if isinstance(value, Unusable)
        else np.all(np.array(value) == (0 if callable(part.blank) else part.blank))
        for name, value in results_of(attempt.task, part, outcome).items()
        if name not in part.given
    )
