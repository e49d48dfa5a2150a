"""Which recorded value was made from which."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from coursekit.arrays import Array
from mlclass.grader.finding.body import computes, is_result, result_name
from mlclass.grader.running.reply import Event


@dataclass(eq=False)
class Node:
    """A variable's value. Updates that nothing else reads, as of a running sum, count as one."""

    event: Event
    time: int
    inputs: set[Node]
    previous: Node | None  # The variable's value before.
    turn: int  # How often its line had run before.
    computes: bool
    earlier: list[Event] = field(default_factory=list)  # The updates before this last one.
    is_read: bool = False
    is_continued: bool = False  # A later line writes into the same array.
    turns: list[Node] = field(default_factory=list)  # All that its line made.

    @property
    def name(self) -> str:
        return self.event.name

    @property
    def is_result(self) -> bool:
        return is_result(self.name)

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
        return self.event.assignment.is_loop or (is_constant and not self.computes)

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
        """Its inputs, seen through updates that changed nothing."""
        found = []
        for node in sorted(self.inputs, key=lambda node: node.time):
            while node.previous and node.changes_nothing:
                node = node.previous
            found.append(node)
        return found

    def has_the_values_of(self, other: Node) -> bool:
        ours, theirs = ([x.ravel().tolist() for x in each.event.values] for each in (self, other))
        return bool(ours) and ours == theirs


def flow_of(events: Sequence[Event]) -> list[Node]:
    """In the order of time."""
    nodes: list[Node] = []
    latest: dict[str, Node] = {}
    by_line: dict[object, list[Node]] = {}
    body = list(dict.fromkeys(event.assignment for event in events))
    computing = {assignment: computes(assignment.expression, body) for assignment in body}
    reads = {assignment: assignment.reads for assignment in body}
    for time, event in enumerate(events):
        assignment, previous = event.assignment, latest.get(event.name)
        inputs = {latest[name] for name in reads[assignment] if name in latest}
        for node in inputs - {previous}:
            node.is_read = True
        if (
            previous
            and previous in inputs
            and previous.event.assignment == assignment
            and not previous.is_read
        ):
            previous.earlier.append(previous.event)
            previous.event, previous.time = event, time
            previous.inputs |= inputs - {previous}
            continue
        if previous and assignment.indices:
            previous.is_continued = True
        turns = by_line.setdefault((assignment, event.name), [])
        node = Node(event, time, inputs, previous, len(turns), computing[assignment], turns=turns)
        latest[event.name] = node
        turns.append(node)
        nodes.append(node)
    return sorted(nodes, key=lambda node: node.time)


def results_in(nodes: Sequence[Node], position: int | None) -> list[Node]:
    """The result at this position, or all. One value that is returned may hold several."""
    results = [node for node in nodes if node.is_result]
    if position is None or len(results) == 1:
        return results
    return [node for node in results if node.name == result_name(position)]


def upstream(
    start: Node, inputs_of: Callable[[Node], set[Node]] = lambda n: n.inputs
) -> list[Node]:
    """The node and all that it was made from, in the order of time."""
    seen, waiting = {start}, [start]
    while waiting:
        new = inputs_of(waiting.pop()) - seen
        seen |= new
        waiting += new
    return sorted(seen, key=lambda node: node.time)
