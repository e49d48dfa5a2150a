"""Decide what to say about one part of one function, going by the ordinary cases."""

import re
from collections.abc import Sequence
from inspect import unwrap
from typing import Literal, NamedTuple

from coursekit.tasks import Mistake, Part, Unusable
from mlclass.grader.finding.names import plain_name
from mlclass.grader.judging import narrowing
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case
from mlclass.grader.judging.dependence import Failed, relied_on
from mlclass.grader.judging.matching import known_mistakes
from mlclass.grader.judging.unwritten import is_unwritten, returns_placeholders
from mlclass.grader.running.calling import code_name
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Place

Status = Literal["passed", "wrong", "missing", "crashed", "timeout"]

STARTER = Mistake("starter-unchanged", "This part is not written yet.")
HANDS_OVER = Mistake(
    "hands-over", "It hands the work to mlclass's own solution, and that earns nothing."
)
USES_GLOBALS = Mistake(
    "uses-globals",
    "It takes values from the script around it, so it fits only that script's data. All that it "
    "needs is in its arguments.",
)


class Verdict(NamedTuple):
    status: Status
    mistakes: Sequence[Mistake] = ()
    details: Sequence[str] = ()  # Paragraphs.
    place: Place | None = None  # The first wrong line, or the one that crashed.
    case: Case | None = None  # The smallest input that shows it, if that may be shown.
    edge: str = ""  # Says at which edge it fails, if only there.
    is_inherited: bool = False  # From a function that it calls.


def hands_over(attempt: Attempt) -> bool:
    functions = attempt.task.reference, *attempt.task.shortcuts
    ours = {code_name(unwrap(function).__code__) for function in functions}
    return any(ours.intersection(reply.called_elsewhere) for reply in attempt.replies.values())


def verdict_on(attempt: Attempt, part: Part, failed: Sequence[Failed]) -> Verdict:
    if attempt.passes(part):
        return Verdict("passed")
    crashes = attempt.crashes(part)
    case = min(
        crashes, key=lambda case: not crashes[case].is_fatal, default=attempt.failures(part)[0]
    )
    crash = crashes.get(case)
    place = crash.place if crash else None
    culprit = relied_on(attempt, part, attempt.failures(part), failed)

    if is_unwritten(attempt, part) and not (crash and culprit):
        return _not_written(attempt, part, case)
    if culprit:
        pointer = culprit.pointer
        is_blank = (
            crash.kind == "NotImplementedError" if crash else returns_placeholders(attempt, part)
        )
        if culprit.is_unwritten and is_blank:
            return Verdict("missing", (), [pointer], is_inherited=True)
        details = [pointer, crash.describe()] if crash else [pointer]
        return Verdict(status_of(crash), (), details, place, case, is_inherited=True)

    if misused := _misused_globals(attempt, crash):
        details = [f"It takes {', '.join(misused)} from there.", crash.describe() if crash else ""]
        return Verdict(status_of(crash), [USES_GLOBALS], details, place, case)
    if not crash and _returns_nothing(attempt, case):
        return Verdict("wrong", (), ["It returns nothing. Is `return` missing?"], None, case)
    if other_layout := narrowing.other_layout(attempt, case):
        return Verdict("wrong", (), [other_layout], None, case)
    return explained(attempt, part, case, known_mistakes(attempt, part))


def explained(attempt: Attempt, part: Part, case: Case, mistakes: Sequence[Mistake]) -> Verdict:
    """The verdict on a case that fails, with where it does."""
    crash = attempt.outcome(case)
    if not isinstance(crash, Crash):
        case = narrowing.smallest_failure(attempt, part, case)
        details, place = narrowing.narrow_down(attempt, part, case, briefly=bool(mistakes))
        return Verdict("wrong", mistakes, details, place, case)
    details = [crash.describe()]
    if crash.kind == "signature":
        details[0] += f", but the course calls it with ({', '.join(attempt.task.arguments)})."
    elif not mistakes and not crash.is_fatal:
        if attempt.ever_answers(part):
            details += [*narrowing.only_when(attempt, part), narrowing.given(attempt, case)]
        elif crash.kind in ("ValueError", "TypeError", "IndexError"):
            details.append(narrowing.called_as(attempt, case))
    return Verdict(status_of(crash), mistakes, details, crash.place, case)


def status_of(outcome: object) -> Status:
    if not isinstance(outcome, Crash):
        return "wrong"
    return "timeout" if outcome.kind == "timeout" else "crashed"


def _not_written(attempt: Attempt, part: Part, case: Case) -> Verdict:
    outcome, task = attempt.outcome(case), attempt.task
    if isinstance(outcome, Crash):
        return Verdict("missing", [STARTER])
    returned = [name for name in task.results if not isinstance(outcome[name], Unusable)]
    wanted = [name for name in part.results or task.results if name not in part.given]
    if returned and not set(wanted) & set(returned):
        only = f"It returns {' and '.join(returned)} only."
        return Verdict("missing", (), [f"{only} {narrowing.should_return(task)}"])
    blank = f"Nothing, or only a placeholder, is returned for {' and '.join(wanted)}."
    return Verdict("missing", [STARTER], [f"{blank} {narrowing.should_return(task)}"])


def _returns_nothing(attempt: Attempt, case: Case) -> bool:
    results = attempt.replies[case].results if case in attempt.replies else []
    return bool(results) and all(isinstance(x, Unusable) and x.reason is None for x in results)


def _misused_globals(attempt: Attempt, crash: Crash | None) -> list[str]:
    arguments = {"m", *map(plain_name, attempt.task.arguments)}
    # The line of a crash that comes from sizes which do not fit.
    has_misfit = crash and re.search("broadcast|mismatch|not aligned|out of bounds", crash.message)
    involved = (
        {crash.undefined, *re.findall(r"\w+", crash.code if has_misfit else "")} if crash else ()
    )
    variables = {name for reply in attempt.replies.values() for name in reply.variables}
    return sorted(name for name in variables if name in involved or plain_name(name) in arguments)
