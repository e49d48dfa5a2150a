"""Whether a function's results are the right ones."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.tasks import Part, Task, Unusable, Values
from mlclass.grader.judging.cases import Case
from mlclass.grader.running.crash import Crash

RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE = 5e-5, 1e-6

# What a summary or a convention raises when a result has a shape that nobody foresaw.
UNFIT = ArithmeticError, AttributeError, LookupError, TypeError, ValueError


def in_form(task: Task, results: Sequence[Array | Unusable]) -> Values:
    """Name the results, and take a (1, 1) for a number and a column for a vector."""
    padded = [*results, *[Unusable()] * len(task.results)]
    named = Values(
        (name, form(result) if isinstance(result, np.ndarray) else result)
        for (name, form), result in zip(task.results.items(), padded, strict=False)
    )
    extra = results[len(task.results) :]
    return named.but(**{f"extra{i}": result for i, result in enumerate(extra, start=1)})


def without_octaves_dimensions(results: Values, expected: Values) -> dict[str, Array]:
    return {
        name: results[name].reshape(np.shape(wanted))
        for name, wanted in expected.items()
        if isinstance(results[name], np.ndarray) and np.ndim(wanted) < 2
        if results[name].squeeze().shape == np.squeeze(wanted).shape
    }


def results_of(task: Task, part: Part, results: Values) -> Values:
    return Values({name: results[name] for name in part.results or task.results})


def agrees(part: Part, case: Case, outcome: Values | Crash, wanted: Values) -> bool:
    if isinstance(outcome, Crash):
        return False
    outcome, wanted = (results_of(case.task, part, each) for each in (outcome, wanted))
    if any(isinstance(result, Unusable) for result in outcome.values()):
        return False
    try:
        with np.errstate(all="ignore"):
            actual, wanted = (part.summary(case.arguments, each) for each in (outcome, wanted))
    except UNFIT:
        return False
    return all(is_close(case.task, name, actual[name], wanted[name]) for name in wanted)


def is_close(task: Task, name: str, actual: Any, wanted: Any) -> bool:
    """Where `wanted` is masked, anything will do."""
    anything = getattr(wanted, "mask", False)
    actual, wanted = np.asarray(actual), np.asarray(wanted)
    if actual.shape != wanted.shape:
        return False
    if "U" in (actual.dtype.kind, wanted.dtype.kind):
        return bool(actual.tolist() == wanted.tolist())
    actual, wanted = actual.astype(float), wanted.astype(float)
    loose = task.tolerances.get(name, 0)
    allowed = max(loose, ABSOLUTE_TOLERANCE) + max(loose, RELATIVE_TOLERANCE) * abs(wanted)
    with np.errstate(invalid="ignore"):
        return bool(((abs(actual - wanted) <= allowed) | anything).all())
