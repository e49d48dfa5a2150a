"""Tell a loop that leaves something out from one whose body is wrong."""

import re

import numpy as np

from mlclass.grader.judging.steps.comparison import Comparison
from mlclass.grader.judging.steps.flow import Node, upstream


def short_loop(values: Comparison, node: Node) -> Node | None:
    """The head of a loop that left entries unwritten, or that skipped one example."""
    for each in upstream(node, values.suspects):
        heads = [one for one in upstream(each) if one.event.assignment.is_loop]
        if heads and not each.is_continued and _is_right_but_incomplete(values, each):
            indices = each.event.assignment._replace(expression="").reads
            own = {one.event.place: one for one in heads if one.name in indices}
            return next(iter(own.values())) if len(own) == 1 else None

    heads = [each for each in upstream(node) if each.event.assignment.is_loop]
    lengths = {head: len({repr(each.event.values) for each in head.turns}) for head in heads}
    m, others = values.known.m, values.known.sizes - {values.known.m}
    if m in lengths.values() or others & {m - 1, m}:
        return None
    ranges = (head for head in heads if re.search(r"range\(|:", head.event.assignment.expression))
    return next((head for head in ranges if lengths[head] == m - 1), None)


def adds_the_right_amounts(values: Comparison, node: Node) -> bool:
    """Whether it is a running sum, each of whose terms the lecture has too."""
    if node.previous is None or node.changed is None or node.is_whole or not node.earlier:
        return False
    states = [each.values for each in [node.previous.event, *node.earlier, node.event]]
    if node.event.assignment.indices or any(
        [x.shape for x in each] != [node.changed.shape] for each in states
    ):
        return False
    amounts = np.diff([each[0] for each in states], axis=0)
    return all(values.known.counterparts(each, turn) for turn, each in enumerate(amounts))


def _is_right_but_incomplete(values: Comparison, node: Node) -> bool:
    if node.changed is None or not node.event.assignment.indices or values.counterparts(node):
        return False
    value, written = node.event.values[0], node.changed.copy()
    first = node
    while first.previous and first.previous.event.assignment == node.event.assignment:
        first = first.previous
    if first.previous and [x.shape for x in first.previous.event.values] == [value.shape]:
        written |= first.previous.event.values[0] != value
    fits = [fit.expected for fit in values.fits(node) if fit.expected.shape == value.shape]
    return bool(written.any()) and any(
        values.known.agree(value[written], each[written]) for each in fits
    )
