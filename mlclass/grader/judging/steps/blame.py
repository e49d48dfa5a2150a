"""Decide which line is at fault. It is usually that of the first wrong value, but not always.

An earlier line may have left out a factor or an operation, and so made a value that looks right.
Where the evidence does not decide, nothing is blamed.
"""

import ast
import re

import numpy as np

from mlclass.grader.finding.body import CALL, REARRANGES
from mlclass.grader.judging.steps.comparison import Comparison, is_namesake
from mlclass.grader.judging.steps.counterparts import laid_out_like
from mlclass.grader.judging.steps.flow import Node, upstream
from mlclass.grader.judging.steps.lecture import Step


def blamed(values: Comparison, node: Node) -> Node | None:
    """`node` is the first wrong value or, if there is none, the wrong result."""
    if loop := _around_the_loop(values, node):
        return loop
    if values.counterparts(node) and node.computes and not node.is_plain:
        return _origin(values, node) if _is_unfinished(values, node) else None

    unfinished = [each for each in node.sources if _is_unfinished(values, each)]
    only_combines = not node.event.assignment.scales and not _calls(node) - REARRANGES
    if unfinished and (only_combines or not node.computes):
        factors = set(map(values.factor, unfinished))
        if len(unfinished) == 1 or (len(factors) == 1 and factors != {None}):
            return _origin(values, unfinished[0])
        if factors != {None} or not node.computes:
            return None
    if not node.computes and not node.is_plain:
        # It only moves values: wrongly, or because a condition or an earlier line is at fault.
        is_its_step = any(fit.step is values.missing[0] for fit in values.fits(node))
        is_new = not values.counterparts(node) and not node.event.assignment.guard
        return node if is_its_step and is_new else None
    if half_done := _half_done(values, node):
        return half_done

    value = values.telling_value(node)
    known = (each for each, _ in values.known.values)
    if value is not None and any(laid_out_like(each, value, node.loop_turn) is not None for each in known):
        return node
    return None  # It may be a right step on another way to the same result.


def _around_the_loop(values: Comparison, node: Node) -> Node | None:
    """If each turn added the right amount, the fault is in the loop's range, or in the start."""
    if not node.earlier or node.previous is None or node.changed is None or node.is_whole:
        return None
    states = [each.values for each in [node.previous.event, *node.earlier, node.event]]
    if any(len(each) != 1 or each[0].shape != node.changed.shape for each in states):
        return None
    amounts = np.diff([each[0] for each in states], axis=0)
    pieces = [each[each != 0] if node.event.assignment.indices else each for each in amounts]
    if not all(values.known.counterparts(each, i) for i, each in enumerate(pieces) if each.any()):
        return None
    if values.known.counterparts(amounts.sum(axis=0), None):
        return node.previous if node.previous.is_plain and states[0][0].any() else None
    heads = {n.event.place: n for n in upstream(node) if n.event.assignment.is_loop}
    nearest = max((place for place in heads if place.line < node.event.place.line), default=None)
    return heads[nearest] if nearest else None


def _is_unfinished(values: Comparison, node: Node) -> bool:
    """It is a missing step but for a factor, or it has the shape of one and is only a term."""
    if node.is_plain or values.factor(node) == 1 or not values.counterparts(node):
        return False
    steps = values.steps_of(node)
    return any(step in values.missing for step in steps) if steps else bool(values.fits(node))


def _origin(values: Comparison, node: Node) -> Node:
    """The line from which on the same factor, or a wrong sign, has been carried along."""
    factor = values.factor(node)
    for source in node.sources:
        theirs, is_copy = values.factor(source), source.has_the_values_of(node)
        if not node.is_result and (source.earlier or (is_copy and not node.computes)):
            is_carried = False  # To scale a sum, or what it renames, is this line's business.
        else:
            is_carried = is_copy or (factor is not None and theirs == factor)
        is_flipped = factor and theirs and factor < 0 and theirs < 0
        if is_carried or (is_flipped and "-" not in node.event.assignment.expression):
            return _origin(values, source)
        if factor is None and theirs is None and _is_unfinished(values, source) and source.computes:
            return _origin(values, source)  # One term is made of another.
        if factor and theirs and abs(factor) != 1 and np.isclose(factor * theirs, 1):
            return _origin(values, source)  # It is divided by that.
    return _half_done(values, node) or node


def _half_done(values: Comparison, node: Node) -> Node | None:
    """An input that stands where a missing step belongs, though it is only on the way there."""
    shape = np.shape(values.telling_value(node))  # type: ignore[arg-type]
    own = [fit.step for fit in values.fits(node) if fit.expected.shape == shape]
    missing_nodes = {step.node for step in values.missing}
    for source in (each for each in node.sources if not each.is_plain and each.event.values):
        steps = values.steps_of(source)
        is_repeat = any(set(steps) & set(values.steps_of(each)) for each in source.sources)
        for step, _ in values.fits(source):
            if step in steps or step.node.inputs & missing_nodes or (step in own and not is_repeat):
                continue
            is_on_the_way = not steps or any(each.node in step.node.inputs for each in steps)
            has_its_own_name = any(is_namesake(source, each) for each in steps)
            if is_namesake(source, step) and source.name != node.name:
                return source
            if is_on_the_way and not has_its_own_name and not _may_take(step, node, source):
                return source
    terms = [each for each in node.sources if _is_unfinished(values, each) and not values.factor(each)]
    return terms[0] if len(terms) == 1 and not terms[0].event.values[0].ndim else None


def _may_take(step: Step, node: Node, source: Node) -> bool:
    """Whether the node's line may itself take this step, on its way."""
    expression, name = node.event.assignment.expression, re.escape(source.name)
    if wanted := _calls(step.node) - REARRANGES - {"with_ones"}:
        by_hand = {"exp", "expit"} if any("sigmoid" in each for each in wanted) else set()
        return bool(_calls(node) & (wanted | by_hand) or node.event.calls)
    match ast.parse(step.node.event.assignment.expression, mode="eval").body:
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return bool(re.search(rf"\b{name}\b[^\s,()]*\s*[-+]|[-+]\s*{name}\b", expression.removeprefix(f"{node.name} +")))
    return True


def _calls(node: Node) -> set[str]:
    return set(CALL.findall(node.event.assignment.expression)) if node.computes else set()
