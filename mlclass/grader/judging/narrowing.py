"""Say where a wrong answer is wrong: in which result, on which inputs, and from which line on."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from coursekit.tasks import Part, Task, Unusable, Values
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case, ordinary_cases
from mlclass.grader.judging.comparing import UNFIT, is_close, results_of
from mlclass.grader.judging.showing import as_input, side_by_side
from mlclass.grader.judging.steps.first_wrong_line import first_wrong_line
from mlclass.grader.judging.steps.lecture import lecture_for
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Place

VERY_CLOSE = 2e-3  # As a share of the right value.


def smallest_failure(attempt: Attempt, part: Part, case: Case) -> Case:
    """Of any part's cases: a cost that is wrong without its penalty is best shown without it."""
    cases = ordinary_cases(attempt.task)
    earlier = cases[: cases.index(case)] if case in cases else []
    answered = (
        each for each in earlier if each in attempt.replies and not attempt.replies[each].crash
    )
    return next((each for each in answered if not attempt.is_right(part, each)), case)


def narrow_down(
    attempt: Attempt, part: Part, case: Case, *, briefly: bool
) -> tuple[list[str], Place | None]:
    """Paragraphs, and the first wrong line. `briefly` is for a mistake that has its own words."""
    pieces = _pieces(attempt, part, case)
    wrong = {name: pair for name, pair in pieces.items() if not is_close(attempt.task, name, *pair)}
    outcome, result = attempt.outcome(case), _first_wrong_result(attempt, part, case)
    assert not isinstance(outcome, Crash)
    finding = first_wrong_line(attempt, case, result)
    place = finding.place if finding else None
    if briefly:
        return [finding.words] if finding and place else [], place

    if wrong:
        is_partly_right = len(wrong) < len(pieces)
        results = " and ".join(part.results or attempt.task.results)
        head = (
            f"What is wrong here: {'; '.join(wrong)}."
            if is_partly_right
            else f"{results} came out wrong."
        )
        head = " ".join([head, *_how_far_off(attempt, part, case)])
    else:
        head = _unfit_result(attempt, part, case)
    paragraphs = [head, *only_when(attempt, part), finding.words if finding else ""]
    if finding and finding.arrays:
        paragraphs.append(side_by_side(finding.arrays))
    elif wrong or not (isinstance(outcome[result], Unusable) or lecture_for(case).is_random):
        name, (actual, wanted) = next(
            iter(wrong.items()), (result, (outcome[result], case.expected[result]))
        )
        paragraphs.append(f"{name}:\n" + side_by_side({"expected": wanted, "actual": actual}))
    return [*paragraphs, given(attempt, case)], place


def only_when(attempt: Attempt, part: Part) -> Iterator[str]:
    """A condition, if each failing case is right once it is changed in that alone."""
    failures = [
        case
        for case in ordinary_cases(attempt.task)
        if case in attempt.replies and not attempt.is_right(part, case)
    ]
    for words, negated in attempt.task.conditions.items():
        changed = (Case(attempt.task, negated(case.arguments)) for case in failures)
        if failures and all(attempt.is_right(part, case) for case in changed):
            yield f"It goes wrong only when {words}."
            return


def given(attempt: Attempt, case: Case) -> str:
    arguments = attempt.arguments(case)
    return f"For the input\n{as_input(arguments)}" if arguments else ""


def called_as(attempt: Attempt, case: Case) -> str:
    """For a function that never answers, and so may expect other arguments."""
    arguments = attempt.arguments(case)
    shapes = [f"{k} {v.shape}" for k, v in arguments.items() if isinstance(v, np.ndarray)]
    call = f"It was called as {attempt.task.name}({', '.join(arguments)})"
    return f"{call}, with the shapes {', '.join(shapes)}." if shapes else f"{call}."


def should_return(task: Task) -> str:
    return f"{task.name} should return {', '.join(task.results)}."


def other_layout(attempt: Attempt, case: Case) -> str:
    """More results than the course's, and those not first: then nothing can be said of them."""
    outcome, task = attempt.outcome(case), attempt.task
    if isinstance(outcome, Crash) or not any(_unfit_result(attempt, p, case) for p in task.parts):
        return ""
    count = len(attempt.replies[case].results) if case in attempt.replies else 0
    return f"It returns {count} values. {should_return(task)}" if count > len(task.results) else ""


def _first_wrong_result(attempt: Attempt, part: Part, case: Case) -> str:
    outcome, names = attempt.outcome(case), part.results or list(attempt.task.results)
    assert not isinstance(outcome, Crash)
    wrong = (
        name
        for name in names
        if isinstance(outcome[name], Unusable)
        or not is_close(attempt.task, name, outcome[name], case.expected[name])
    )
    return next(wrong, names[0])


def _unfit_result(attempt: Attempt, part: Part, case: Case) -> str:
    outcome = attempt.outcome(case)
    assert not isinstance(outcome, Crash)
    for name, actual in results_of(attempt.task, part, outcome).items():
        wanted = np.asarray(case.expected[name])
        if isinstance(actual, Unusable):
            problem = f"{name} is {actual.reason or 'not returned'}."
        elif (np.asarray(actual).dtype.kind == "U") != (wanted.dtype.kind == "U"):
            problem = f"{name} is {'not ' * (wanted.dtype.kind == 'U')}text."
        elif np.shape(actual) != wanted.shape:
            problem = f"{name} has the shape {np.shape(actual)}, and not {wanted.shape}."
        else:
            continue
        return f"{problem} {should_return(attempt.task)}"
    return ""


def _pieces(attempt: Attempt, part: Part, case: Case) -> dict[str, tuple[Any, Any]]:
    """The actual and the expected value of each thing that can be wrong by itself."""

    def split(results: Values) -> Mapping[str, Any]:
        results = results_of(attempt.task, part, results)
        if part.regions:
            return part.regions(case.arguments, *results.values())
        return part.summary(case.arguments, results)

    outcome = attempt.outcome(case)
    if isinstance(outcome, Crash) or _unfit_result(attempt, part, case):
        return {}
    try:
        with np.errstate(all="ignore"):
            actual, wanted = split(outcome), split(case.expected)
    except UNFIT:
        return {}
    return {name: (actual[name], wanted[name]) for name in wanted}


def _how_far_off(attempt: Attempt, part: Part, shown: Case) -> Iterator[str]:
    pairs = [
        (np.ravel(actual).astype(float), np.ravel(wanted).astype(float))
        for case in dict.fromkeys([shown, *attempt.tried(part)])
        for name, (actual, wanted) in _pieces(attempt, part, case).items()
        if np.asarray(wanted).dtype.kind == "f" and np.shape(actual) == np.shape(wanted)
        if not is_close(attempt.task, name, actual, wanted)
    ]
    if not pairs:
        return
    actual, wanted = map(np.concatenate, zip(*pairs, strict=True))
    if not np.isfinite(actual).all():
        yield "It holds NaN or infinity. Look for a division by 0, or the log of 0."
    elif (
        len(np.unique(wanted)) > 2
        and is_close(
            attempt.task, "", actual, (factor := actual @ wanted / (wanted @ wanted)) * wanted
        )
        and abs(factor - 1) > 5e-4
        and len(attempt.failures(part)) == len(list(attempt.tried(part)))
    ):
        yield f"Where it is wrong, it is always {factor:.5g} times the right value."
    elif np.allclose(actual, wanted, VERY_CLOSE, VERY_CLOSE * np.abs(wanted).mean() / 10):
        gap = np.abs(actual - wanted).max()
        yield f"It is very close, off by about {gap:.1g}. Look for rounding, or a small constant."
