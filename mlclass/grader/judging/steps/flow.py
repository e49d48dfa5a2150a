"""Which recorded value was made from which."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

import numpy as np

from coursekit.arrays import Array
from mlclass.grader.finding.body import NAME, Assignment, computes, is_result, result_name
from mlclass.grader.running.recording import DEF
from mlclass.grader.running.reply import Event


@dataclass(eq=False)
class Node:
    """A variable's value. Updates that nothing else reads, as of a running sum, count as one."""

    event: Event
    time: int
    inputs: set[Node]
    previous: Node | None  # The variable's value before.
    computes: bool
    turn: int = 0  # How often its line had run before.
    is_result: bool = False  # Of the graded function, not of a helper.
    is_argument: bool = False  # Its line hands it to a helper, where it has this name.
    is_handed_back: bool = False  # It is its only input, as a helper returned it.
    conditions: set[Node] = field(default_factory=set)  # What the `if`s around it read.
    earlier: list[Event] = field(default_factory=list)  # The updates before this last one.
    is_read: bool = False
    is_continued: bool = False  # A later line writes into the same array.
    turns: list[Node] = field(default_factory=list)  # All that its line made.

    @property
    def name(self) -> str:
        return self.event.name

    @property
    def assignment(self) -> Assignment:
        return self.event.assignment

    @property
    def loop_turn(self) -> int | None:
        return self.turn if len(self.turns) > 1 else None

    @cached_property
    def is_whole(self) -> bool:
        return bool(self.event.values) and not any((each % 1).any() for each in self.event.values)

    @cached_property
    def is_plain(self) -> bool:
        """A loop's variable, a size, or a start such as zeros."""
        is_constant = self.is_whole and not any(np.ptp(x) for x in self.event.values if x.size)
        is_infinite = bool(self.event.values) and all(np.isinf(x).all() for x in self.event.values)
        is_start = (is_constant or is_infinite) and not (self.computes or self.earlier)
        return self.assignment.is_loop or is_start

    @property
    def renames_an_argument(self) -> bool:
        return not (self.computes or self.inputs or self.assignment.indices)

    @property
    def is_count(self) -> bool:
        """One whole number, which may equal anything by chance."""
        return self.is_whole and all(each.size == 1 for each in self.event.values)

    @cached_property
    def changed(self) -> Array | None:
        """Where it differs from the value that it updates, if it is an update."""
        before = (
            self.previous.event.values if self.previous and self.previous in self.inputs else []
        )
        now = self.event.values
        if len(before) == len(now) == 1 and before[0].shape == now[0].shape:
            return np.asarray(before[0] != now[0])
        return None

    @property
    def changes_nothing(self) -> bool:
        return self.changed is not None and not self.changed.any()

    @property
    def sources(self) -> list[Node]:
        """Its inputs, seen through helpers' returns and updates that changed nothing."""
        found = []
        for node in sorted(self.inputs, key=lambda node: node.time):
            while node.previous and node.changes_nothing:
                node = node.previous
            inner = node
            while inner.is_handed_back:
                (inner,) = inner.inputs
            found.append(node if is_result(inner.name) else inner)
        return found

    def has_the_values_of(self, other: Node) -> bool:
        return _are_equal(self.event, other.event)


def flow_of(
    events: Sequence[Event], looks_into: Callable[[str], bool] = lambda helper: False
) -> list[Node]:
    """In the order of time. A helper's lines count as if they stood where it is called."""
    flow = _Flow(looks_into)
    flow.follow(events, {}, ())
    return sorted(flow.nodes, key=lambda node: node.time)


Site = tuple[Assignment, ...]  # The lines from which a helper was called, outermost first.


class _Flow:
    def __init__(self, looks_into: Callable[[str], bool]) -> None:
        self.nodes: list[Node] = []
        self._looks_into, self._clock = looks_into, count()
        self._turns: dict[tuple[Site, Assignment, str], list[Node]] = {}

    def follow(self, events: Sequence[Event], latest: dict[str, Node], site: Site) -> list[Node]:
        """Add one call's events, and return its results. `latest` holds its variables."""
        body = list(dict.fromkeys(event.assignment for event in events))
        computing = {each: computes(each.expression, body) for each in body}
        reads = {each: each.reads for each in body}
        results: list[Node] = []
        returned: list[Node] = []
        for before, event in zip([None, *events], events, strict=False):
            assignment = event.assignment
            inputs = {latest[name] for name in reads[assignment] if name in latest}
            if before is None or before.place != event.place:
                returned = [
                    result
                    for call in event.calls
                    for result in self._enter(call, event, inputs, latest, site)
                ]
            given = inputs if site and is_result(event.name) else returned
            copied = {each for each in given if _are_equal(each.event, event)}
            node = Node(
                event,
                next(self._clock),
                copied or inputs | set(returned),
                latest.get(event.name),
                computes=computing[assignment] and not copied,
                is_result=is_result(event.name) and not site,
                is_handed_back=len(copied) == 1,
                conditions={latest[x] for x in NAME.findall(assignment.guard) if x in latest},
            )
            latest[event.name] = self._add(node, site)
            results += [node] * is_result(event.name)
        return results

    def _enter(
        self,
        call: Sequence[Event],
        caller: Event,
        inputs: set[Node],
        latest: dict[str, Node],
        site: Site,
    ) -> list[Node]:
        arguments = [each for each in call if each.assignment.expression.startswith(DEF)]
        if not (arguments and self._looks_into(call[0].assignment.expression.removeprefix(DEF))):
            return []
        site, inside = (*site, caller.assignment), dict(latest)
        for each in arguments:
            event = caller._replace(name=each.name, values=each.values)
            same = (node for node in inputs if _are_equal(node.event, event))
            made = Node(event, next(self._clock), set(inputs), None, True, is_argument=True)
            inside[each.name] = next(same, None) or self._add(made, site)
        return self.follow(call[len(arguments) :], inside, site)

    def _add(self, node: Node, site: Site) -> Node:
        previous = node.previous
        for each in (node.inputs | node.conditions) - {previous}:
            each.is_read = True
        if previous and previous in node.inputs:
            if previous.assignment == node.assignment and not previous.is_read:
                previous.earlier.append(previous.event)
                previous.event, previous.time = node.event, node.time
                previous.inputs |= node.inputs - {previous}
                previous.conditions |= node.conditions - {previous}
                return previous
            previous.is_continued |= bool(node.assignment.indices)
        node.turns = self._turns.setdefault((site, node.assignment, node.name), [])
        node.turn = len(node.turns)
        node.turns.append(node)
        self.nodes.append(node)
        return node


def _are_equal(one: Event, other: Event) -> bool:
    ours, theirs = ([x.ravel().tolist() for x in each.values] for each in (one, other))
    return bool(ours) and ours == theirs


def results_in(nodes: Sequence[Node], position: int) -> list[Node]:
    """The result at this position. One value that is returned may hold several."""
    results = [node for node in nodes if node.is_result]
    return [node for node in results if len(results) == 1 or node.name == result_name(position)]


def upstream(
    start: Node, inputs_of: Callable[[Node], set[Node]] = lambda n: n.inputs | n.conditions
) -> list[Node]:
    """The node and all that it was made from, in the order of time."""
    seen, waiting = {start}, [start]
    while waiting:
        new = inputs_of(waiting.pop()) - seen
        seen |= new
        waiting += new
    return sorted(seen, key=lambda node: node.time)
