"""Find the first line whose value has no counterpart among the lecture's steps, and say so.

Start from the wrong result, and go back through what it was made from, but never behind a value
that is right. The earliest one left is the first wrong one.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case, ordinary_cases
from mlclass.grader.judging.comparing import UNFIT
from mlclass.grader.judging.steps.blame import blamed
from mlclass.grader.judging.steps.comparison import Comparison, is_namesake
from mlclass.grader.judging.steps.flow import Node, results_in, upstream
from mlclass.grader.judging.steps.lecture import Lecture, lecture_for
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Place
from mlclass.grader.running.reply import Event


class Finding(NamedTuple):
    words: str
    place: Place | None  # None when that is unsure.
    arrays: dict[str, Any]  # The lecture's value and the learner's, under their labels.


def first_wrong_line(attempt: Attempt, case: Case, result: str) -> Finding | None:
    events = attempt.callee.call(list(attempt.arguments(case).values()), record=True).events
    if not events or (lecture := lecture_for(case)).is_random:
        return None
    # A learner's variables may hold anything, and no mark depends on this explanation.
    with np.errstate(all="ignore"), suppress(*UNFIT):
        return _finding(events, lecture, list(case.task.results).index(result), in_helper=False)
    return None


def steps_reached(attempt: Attempt) -> tuple[int]:
    """How many of the lecture's steps it has. More, under the convention that it was written in."""
    case = ordinary_cases(attempt.task)[0]
    if isinstance(attempt.outcome(case), Crash):
        return (0,)
    events = attempt.callee.call(list(attempt.arguments(case).values()), record=True).events
    inside = [call for event in events for call in event.calls]
    with np.errstate(all="ignore"), suppress(*UNFIT):
        comparisons = (Comparison(each, lecture_for(case), 0) for each in [events, *inside[:5]])
        return (len(set().union(*(each.reached for each in comparisons))),)
    return (0,)


def _finding(
    events: Sequence[Event], lecture: Lecture, position: int, *, in_helper: bool
) -> Finding | None:
    values = Comparison(events, lecture, position)
    results = results_in(values.nodes, None if in_helper else position)
    if not results or not values.missing:
        return None
    wrong = values.wrong_values(results)
    culprit = blamed(values, wrong[0] if wrong else results[-1])
    agreement = _agreement(values, culprit or results[0])
    if culprit is None or (in_helper and not agreement):  # It may have got the wrong arguments.
        return Finding(agreement, None, {}) if agreement else None
    for inside in culprit.event.calls:
        finding = _finding(inside, lecture, position, in_helper=True)
        if finding and finding.place:
            return finding

    place, arrays = culprit.event.place, {}
    yours = "what is returned" if culprit.is_result else f"`{culprit.name}`"
    if culprit.event.assignment.is_loop:
        words = f"The loop on line {place.line} leaves something out."
    elif fits := values.fits(culprit):
        step, expected = fits[0]
        should = "should follow" if agreement else "is the first step that has no counterpart"
        words = f"{step.name} {should}; {yours} on line {place.line} differs."
        actual = "returned" if culprit.is_result else f"actual {culprit.name}"
        arrays = {f"expected {step.name}": expected, actual: values.telling_value(culprit)}
    else:
        words = f"The first value that the lecture does not have is {yours} on line {place.line}."
    return Finding(f"{agreement} {words}\n{place.shown()}".lstrip(), place, arrays)


def _agreement(values: Comparison, node: Node) -> str:
    """The last step that has a counterpart among what the node was made from."""
    pairs = [
        (step, source)
        for source in upstream(node)
        if source is not node and source.computes and not source.is_result
        for step in values.steps_of(source)
        if not step.node.is_plain and step not in values.missing
    ]
    if not pairs:
        return ""
    step, source = max(pairs, key=lambda p: (p[0].node.time, is_namesake(p[1], p[0]), -p[1].time))
    return f"Your values agree up to {step.name} (`{source.name}`, line {source.event.place.line})."
