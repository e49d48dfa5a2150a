"""Values that the lecture has too, but that are used as if they were a later step.

One lacks a factor, such as 1/m. Another lacks an operation, such as the sigmoid.
"""

import re

import numpy as np

from mlclass.grader.finding.body import CALL, REARRANGES
from mlclass.grader.judging.steps.comparison import Comparison, is_namesake
from mlclass.grader.judging.steps.flow import Node, upstream
from mlclass.grader.judging.steps.lecture import Step

BY_COUNT = re.compile(r"\b(m|len|shape|size|length|numel|rows|mean)\b")
INNERMOST_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")


def is_unfinished(values: Comparison, node: Node) -> bool:
    """It is a missing step but for a factor, or it has the shape of one and is only a term."""
    if node.is_plain or node.renames_an_argument:
        return False
    if values.factor(node) == 1 or not values.counterparts(node):
        return False
    steps = values.steps_of(node)
    return any(step in values.missing for step in steps) if steps else bool(values.fits(node))


def taken_as_they_are(values: Comparison, node: Node) -> list[Node]:
    """Its unfinished sources, unless it is this line's business to finish them."""
    sources = [each for each in node.sources if is_unfinished(values, each)]
    scaled = [each for each in sources if values.factor(each)]
    if not node.computes:
        return sources
    if not node.assignment.scales and not _calls(node):
        return sources if len(sources) == 1 else scaled
    if len(sources) == 1 and not scaled and not _calls(node) and _is_a_sum(sources[0]):
        return sources  # It is only a part of the sum that the step needs.
    added = [each for each in scaled if _counts(each) and each.name in _terms(node)]
    if added or len(sources) != 1 or sources[0].earlier or _counts(node):
        return added
    m = values.known.m
    return scaled if values.factor(sources[0]) in (m, m**2, 1 / m) else []


def common_origin(values: Comparison, nodes: list[Node]) -> Node | None:
    factors = set(map(values.factor, nodes))
    is_one_slip = len(nodes) == 1 or (len(factors) == 1 and factors != {None})
    return origin(values, nodes[0]) if is_one_slip else None


def origin(values: Comparison, node: Node) -> Node:
    """The line from which on the same factor, or a wrong sign, has been carried along."""
    for source in node.sources:
        if _carries_on(values, node, source):
            return origin(values, source)
    earlier = half_done(values, node)
    return origin(values, earlier) if earlier else node


def half_done(values: Comparison, node: Node) -> Node | None:
    """A source that stands where a step belongs, though it is only on the way there."""
    missing = {step.node for step in values.missing}
    needed = missing.union(*(each.inputs for each in missing))
    at_hand = {step for each in upstream(node)[:-1] for step in _exact_steps(values, each)}
    skipped = [
        step
        for step in values.lecture.steps
        if step.node in needed and step not in at_hand and not step.node.is_plain
    ]
    for source in node.sources:
        if source.is_plain or source.renames_an_argument or source is node.previous:
            continue
        if node.is_whole and source.computes and values.steps_of(source):
            continue  # A label may well be read from z, without the sigmoid.
        fits, shape = values.fits(source, skipped), _shape(values, source)
        steps = (step for step, expected in fits if expected.squeeze().shape == shape)
        stands_for = (step for step in steps if _stands_for(values, source, step, node))
        if not values.is_borne_out(source) and any(stands_for):
            return source
    return None


def _stands_for(values: Comparison, source: Node, step: Step, node: Node) -> bool:
    """Whether the node's line takes the source for this step."""
    steps = values.steps_of(source)
    if step in steps or any(is_namesake(source, each) for each in steps):
        return False
    if is_namesake(source, step):
        return True
    scaled = [x for x in source.sources if is_unfinished(values, x)]
    if not steps and any(s.node in step.node.inputs for x in scaled for s in values.steps_of(x)):
        return True  # From a wrong sign it got a term by chance, as g(-z) is 1 - g(z).
    alike = [x for x in node.sources if _shape(values, x) == _shape(values, source)]
    is_only_term = [x for x in alike if not x.is_plain and not values.steps_of(x)] == [source]
    is_next = is_only_term or any(each.node in step.node.inputs for each in steps)
    if not is_next or any(each.node in step.node.inputs for each in values.missing):
        return False
    is_repeat = source.assignment.expression.isidentifier()
    rank = len(_shape(values, node))
    is_the_nodes = any(
        fit.step is step and fit.expected.squeeze().ndim == rank for fit in values.fits(node)
    )
    return (is_repeat or not is_the_nodes) and not _may_take(step, node, source)


def _shape(values: Comparison, node: Node) -> tuple[int, ...]:
    value = values.telling_value(node)
    return (0,) if value is None else value.squeeze().shape


def _exact_steps(values: Comparison, node: Node) -> list[Step]:
    found = [] if node.is_plain else values.counterparts(node)
    return [each.step for each in found if each.step and each.factor == 1]


def _carries_on(values: Comparison, node: Node, source: Node) -> bool:
    """Whether what is amiss with the node was already so in this source."""
    if source.is_plain:
        return False
    is_copy = source.has_the_values_of(node)
    ours, theirs = values.factor(node), values.factor(source)
    if ours and theirs and max(ours, theirs) < 0 and "-" not in node.assignment.expression:
        return True
    if source.earlier and not ours and not theirs:
        return True
    if not node.is_result and (source.earlier or (is_copy and not node.computes)):
        return False  # To scale a sum, or what it renames, is this line's business.
    if is_copy or theirs == 1:
        return is_copy
    if ours and theirs:  # The node has the same factor, or is divided by it.
        return bool(np.isclose(ours, [theirs, 1 / theirs]).any())
    if theirs:  # The node is a term only by chance.
        return is_unfinished(values, source)
    as_a_term = {each.factor for each in values.counterparts(source)}
    is_elementwise = _shape(values, source) == _shape(values, node)
    return is_elementwise and ours in as_a_term and 1 not in as_a_term


def _may_take(step: Step, node: Node, source: Node) -> bool:
    """Whether the node's line may itself take this step from the source, on its way."""
    expression = node.assignment.expression.removeprefix(f"{node.name} +")
    name = re.escape(source.name)
    wanted = _calls(step.node) - {"with_ones"}
    if "sigmoid" in wanted:
        calls = "|".join({*wanted, "exp", "expit", *(_calls(node) if node.event.calls else ())})
        return bool(re.search(rf"({calls})\(\W*{name}\b", expression))
    if wanted:
        return bool(wanted & _calls(node) or node.event.calls)
    is_in_a_sum = re.search(rf"\b{name}\b[^,()]*[-+]|[-+][^,()]*\b{name}\b", expression)
    return len(_terms(step.node)) == 1 or bool(is_in_a_sum)


def _terms(node: Node) -> list[str]:
    """What its line adds or subtracts, outside all brackets."""
    text = node.assignment.expression
    while INNERMOST_BRACKETS.search(text):
        text = INNERMOST_BRACKETS.sub("", text)
    return [term.strip() for term in re.split(r"[-+]", text) if term.strip()]


def _is_a_sum(node: Node) -> bool:
    return node.event.values[0].size == 1 and bool(node.earlier or "sum" in _calls(node))


def _counts(node: Node) -> bool:
    return bool(BY_COUNT.search(node.assignment.expression))


def _calls(node: Node) -> set[str]:
    return set(CALL.findall(node.assignment.expression)) - REARRANGES if node.computes else set()
