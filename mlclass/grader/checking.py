"""`check(function)` and `ready(...)`, for a function that has just been defined in a notebook."""

from collections.abc import Callable, Iterator
from inspect import signature, unwrap
from pathlib import Path
from typing import Any

from coursekit import BadInput
from coursekit.exercise import Exercise
from coursekit.tasks import Task, Unusable
from mlclass.exercises import chosen
from mlclass.grader.finding.names import nearness, plain_name
from mlclass.grader.finding.submission import is_workspace
from mlclass.grader.judging.judge import Judge, Judgement
from mlclass.grader.reporting.checked import Checked
from mlclass.grader.reporting.results import part_results
from mlclass.grader.running.live_function import LiveFunction

SECONDS = 5
MAX_PRINTED, MAX_LINES = 3000, 20


def check(
    function: Callable[..., Any], *, exercise: str | None = None, strict: bool | None = None
) -> Checked:
    """Judge a graded function in this process, as `mlclass grade` would. See `.passed`.

    `exercise` settles a name that several exercises have, such as `predict`. `strict` holds the
    function to all that its starter asks; by default, it does so in a workspace's folder.
    """
    owner, task = _task_of(function, exercise)
    strict = is_workspace(Path(), owner.name) if strict is None else strict

    judgement = Judge().judge(task, LiveFunction(function, task, SECONDS), strict=strict)
    if not judgement.is_faultless:  # The fault may lie in a function that it calls.
        judge = Judge()
        earlier = [
            judge.judge(each, LiveFunction(theirs, each, SECONDS), strict=strict)
            for each, theirs in _earlier_functions(function, owner, judgement)
        ]
        if not all(each.is_faultless for each in earlier):
            judgement = judge.judge(task, LiveFunction(function, task, SECONDS), strict=strict)
    parts, optional = part_results(owner.name, [judgement], added_count=True)
    return Checked(parts or optional, _printed(judgement))


def _printed(judgement: Judgement) -> str:
    """What it prints on the smallest input that fails."""
    attempt = judgement.attempt
    cases = [
        v.case for v in judgement.verdicts.values() if v.case and v.status in ("wrong", "crashed")
    ]
    if not (cases and attempt and isinstance(attempt.callee, LiveFunction)):
        return ""
    attempt.callee.call(list(attempt.arguments(cases[0]).values()))
    lines = attempt.callee.output.getvalue()[:MAX_PRINTED].splitlines()
    return "\n".join([*lines[:MAX_LINES], *["…"] * (len(lines) > MAX_LINES)])


def ready(*needs: Any, exercise: str | None = None) -> bool:
    """Whether a cell can run: none of these is None, or a graded function still to be written."""
    missing = [each.__name__ for each in needs if _is_unwritten(each, exercise)]
    if missing:
        names = " and ".join(filter(None, [", ".join(missing[:-1]), missing[-1]]))
        print(f"This cell needs {names}, which {'are' if missing[1:] else 'is'} not written yet.")
    elif any(each is None for each in needs):
        print("This cell needs something from a cell above that is not filled in yet.")
    return not missing and all(each is not None for each in needs)


def _is_unwritten(function: Any, exercise: str | None) -> bool:
    if not callable(function) or not (named := _tasks_named(function, exercise)):
        return False
    task = named[0][1]
    reply = LiveFunction(function, task, SECONDS).call(list(task.cases[0].values()))
    if reply.crash:
        return reply.crash.kind == "NotImplementedError"
    return all(isinstance(each, Unusable) and each.reason is None for each in reply.results)


def _tasks_named(function: Any, exercise: str | None) -> list[tuple[Exercise, Task]]:
    name = plain_name(getattr(function, "__name__", ""))
    tasks = [(e, task) for e in chosen([exercise] if exercise else []) for task in e.tasks]
    return [pair for pair in tasks if name == plain_name(pair[1].name)] or [
        pair for pair in tasks if name in map(plain_name, pair[1].other_names)
    ]


def _task_of(function: Any, exercise: str | None) -> tuple[Exercise, Task]:
    if not callable(function):
        raise BadInput("check takes the function itself, as in check(sigmoid), and not its result")
    name = getattr(function, "__name__", repr(function))
    everything = [(e, task) for e in chosen([exercise] if exercise else []) for task in e.tasks]
    near = [pair for pair in everything if nearness(name, pair[1].name)]
    found = _tasks_named(function, exercise) or near
    found = [pair for pair in found if _fits(function, pair[1])] or found
    found = [pair for pair in found if is_workspace(Path(), pair[0].name)] or found
    if not found:
        graded = f", such as {everything[0][1].name}"
        raise BadInput(
            f"{name} is not one of the graded functions{f' of {exercise}' * bool(exercise)}{graded}"
        )
    if len(found) > 1:
        owners = " or ".join(f'exercise="{owner.name}"' for owner, _ in found)
        raise BadInput(f"Several exercises have a {name}. Say which one this is: {owners}")
    return found[0]


def _fits(function: Any, task: Task) -> bool:
    try:
        signature(function).bind(*task.arguments)
    except (TypeError, ValueError):
        return False
    return True


def _earlier_functions(
    function: Any, exercise: Exercise, judgement: Judgement
) -> Iterator[tuple[Task, Callable[..., Any]]]:
    """The graded functions of the same notebook that it called."""
    replies = judgement.attempt.replies.values() if judgement.attempt else []
    called = {plain_name(name): name for reply in replies for name in reply.called}
    names = getattr(unwrap(function), "__globals__", {})
    for task in exercise.tasks[: exercise.tasks.index(judgement.task)]:
        if callable(theirs := names.get(called.get(plain_name(task.name)))):
            yield task, theirs
