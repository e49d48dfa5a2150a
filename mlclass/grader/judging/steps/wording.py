"""Say how far a learner's values agree with the lecture's, and which step should follow."""

import numpy as np

from mlclass.grader.finding.body import is_result
from mlclass.grader.judging.steps.comparison import Comparison, Fit, is_namesake
from mlclass.grader.judging.steps.flow import Node, upstream
from mlclass.grader.judging.steps.lecture import Step

Agreement = tuple[Step, Node]


def agreement(values: Comparison, node: Node) -> str:
    if not (last := _last_agreement(values, node)):
        return ""
    step, source = last
    return f"Your values agree up to {step.name} (`{source.name}`, line {source.event.place.line})."


def difference(values: Comparison, node: Node, fit: Fit | None) -> str:
    line = node.event.place.line
    if node.assignment.is_loop:
        return f"The loop on line {line} leaves something out."
    if is_result(node.name):
        yours = f"what is returned on line {line}"
    elif node.is_argument:
        yours = f"what line {line} passes as `{node.name}`"
    else:
        yours = f"`{node.name}` on line {line}"
    last = _last_agreement(values, node)
    if fit is None or (last and last[0] is fit.step):
        return f"It first goes wrong with {yours}."
    if last is None:
        return (
            f"It first goes wrong with {yours}, which differs from the lecture's {fit.step.name}."
        )
    again = "The next value of " * (last[0].name == fit.step.name)
    return f"{again}{fit.step.name} should follow; {yours} differs."


def meant_step(values: Comparison, node: Node) -> Fit | None:
    """The missing step that it stands for: it has that shape, and is made of the same steps."""
    value = values.telling_value(node)
    if value is None or node.is_plain or node.is_argument:
        return None
    agreed = [step for step, _ in _agreements(values, node)]
    made_of = set().union(*(_made_of(values, step) for step in agreed))

    def unlikeness(fit: Fit) -> tuple[int, bool, float]:
        gap = np.inf
        if fit.expected.shape == value.shape:
            gap = np.abs(fit.expected - value).sum() / np.abs(fit.expected).sum()
        is_later = fit.step.node.turn > node.turn
        return len(made_of ^ _made_of(values, fit.step)), is_later, np.nan_to_num(gap, nan=np.inf)

    def could_be(fit: Fit) -> bool:
        is_past = any(step.node.time > fit.step.node.time for step in agreed)
        has_its_shape = bool(agreed) or fit.expected.shape == value.shape
        return has_its_shape and not is_past and (node.is_whole or not fit.step.node.is_whole)

    namesakes = [step for step in values.lecture.steps if is_namesake(node, step)]
    # A line that only moves a step's values about is still at that step.
    moved = [step for each in node.sources if not node.computes for step in values.steps_of(each)]
    fits = (
        values.fits(node, [step for step in namesakes if step in values.missing])
        or [
            x
            for x in values.fits(node, namesakes)
            if x.expected.shape == value.shape and could_be(x)
        ]
        or list(filter(could_be, values.fits(node, moved) or values.fits(node)))
    )
    return min(fits, key=unlikeness, default=None)


def _made_of(values: Comparison, step: Step) -> set[Step]:
    nodes = set(upstream(step.node))
    return {each for each in values.reached if each.node in nodes and not each.node.is_plain}


def _agreements(values: Comparison, node: Node) -> list[Agreement]:
    """The steps that have a counterpart among what the node was made from."""
    return [
        (step, source)
        for source in upstream(node)
        if source is not node and (source.computes or source.event.calls)
        if not (source.is_plain or source.is_count or source.is_argument or is_result(source.name))
        for step in values.steps_of(source)
        if not step.node.is_plain and step not in values.missing
    ]


def _last_agreement(values: Comparison, node: Node) -> Agreement | None:
    def lateness(pair: Agreement) -> tuple[int, bool, int]:
        step, source = pair
        return step.node.time, is_namesake(source, step), -source.time

    return max(_agreements(values, node), key=lateness, default=None)
