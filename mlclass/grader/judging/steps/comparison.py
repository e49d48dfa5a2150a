"""Which of a learner's values are right, and which of the lecture's steps are missing."""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from coursekit.arrays import Array
from mlclass.grader.finding.names import plain_name
from mlclass.grader.judging.steps.counterparts import Counterpart, known_of, laid_out_like
from mlclass.grader.judging.steps.flow import Node, flow_of, results_in, upstream
from mlclass.grader.judging.steps.lecture import Lecture, Step
from mlclass.grader.running.reply import Event

COMPARES = re.compile(r"[=!~]=|[<>]")


class Fit(NamedTuple):
    step: Step
    expected: Array  # Laid out as the learner's value is.


class Comparison:
    def __init__(self, events: Sequence[Event], lecture: Lecture, position: int) -> None:
        """`position` is that of the wrong result."""
        task = lecture.case.task
        self.lecture, self.position = lecture, position
        self.known = known_of(lecture, task.tolerances.get(list(task.results)[position], 0))
        self.nodes = flow_of(events, lambda helper: not lecture.is_the_courses(helper))
        self.counterparts = cache(self._counterparts)

    @cached_property
    def reached(self) -> set[Step]:
        """The steps that have an exact counterpart."""
        return {
            each.step
            for node in self.nodes
            for each in ([] if node.is_plain else self.counterparts(node))
            if each.step and each.factor == 1
            # One example's share may agree by chance, or be the only one that is right.
            if not each.is_share or all(each.step in self.steps_of(n) for n in node.turns[:12])
        }

    @cached_property
    def missing(self) -> list[Step]:
        """The steps that lead to the result from the last ones that are reached."""
        ends = results_in(self.lecture.nodes, self.position)
        leading = [
            step for step in self.lecture.steps if any(step.node in upstream(x) for x in ends)
        ]
        # The result is wrong, even if an earlier value equals it, as a cost does at λ = 0.
        reached = {step.node for step in self.reached - set(leading[-1:])}
        on_the_way = {n for end in ends for n in upstream(end, lambda n: n.inputs - reached)}
        return [
            step for step in leading if step.node in on_the_way - reached and not step.node.is_plain
        ]

    def wrong_values(self, results: Sequence[Node]) -> list[Node]:
        """Those that the results were made from, never going behind a right one."""
        sources = {node for result in results for node in upstream(result, self.suspects)}
        return sorted(filter(self._is_wrong, sources), key=lambda node: node.time)

    def suspects(self, node: Node) -> set[Node]:
        is_by_chance = all(not x.step and x.factor != 1 for x in self.counterparts(node))
        if self._is_right(node) and (node.is_plain or not is_by_chance):
            return set()
        if node.previous and self._is_right_so_far(node):
            return {node.previous}
        return node.inputs | node.conditions

    def factor(self, node: Node) -> float | None:
        """By how much it differs from a step: 1, if it is exactly one. None, if it is no step."""
        factors = [each.factor for each in self.counterparts(node) if each.step]
        return 1 if 1 in factors else next(iter(factors), None)

    def is_borne_out(self, node: Node) -> bool:
        """Whether a later step was made from it, and came out right."""
        own = set(self.steps_of(node))
        users = (each for each in self.nodes if node in each.sources and not each.is_count)
        return any(self.factor(each) == 1 and not own & set(self.steps_of(each)) for each in users)

    def steps_of(self, node: Node) -> list[Step]:
        return [each.step for each in self.counterparts(node) if each.step]

    def fits(self, node: Node, steps: Sequence[Step] | None = None) -> list[Fit]:
        """Those of the steps, by default the missing ones, that have its shape."""
        value = self.telling_value(node)
        layouts = (
            (step, laid_out_like(step.value, value, node.loop_turn))
            for step in (self.missing if steps is None else steps)
            if value is not None
            if step.node.is_whole or not node.is_count or is_namesake(node, step) or node.is_result
        )
        return [Fit(step, each) for step, each in layouts if each is not None]

    def telling_value(self, node: Node) -> Array | None:
        """Of a list of arrays, the first that is wrong."""
        values = node.event.values
        unknown = (each for each in values if not self.known.counterparts(each, node.loop_turn))
        return next(unknown, values[0] if values else None)

    def _wrote_rightly(self, node: Node) -> bool:
        """Whether all that it changed in its array is right. Only a step may replace a step."""
        if node.changed is None or node.previous is None or not node.assignment.indices:
            return False
        found = self.known.counterparts_where(node.changed, node.event.values[0])
        if self.factor(node.previous) == 1 and node.previous.computes:
            return any(each.step and each.factor == 1 for each in found)
        return bool(found)

    def _counterparts(self, node: Node) -> list[Counterpart]:
        by_value = [self.known.counterparts(value, node.loop_turn) for value in node.event.values]
        found = [each for one in by_value for each in one] if all(by_value) else []
        return [] if _is_out_of_turn(node, found) or self._is_a_twin(node, found) else found

    def _is_a_twin(self, node: Node, found: Sequence[Counterpart]) -> bool:
        """It is named for one step, but computes again what another variable already holds."""
        own = [step for step in self.lecture.steps if is_namesake(node, step)]
        others = {each.step for each in found if each.step and each.factor == 1}
        if not own or not others or others & set(own) or not node.computes or node.loop_turn:
            return False
        return any(
            each.computes and each.name != node.name and each.has_the_values_of(node)
            for each in self.nodes
            if each.time < node.time and each not in node.inputs
        )

    def _is_right(self, node: Node) -> bool:
        if node.is_result or node.changes_nothing or self._is_miscounted(node):
            return False
        return node.is_plain or bool(self.counterparts(node))

    def _is_right_so_far(self, node: Node) -> bool:
        """The last write into an array answers for all of it, unless an `if` has a say."""
        is_a_piece = node.is_continued or bool(node.assignment.guard)
        return node.changes_nothing or (is_a_piece and self._wrote_rightly(node))

    def _is_wrong(self, node: Node) -> bool:
        if not node.event.values or self._is_right(node) or self._is_right_so_far(node):
            return False
        if node.is_result:
            return node.computes and not self.counterparts(node)
        is_a_choice = not node.is_count and COMPARES.search(node.assignment.expression)
        may_be_an_index = node.is_whole and not (is_a_choice or self._is_miscounted(node))
        return not may_be_an_index or bool(self.fits(node))

    def _is_miscounted(self, node: Node) -> bool:
        """Whole numbers recur by chance, so for a count such as m the name has a say."""
        namesakes = [step for step in self.lecture.steps if step.name == node.name]
        if len(namesakes) != 1 or not (node.is_plain and namesakes[0].node.is_plain):
            return False
        theirs, ours = node.event.values[0], namesakes[0].value
        return theirs.shape == ours.shape == () and bool(1 < ours != theirs)


def _is_out_of_turn(node: Node, found: Sequence[Counterpart]) -> bool:
    """It is one example's share, but not that of the example whose turn it is."""
    if node.is_count or not found or not all(each.is_share for each in found):
        return False
    if all(each.turns == len(node.turns) and each.turn != node.turn for each in found):
        return True
    return all(each.has_the_values_of(node) for each in node.turns)


def is_namesake(node: Node, step: Step) -> bool:
    return plain_name(node.name) == plain_name(step.name)
