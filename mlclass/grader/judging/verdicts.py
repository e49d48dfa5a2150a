"""Decide what to say about one part of one function."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from coursekit.tasks import Mistake, Part
from mlclass.grader.finding.sources import plain_name
from mlclass.grader.judging.attempt import Attempt, Unusable, results_of
from mlclass.grader.judging.matching import known_mistakes
from mlclass.grader.judging.narrowing import called_as, given, narrow_down, only_when, should_return
from mlclass.grader.reporting.results import Status
from mlclass.grader.running.crash import Crash

STARTER = Mistake("starter-unchanged", "This part is not written yet.")
HANDS_OVER = Mistake(
    "hands-over", "It hands the work to mlclass's own solution, and that earns nothing."
)


class Verdict(NamedTuple):
    status: Status
    mistakes: Sequence[Mistake] = ()
    details: str = ""
    is_inherited: bool = False  # From a function that it calls.
    crash_report: str = ""  # The part of the details that says where and how it crashed.


def verdict_on(
    attempt: Attempt, part: Part, variables: Collection[str], failed: Mapping[str, Collection[str]]
) -> Verdict:
    """`variables` are the globals that it reads. `failed` has where earlier functions crashed."""
    task = attempt.task
    ours = {f"{each.__module__}:{each.__name__}" for each in (task.reference, *task.shortcuts)}
    if ours & attempt.called:
        return Verdict("wrong", [HANDS_OVER])
    if not attempt.failures(part):
        return Verdict("passed")

    crashes = attempt.crashes(part)
    case = min(crashes, key=lambda case: not crashes[case].is_fatal, default=None)
    crash = None if case is None else crashes[case]
    status = _status(attempt, part, crash)
    if status == "missing" and not crash:
        results = " and ".join(
            name for name in part.results or task.results if name not in part.given
        )
        details = (
            f"Nothing, or only a placeholder, is returned for {results}. {should_return(task)}"
        )
        return Verdict(status, [STARTER], details)
    if culprit := _culprit(attempt, part, crash, failed):
        details = crash.describe() if crash and status != "missing" else ""
        pointer = f"It relies on {culprit}, which does not pass yet. Put that right first."
        return Verdict(status, (), f"{pointer}\n{details}".strip(), is_inherited=True)
    if status == "missing":
        return Verdict(status, [STARTER])

    mistakes = _misused_globals(attempt, crash, variables) or known_mistakes(attempt, part)
    if case is None or crash is None:
        return Verdict(status, mistakes, "" if mistakes else narrow_down(attempt, part))
    lines = [crash.describe()]
    if crash.kind == "signature":
        lines[0] += f", but the course calls it with ({', '.join(task.cases[case])})."
    elif not mistakes and not crash.is_fatal:
        lines += only_when(attempt, part)
        if attempt.ever_answers(part):
            lines.append(given(attempt, case))
        elif crash.kind in ("ValueError", "TypeError", "IndexError"):
            lines.append(called_as(attempt, case))
    return Verdict(status, mistakes, "\n".join(lines), crash_report=lines[0])


def _status(attempt: Attempt, part: Part, crash: Crash | None) -> Status:
    if crash is None:
        is_blank = all(_is_blank(attempt, part, case) for case in attempt.tried(part))
        return "missing" if is_blank else "wrong"
    if crash.kind == "NotImplementedError":
        return "missing"
    return "timeout" if crash.kind == "timeout" else "crashed"


def _is_blank(attempt: Attempt, part: Part, case: int) -> bool:
    """Whether it returns what a starter does."""
    outcome = attempt.outcomes[case]
    assert not isinstance(outcome, Crash)
    return all(
        value.reason is None
        if isinstance(value, Unusable)
        else np.all(np.array(value) == part.blank)
        for name, value in results_of(part, outcome).items()
        if name not in part.given
    )


def _culprit(
    attempt: Attempt, part: Part, crash: Crash | None, failed: Mapping[str, Collection[str]]
) -> str | None:
    """A failed function that this part's results depend on, or in which the call crashes."""
    for each in attempt.task.parts:
        for name in (function.__name__ for function in each.builds_on):
            is_used = each is part and attempt.calls_learners(name)
            if name in failed and (is_used or (crash and crash.place in failed[name])):
                return name
    return None


def _misused_globals(
    attempt: Attempt, crash: Crash | None, variables: Collection[str]
) -> list[Mistake]:
    arguments = {"m", *map(plain_name, attempt.task.cases[0])}
    undefined = crash.undefined if crash else ""
    misused = [name for name in variables if name == undefined or plain_name(name) in arguments]
    hint = (
        f"It takes {', '.join(misused)} from the script around it, so it fits only that script's "
        "data. All that it needs is in its arguments."
    )
    return [Mistake("uses-globals", hint)] if misused else []
