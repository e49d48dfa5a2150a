"""Find the first line whose value has no counterpart among the lecture's steps.

Start from the wrong result, and go back through what it was made from, but never behind a value
that is right. The earliest one left is the first wrong one. When that is unsure, no line is given.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from coursekit.arrays import Array
from mlclass.grader.finding.body import result_name
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import Case
from mlclass.grader.judging.steps.counterparts import Counterpart, known_of, laid_out_like
from mlclass.grader.judging.steps.flow import Node, flow_of, upstream
from mlclass.grader.judging.steps.lecture import Lecture, Step, lecture_for
from mlclass.grader.running.place import Place
from mlclass.grader.running.reply import Event


class Finding(NamedTuple):
    words: str
    place: Place | None
    arrays: dict[str, Any]  # The lecture's value and the learner's, under their labels.


def first_wrong_line(attempt: Attempt, case: Case, result: str) -> Finding | None:
    events = attempt.callee.call(list(attempt.arguments(case).values()), record=True).events
    lecture = lecture_for(case) if events else None
    if not lecture or not lecture.steps or lecture.is_random:
        return None
    position = list(case.task.results).index(result)
    return Comparison(events, lecture, position).finding()


class Comparison:
    def __init__(self, events: Sequence[Event], lecture: Lecture, position: int) -> None:
        self._lecture, self._known, self._position = lecture, known_of(lecture), position
        self._nodes = flow_of(events)
        self._counterparts = cache(self._find_counterparts)

    def finding(self, *, in_helper: bool = False) -> Finding | None:
        results = _results(self._nodes, None if in_helper else self._position)
        if not results or not (missing := self._missing_steps()):
            return None
        sources = {node for result in results for node in upstream(result, self._suspects)}
        wrong = [node for node in sorted(sources, key=lambda n: n.time) if self._is_wrong(node)]
        if in_helper and not wrong:
            return None
        culprit = self._blamed(wrong[0] if wrong else results[0], missing)
        agreed = self._last_agreed(culprit or results[0])
        if in_helper and not agreed:
            return None  # The helper may have been given the wrong arguments.
        for events in culprit.event.calls if culprit else ():
            inside = Comparison(events, self._lecture, self._position).finding(in_helper=True)
            if inside and inside.place:
                return inside
        return self._in_words(culprit, agreed, missing)

    # What is right.

    def _find_counterparts(self, node: Node) -> list[Counterpart]:
        found = [self._known.counterparts(value, _turn(node)) for value in node.event.values]
        return [each for one in found for each in one] if all(found) else []

    def _factor(self, node: Node, step: Step | None = None) -> float | None:
        """By how much it differs from a named step, or from this one: 1, if it is exactly that."""
        named = [c for c in self._counterparts(node) if c.step and step in (None, c.step)]
        return min((c.factor for c in named), key=lambda factor: factor != 1, default=None)

    def _is_right(self, node: Node) -> bool:
        if (
            node.name.startswith("result ")
            or self._changed(node) is not None
            and not self._changed(node).any()
        ):
            return False
        if self._is_miscounted(node):
            return False
        return _is_plain(node) or bool(self._counterparts(node))

    def _is_miscounted(self, node: Node) -> bool:
        """Whole numbers recur by chance, so for `m` the name has a say."""
        namesakes = [step.value for step in self._lecture.steps if step.name == node.name]
        counts = [*namesakes, *node.event.values]
        are_counts = all(each.size == 1 and each.item() % 1 == 0 for each in counts)
        is_once = len(namesakes) == len(node.turns) == len(node.event.values) == 1
        return is_once and are_counts and counts[0].item() != counts[1].item() and node.name != "J"

    def _changed(self, node: Node) -> Array | None:
        """Where an update has changed its variable."""
        before = (
            node.previous.event.values if node.previous in node.inputs and node.previous else []
        )
        if (
            len(before) == len(node.event.values) == 1
            and before[0].shape == node.event.values[0].shape
        ):
            return np.asarray(before[0] != node.event.values[0])
        return None

    def _is_right_so_far(self, node: Node) -> bool:
        changed = self._changed(node)
        if changed is None or not changed.any():
            return changed is not None
        return bool(node.event.assignment.indices) and self._known.is_right_where(
            changed, node.event.values[0]
        )

    def _suspects(self, node: Node) -> set[Node]:
        if self._is_right(node):
            return set()
        return {node.previous} if node.previous and self._is_right_so_far(node) else node.inputs

    def _is_wrong(self, node: Node) -> bool:
        if not node.event.values or self._is_right(node) or self._is_right_so_far(node):
            return False
        if node.name.startswith("result "):
            return node.computes and not self._counterparts(node)
        is_index = not any(
            (value % 1).any() for value in node.event.values if np.isfinite(value).all()
        )
        return (
            not is_index
            or self._is_miscounted(node)
            or bool(self._fitting(node, self._missing_steps()))
        )

    # What is missing.

    def _missing_steps(self) -> list[Step]:
        """Those that lead to the result and have no counterpart, behind the last that have one."""
        if not hasattr(self, "_missing"):
            exact = {
                c.step
                for node in self._nodes
                for c in self._counterparts(node)
                if c.step and c.factor == 1
            }
            reached = {step.node for step in exact}
            ends = _results(self._lecture.nodes, self._position)

            def inputs_of(node: Node) -> set[Node]:
                return node.inputs - reached

            nodes = {node for end in ends for node in upstream(end, inputs_of)}
            steps = (step for step in self._lecture.steps if step.node in nodes)
            self._missing = [
                step for step in steps if step not in exact and not _is_plain(step.node)
            ]
        return self._missing

    def _fitting(self, node: Node, steps: Sequence[Step]) -> list[tuple[Step, Array]]:
        """The steps that have its shape, each laid out as it is. The likeliest is first."""
        value = self._wrong_value(node)
        fitting = []
        for step in steps if value is not None else ():
            assert value is not None
            if (layout := laid_out_like(step.value, value, _turn(node))) is not None:
                with np.errstate(all="ignore"):
                    gap = (
                        np.abs(layout - value).sum() / np.abs(layout).sum()
                        if layout.shape == value.shape
                        else 1
                    )
                is_later = step.node.turn > node.turn
                fitting.append(
                    (
                        (not _is_namesake(node, step), is_later, np.nan_to_num(gap, nan=9)),
                        step,
                        layout,
                    )
                )
        return [(step, layout) for _, step, layout in sorted(fitting, key=lambda each: each[0])]

    def _wrong_value(self, node: Node) -> Array | None:
        values = node.event.values
        unknown = (v for v in values if not self._known.counterparts(v, _turn(node)))
        return next(unknown, values[0] if values else None)

    # Whom to blame.

    def _blamed(self, node: Node, missing: Sequence[Step]) -> Node | None:
        """The first wrong value may be the rightful sum of a right one and one that lacks a factor."""
        if loop := self._short_loop(node):
            return loop
        inputs = [each for each in _sources(node, self._is_right_so_far) if not _is_plain(each)]
        assignment = node.event.assignment
        if any(not each.event.values for each in inputs) and not self._fitting(node, missing):
            return None
        unfinished = [each for each in inputs if self._is_unfinished(each, missing)]

        if self._counterparts(node) and node.computes:
            return self._origin(node) if self._is_unfinished(node, missing) else None
        if not assignment.scales and unfinished and not _calls_a_function(node):
            factors = {self._factor(each) for each in unfinished}
            if len(unfinished) == 1 or (
                len(factors) == 1 and (None not in factors or not node.computes)
            ):
                return self._origin(unfinished[0])
            if None not in factors or not node.computes:
                return None
        if not node.computes:
            is_moved = not self._counterparts(node) and not node.name.startswith("result ")
            is_moved |= (
                not self._counterparts(node)
                and len(inputs) > 1
                and len(self._nodes[-1].event.place.code) > 0
            )
            return node if is_moved and not assignment.guard else None

        skipped = [step for step in missing if step not in dict(self._fitting(node, missing))]
        for each in inputs:  # An operation was left out, and the next line shows it.
            for step, _ in self._fitting(each, missing):
                is_half_done = step is missing[0] and step in skipped and self._factor(each) is None
                if (
                    self._factor(each, step) is None
                    and (is_half_done or _is_namesake(each, step))
                    and each.computes
                ):
                    return each
        value = self._wrong_value(node)
        if value is None:
            return None
        fits = any(
            laid_out_like(known, value, _turn(node)) is not None for known, _ in self._known.values
        )
        return node if fits else None

    def _is_unfinished(self, node: Node, missing: Sequence[Step]) -> bool:
        """It has the shape of a missing step, and is that but for a factor, or is only a term."""
        if self._factor(node) == 1 or not self._counterparts(node):
            return False
        steps = [c.step for c in self._counterparts(node) if c.step]
        return (
            any(step in missing for step in steps) if steps else bool(self._fitting(node, missing))
        )

    def _origin(self, node: Node) -> Node:
        """The line from which on the same factor has been carried along."""
        factor = self._factor(node)
        for each in _sources(node, self._is_right_so_far):
            is_sum = each.updates > 1 and factor != -1  # Dividing it is the next line's business.
            is_same = factor is not None and self._factor(each) == factor
            is_copy = _have_equal_values(each, node)
            if (
                (is_same or is_copy)
                and not (is_sum and not node.name.startswith("result "))
                and each.computes
            ):
                return self._origin(each)
        return node

    def _short_loop(self, node: Node) -> Node | None:
        """A loop that has run once too few, if each of its turns was right."""
        filled = [each for each in upstream(node, self._suspects) if each.updates > 1]
        heads = [each for one in filled for each in upstream(one) if each.event.assignment.is_loop]
        lengths = {head: len({repr(turn.event.values) for turn in head.turns}) for head in heads}
        m = next(
            (
                step.value.item()
                for step in self._lecture.steps
                if step.name == "m" and step.value.size == 1
            ),
            None,
        )
        full = {m} if m else self._known.counts
        if full & set(lengths.values()):
            return None
        return next((head for head, length in lengths.items() if length + 1 in full), None)

    # How to say it.

    def _last_agreed(self, node: Node) -> tuple[Step, Node] | None:
        pairs = [
            (each.step, source)
            for source in upstream(node)
            if source is not node
            and source.computes
            and not _is_plain(source)
            and not source.name.startswith("result ")
            for each in self._counterparts(source)
            if each.step
            and not _is_plain(each.step.node)
            and (each.factor == 1 or each.step not in self._missing_steps())
        ]
        return max(
            pairs,
            key=lambda pair: (pair[1].time, _is_namesake(pair[1], pair[0]), pair[0].node.time),
            default=None,
        )

    def _in_words(
        self, culprit: Node | None, agreed: tuple[Step, Node] | None, missing: Sequence[Step]
    ) -> Finding | None:
        start = ""
        if agreed:
            step, node = agreed
            start = f"Your values agree up to {step.name} (`{node.name}`, line {node.event.place.line}). "
        if culprit is None:
            return Finding(start.strip(), None, {}) if start else None
        place = culprit.event.place
        yours = "what is returned" if culprit.name.startswith("result ") else f"`{culprit.name}`"
        if culprit.event.assignment.is_loop:
            return Finding(
                f"The loop on line {place.line} runs once too few.\n{place.shown()}", place, {}
            )
        if fitting := self._fitting(culprit, missing):
            step, layout = fitting[0]
            words = f"{step.name} should {'follow' if start else 'come first'}; {yours} on line {place.line} differs."
            arrays = {
                f"expected {step.name}": layout,
                f"actual {culprit.name.partition(' ')[0]}": self._wrong_value(culprit),
            }
            return Finding(f"{start}{words}\n{place.shown()}", place, arrays)
        words = f"The lecture's steps have nothing like {yours} on line {place.line}."
        return Finding(f"{start}{words}\n{place.shown()}", place, {})


def _results(nodes: Sequence[Node], position: int | None) -> list[Node]:
    results = [node for node in nodes if node.name.startswith("result ")]
    if position is None or len(results) == 1:
        return results
    return [node for node in results if node.name == result_name(position)]


def _turn(node: Node) -> int | None:
    return node.turn if len(node.turns) > 1 else None


def _is_plain(node: Node) -> bool:
    """A loop's variable, a size, or a start such as zeros."""
    values = node.event.values
    is_constant = all(
        not np.ptp(each) and each.flat[0] % 1 == 0
        for each in values
        if each.size and np.isfinite(each).all()
    )
    is_constant &= all(np.isfinite(each).all() for each in values) and bool(values)
    return node.event.assignment.is_loop or (is_constant and not node.computes)


def _sources(node: Node, passes_on: Any) -> list[Node]:
    """Its inputs, seen through updates that changed nothing for the worse."""
    found = []
    for each in sorted(node.inputs, key=lambda each: each.time):
        while each.previous and passes_on(each) and _have_equal_values(each, each.previous):
            each = each.previous
        found.append(each)
    return found


def _have_equal_values(one: Node, other: Node) -> bool:
    first, second = ([v.ravel().tolist() for v in node.event.values] for node in (one, other))
    return bool(first) and first == second


def _calls_a_function(node: Node) -> bool:
    from mlclass.grader.finding.body import CALL, REARRANGES

    return node.computes and bool(set(CALL.findall(node.event.assignment.expression)) - REARRANGES)


def _is_namesake(node: Node, step: Step) -> bool:
    return node.name.replace("_", "").lower() == step.name.replace("_", "").lower()
