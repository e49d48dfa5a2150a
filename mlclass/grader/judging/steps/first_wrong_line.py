"""Find the first line whose value has no counterpart among the lecture's steps, and say so.

Start from the wrong result, and go back through what it was made from, but never behind a value
that is right. The earliest one left is the first wrong one.
"""

from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from mlclass.grader.finding.body import is_result
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case, ordinary_cases
from mlclass.grader.judging.comparing import UNFIT, is_close
from mlclass.grader.judging.steps import wording
from mlclass.grader.judging.steps.blame import blamed
from mlclass.grader.judging.steps.comparison import Comparison
from mlclass.grader.judging.steps.flow import results_in
from mlclass.grader.judging.steps.lecture import lecture_for
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Place
from mlclass.grader.running.reply import Event


class Finding(NamedTuple):
    words: str
    place: Place | None  # None when that is unsure.
    arrays: dict[str, Any]  # The lecture's value and the learner's, under their labels.


@lru_cache(maxsize=4)  # Several parts of one function often fail on the same case.
def first_wrong_line(attempt: Attempt, case: Case, result: str) -> Finding | None:
    """Round numbers agree by chance, so the line is looked for with less round ones too."""
    finding = _finding_for(attempt, case, result)
    with np.errstate(all="ignore"), suppress(*UNFIT):
        similar = less_round(case)
        outcome = attempt.outcome(similar)
        is_wrong = not isinstance(outcome, Crash) and not is_close(
            case.task, result, outcome[result], similar.expected[result]
        )
        if is_wrong and (surer := _finding_for(attempt, similar, result)):
            return (
                finding if finding and finding.words == surer.words else surer._replace(arrays={})
            )
    return finding


@lru_cache(maxsize=32)
def less_round(case: Case) -> Case:
    """Zeros, ones and integers stay, since they may be a bias, a mask or labels."""
    rng = np.random.default_rng(0)
    changed = {
        name: np.where(value == 1, value, value * rng.uniform(0.9, 1.1, value.shape))
        for name, value in case.arguments.items()
        if isinstance(value, np.ndarray) and value.dtype.kind == "f"
    }
    return Case(case.task, case.arguments.but(**changed))


def _finding_for(attempt: Attempt, case: Case, result: str) -> Finding | None:
    events = _recorded(attempt, case)
    if not events or (lecture := lecture_for(case)).is_random:
        return None
    # A learner's variables may hold anything, and no mark depends on this explanation.
    with np.errstate(all="ignore"), suppress(*UNFIT):
        return _finding(Comparison(events, lecture, list(case.task.results).index(result)))
    return None


def steps_reached(attempt: Attempt) -> int:
    """How many of the lecture's steps it has. More, under the convention that it was written in."""
    case = ordinary_cases(attempt.task)[0]
    if not isinstance(attempt.outcome(case), Crash):
        events = _recorded(attempt, case)
        with np.errstate(all="ignore"), suppress(*UNFIT):
            return len(Comparison(events, lecture_for(case), 0).reached)
    return 0


def _recorded(attempt: Attempt, case: Case) -> list[Event]:
    return attempt.callee.call(list(attempt.arguments(case).values()), record=True).events


def _finding(values: Comparison) -> Finding | None:
    results = results_in(values.nodes, values.position)
    if not results or not values.missing:
        return None
    first = next(iter(values.wrong_values(results)), results[-1])
    culprit = blamed(values, first)
    agreement = wording.agreement(values, culprit or first)
    if culprit is None:
        return Finding(agreement, None, {}) if agreement else None

    place, fit, arrays = culprit.event.place, wording.meant_step(values, culprit), {}
    if fit:
        actual = "returned" if is_result(culprit.name) else f"actual {culprit.name}"
        arrays = {f"expected {fit.step.name}": fit.expected, actual: values.telling_value(culprit)}
    words = f"{agreement} {wording.difference(values, culprit, fit)}\n{place.shown()}"
    return Finding(words.lstrip(), place, arrays)
