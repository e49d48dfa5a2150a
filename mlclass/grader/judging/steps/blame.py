"""Decide which line is at fault. It is usually that of the first wrong value, but not always.

A loop may have lost right values, or an earlier line may have left out a factor or an operation,
and so made a value that looks right. Where the evidence does not decide, nothing is blamed.
"""

from mlclass.grader.judging.steps import loops, unfinished
from mlclass.grader.judging.steps.comparison import Comparison
from mlclass.grader.judging.steps.counterparts import laid_out_like
from mlclass.grader.judging.steps.flow import Node


def blamed(values: Comparison, node: Node) -> Node | None:
    """`node` is the first wrong value or, if there is none, the wrong result."""
    if in_a_loop := loops.overwritten_sum(values, node) or loops.short_loop(values, node):
        return in_a_loop
    if node.assignment.guard and (node.is_whole or not node.computes):
        return loops.short_search(node)  # Else the `if` may as well be at fault.
    if node.computes and values.counterparts(node):
        return unfinished.origin(values, node) if unfinished.is_unfinished(values, node) else None
    if loops.adds_known_amounts(values, node):
        return loops.fault_in_sum(node)
    if sources := unfinished.taken_as_they_are(values, node):
        return unfinished.common_origin(values, sources)
    if not node.computes:
        return _wrong_move(values, node)
    if half_done := unfinished.half_done(values, node):
        return unfinished.origin(values, half_done)
    # A value of any other shape may be a right step on another way to the same result.
    return node if _has_a_known_shape(values, node) else None


def _wrong_move(values: Comparison, node: Node) -> Node | None:
    """For a line that only slices, joins or stores right values."""
    if values.counterparts(node) or node.assignment.expression.isidentifier():
        return None
    if node.changed is not None and node.previous and not node.previous.is_plain:
        return node  # It spoils a right array.
    sources_steps = [step for source in node.sources for step in values.steps_of(source)]
    return node if values.fits(node, [values.missing[0], *sources_steps]) else None


def _has_a_known_shape(values: Comparison, node: Node) -> bool:
    value = values.telling_value(node)
    return value is not None and any(
        laid_out_like(each, value, node.loop_turn) is not None for each, _ in values.known.values
    )
