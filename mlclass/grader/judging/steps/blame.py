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
from mlclass.grader.judging.steps.flow import Node
from mlclass.grader.judging.steps.lecture import Step
from mlclass.grader.judging.steps.loops import adds_the_right_amounts, short_loop

BY_COUNT = re.compile(r"\b(m|len|shape|size|length|numel|rows|mean)\b")


def blamed(values: Comparison, node: Node) -> Node | None:
    """`node` is the first wrong value or, if there is none, the wrong result."""
    if loop := short_loop(values, node):
        return loop
    if values.counterparts(node) and node.computes:
        return _origin(values, node) if _is_unfinished(values, node) else None
    if adds_the_right_amounts(values, node):
        return None  # The range may be wrong, or the start, or a factor.

    assignment = node.event.assignment
    unfinished = [each for each in node.sources if _is_unfinished(values, each)]
    factors = set(map(values.factor, unfinished))
    only_combines = not assignment.scales and not _calls(node) - REARRANGES
    if unfinished and (only_combines or not node.computes):
        if len(unfinished) == 1 or (len(factors) == 1 and factors != {None}):
            return _origin(values, unfinished[0])
        if factors != {None} or not node.computes:
            return None
    lacks_m = factors <= {values.known.m, values.known.m**2} and not BY_COUNT.search(
        assignment.expression
    )
    if len(unfinished) == 1 and lacks_m and not unfinished[0].earlier:
        return _origin(values, unfinished[0])
    if not node.computes:
        # It only moves values: wrongly, or because a condition or an earlier line is at fault.
        is_its_step = any(fit.step is values.missing[0] for fit in values.fits(node))
        is_new = not (values.counterparts(node) or assignment.expression.isidentifier())
        return node if is_its_step and is_new and not assignment.guard else None
    if half_done := _half_done(values, node):
        return half_done

    value = values.telling_value(node)
    known = (each for each, _ in values.known.values)
    if value is not None and any(
        laid_out_like(each, value, node.loop_turn) is not None for each in known
    ):
        return node
    return None  # It may be a right step on another way to the same result.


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
        is_its_only_source = sum(not each.is_plain for each in node.sources) == 1
        if factor is None and theirs is None and is_its_only_source and source.earlier:
            return _origin(values, source)  # One term is made of another.
        if factor and theirs and abs(factor) != 1 and np.isclose(factor * theirs, 1):
            return _origin(values, source)  # It is divided by that.
    return _half_done(values, node) or node


def _half_done(values: Comparison, node: Node) -> Node | None:
    """An input that stands where a missing step belongs, though it is only on the way there."""
    shape = np.shape(values.telling_value(node))  # type: ignore[arg-type]
    own = [fit.step for fit in values.fits(node) if fit.expected.shape == shape]
    missing_nodes = {step.node for step in values.missing}
    for source in node.sources:
        if source.is_plain or source is node.previous or (node.is_whole and source.computes):
            continue  # A label may well be read from z, without the sigmoid.
        steps = values.steps_of(source)
        is_repeat = any(each.has_the_values_of(source) for each in source.sources)
        for step, _ in values.fits(source):
            if step in steps or step.node.inputs & missing_nodes or (step in own and not is_repeat):
                continue
            is_on_the_way = not steps or any(each.node in step.node.inputs for each in steps)
            has_its_own_name = any(is_namesake(source, each) for each in steps)
            if is_namesake(source, step) and is_on_the_way:
                return source
            if is_on_the_way and not has_its_own_name and not _may_take(step, node, source):
                return source
    return None


def _may_take(step: Step, node: Node, source: Node) -> bool:
    """Whether the node's line may itself take this step, on its way."""
    expression, name = node.event.assignment.expression, re.escape(source.name)
    if wanted := _calls(step.node) - REARRANGES - {"with_ones"}:
        by_hand = {"exp", "expit"} if any("sigmoid" in each for each in wanted) else set()
        helpers = {each for each in _calls(node) if node.event.calls and "sigmoid" not in each}
        calls = "|".join(wanted | by_hand | helpers)
        on_it = rf"({calls})\(\W*{name}\b|{name}\b\S*\.({calls})\("
        return bool(re.search(on_it if by_hand else calls, expression))
    match ast.parse(step.node.event.assignment.expression, mode="eval").body:
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return bool(
                re.search(
                    rf"\b{name}\b[^\s,()]*\s*[-+]|[-+]\s*{name}\b",
                    expression.removeprefix(f"{node.name} +"),
                )
            )
    return True


def _calls(node: Node) -> set[str]:
    return set(CALL.findall(node.event.assignment.expression)) if node.computes else set()
