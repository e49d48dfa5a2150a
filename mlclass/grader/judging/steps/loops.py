"""Slips of a loop itself, whose body computes the right values: its range, start or sum."""

import re

import numpy as np

from mlclass.grader.judging.steps.comparison import Comparison
from mlclass.grader.judging.steps.flow import Node, upstream

# Ranges as Python and Octave write them. To skip just the first item is right for a bias.
HAS_A_NUMBER = re.compile(r"^(?!1\s*:\s*\w+$).*\b\d")
SKIPS_THE_FIRST = re.compile(r"range\(1,(?!.*\+ 1\)$)|^\(?\s*2\s*:")
SKIPS_MORE = re.compile(r"range\([2-9],|^\(?\s*[3-9]\s*:|-\s*1\s*\)?\s*$")


def short_loop(values: Comparison, node: Node) -> Node | None:
    """The head of a loop that left entries unwritten, or that skipped one example."""
    for each in upstream(node, values.suspects):
        heads = _heads(each)
        if heads and not each.is_continued and _is_right_but_incomplete(values, each):
            indices = each.assignment._replace(expression="").reads
            own = [head for head in heads if head.name in indices]
            return None if each.assignment.guard else _only(own)

    lengths = {head: len({repr(each.event.values) for each in head.turns}) for head in _heads(node)}
    m, others = values.known.m, values.known.sizes - {values.known.m}
    if m in lengths.values() or others & {m - 1, m}:
        return None
    return _only([head for head in _heads(node, HAS_A_NUMBER) if lengths[head] == m - 1])


def short_search(node: Node) -> Node | None:
    """For a value that is chosen under an `if`: the head of a loop that skips a candidate."""
    return _only(_heads(node, SKIPS_THE_FIRST) + _heads(node, SKIPS_MORE))


def overwritten_sum(values: Comparison, node: Node) -> Node | None:
    """A line that replaces an unused step, or its own last value, where it should add to it."""
    for each in upstream(node, lambda one: set() if values.factor(one) == 1 else one.inputs):
        lost = each.previous
        if lost is None or lost in each.inputs or lost.is_read or lost.is_plain:
            continue
        is_complete = any(one.step and not one.is_share for one in values.counterparts(each))
        is_repeated = lost in each.turns and not is_complete
        is_another_step = not set(values.steps_of(lost)) <= set(values.steps_of(each))
        is_sum = is_repeated or (is_another_step and lost not in each.turns and lost.computes)
        if is_sum and each.computes and not each.assignment.guard:
            return each
    return None


def adds_known_amounts(values: Comparison, node: Node) -> bool:
    """Whether it is a running sum, each of whose terms the lecture has too."""
    is_in_a_loop = node.earlier or any(each.assignment.is_loop for each in node.inputs)
    if node.previous is None or node.changed is None or node.is_whole or not is_in_a_loop:
        return False
    states = [each.values for each in [node.previous.event, *node.earlier, node.event]]
    if node.assignment.indices or any(
        [x.shape for x in each] != [node.changed.shape] for each in states
    ):
        return False
    amounts = np.diff([each[0] for each in states], axis=0)
    return all(values.known.counterparts(each, turn) for turn, each in enumerate(amounts))


def fault_in_sum(node: Node) -> Node | None:
    """Its start or its range. If neither is in doubt, it adds the wrong ones of the terms."""
    start = node.previous
    if start and start.is_plain and start.event.values[0].any():
        return start
    if short := _heads(node, SKIPS_MORE):
        return _only(short)
    return None if _heads(node, SKIPS_THE_FIRST) else node


def _heads(node: Node, pattern: re.Pattern[str] | None = None) -> list[Node]:
    """Of the loops that it depends on, one for each line."""
    heads = {each.event.place: each for each in upstream(node) if each.assignment.is_loop}
    return [x for x in heads.values() if not pattern or pattern.search(x.assignment.expression)]


def _only(nodes: list[Node]) -> Node | None:
    return nodes[0] if len(nodes) == 1 else None


def _is_right_but_incomplete(values: Comparison, node: Node) -> bool:
    if node.changed is None or not node.assignment.indices or values.counterparts(node):
        return False
    value, written = node.event.values[0], node.changed.copy()
    first = node
    while first.previous and first.previous.assignment == node.assignment:
        first = first.previous
    if first.previous and [x.shape for x in first.previous.event.values] == [value.shape]:
        written |= first.previous.event.values[0] != value
    fits = [fit.expected for fit in values.fits(node) if fit.expected.shape == value.shape]
    return bool(written.any()) and any(
        values.known.agree(value[written], each[written]) for each in fits
    )
