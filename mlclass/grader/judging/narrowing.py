"""Say where a wrong answer is wrong, when no known mistake accounts for it."""

import sys
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from coursekit.tasks import Part, Task, Values
from mlclass.grader.judging.attempt import Attempt, Unusable, expected, is_close, results_of
from mlclass.grader.running.crash import Crash

MAX_SHOWN = 60  # Numbers in one array.


def narrow_down(attempt: Attempt, part: Part) -> str:
    task, first = attempt.task, attempt.failures(part)[0]
    if problem := _unfit_result(attempt, part, first):
        return "\n".join([problem, *only_when(attempt, part), given(attempt, first)])

    pieces = [_pieces(attempt, part, case) for case in attempt.failures(part)]
    wrong = [
        {name: pair for name, pair in each.items() if not is_close(task, name, *pair)}
        for each in pieces
    ]
    names = [name for name in pieces[0] if any(name in each for each in wrong)]
    is_partly_right = len(names) < len(pieces[0])
    lines = [
        f"What is wrong: {'; '.join(names)}. The rest is right."
        if is_partly_right
        else f"{' and '.join(part.results or task.results)} came out wrong.",
        *only_when(attempt, part),
        *_constant_factor(attempt, names[0], [pair for each in wrong for pair in each.values()]),
        given(attempt, first),
    ]
    name, (actual, wanted) = next(iter(wrong[0].items()))
    return "\n".join([*lines, f"{name}:", _show("expected", wanted), _show("actual  ", actual)])


def only_when(attempt: Attempt, part: Part) -> Iterator[str]:
    """Conditions that every failure meets, on the cases of the other parts too."""
    cases = attempt.task.cases
    failed = [case for case in attempt.outcomes if not attempt.is_right(part, case)]
    for words, negated in attempt.task.conditions.items():
        meets = {case: repr(negated(cases[case])) != repr(cases[case]) for case in attempt.outcomes}
        if all(meets[case] for case in failed) and not all(meets.values()):
            yield f"It goes wrong only when {words}."


def given(attempt: Attempt, case: int) -> str:
    arguments = attempt.arguments(case)
    return "\n".join(["For the input", *(_show(f"{k} =", v) for k, v in arguments.items())])


def called_as(attempt: Attempt, case: int) -> str:
    """For a function that never answers, and so may expect other arguments."""
    arguments = attempt.arguments(case)
    shapes = [f"{k} {v.shape}" for k, v in arguments.items() if isinstance(v, np.ndarray)]
    call = f"It was called as {attempt.task.name}({', '.join(arguments)})"
    return f"{call}, with the shapes {', '.join(shapes)}." if shapes else f"{call}."


def should_return(task: Task) -> str:
    return f"{task.name} should return {', '.join(task.results)}."


def _unfit_result(attempt: Attempt, part: Part, case: int) -> str:
    outcome, wanted = attempt.outcomes[case], expected(attempt.task, case)
    assert not isinstance(outcome, Crash)
    for name, actual in results_of(part, outcome).items():
        if isinstance(actual, Unusable):
            problem = f"{name} is {actual.reason or 'not returned'}."
        elif np.shape(actual) != np.shape(wanted[name]):
            problem = f"{name} has the shape {np.shape(actual)}, and not {np.shape(wanted[name])}."
        else:
            continue
        return f"{problem} {should_return(attempt.task)}"
    return ""


def _pieces(attempt: Attempt, part: Part, case: int) -> dict[str, tuple[Any, Any]]:
    """The actual and the expected value of each thing that can be wrong by itself."""

    def split(results: Values) -> Mapping[str, Any]:
        results = results_of(part, results)
        if part.regions:
            return part.regions(attempt.task.cases[case], *results.values())
        return part.summary(Values(), results)

    outcome = attempt.outcomes[case]
    if isinstance(outcome, Crash) or _unfit_result(attempt, part, case):
        return {}
    actual, wanted = split(outcome), split(expected(attempt.task, case))
    return {name: (actual[name], wanted[name]) for name in wanted}


def _constant_factor(attempt: Attempt, name: str, pairs: list[tuple[Any, Any]]) -> Iterator[str]:
    actual, wanted = (
        np.concatenate([np.ravel(x) for x in side]) for side in zip(*pairs, strict=True)
    )
    if not np.isfinite(actual).all():
        yield "It holds NaN or infinity. Look for a division by 0, or the log of 0."
    elif len(np.unique(wanted)) > 2:
        factor = actual @ wanted / (wanted @ wanted)
        if is_close(attempt.task, name, actual, factor * wanted):
            yield f"It is always {factor:.5g} times the right value."


def _show(label: str, value: Any) -> str:
    prefix = f"    {label} "
    if callable(value):
        return prefix + str(value.__name__)
    numbers = np.array2string(
        np.asarray(value),
        separator=", ",
        threshold=MAX_SHOWN,
        max_line_width=sys.maxsize if np.ndim(value) > 1 else 96,
        prefix=prefix,
        formatter={"float_kind": lambda number: f"{round(float(number), 14):.7g}"},
    )
    return prefix + numbers
