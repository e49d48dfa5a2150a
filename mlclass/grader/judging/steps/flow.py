"""Which recorded value was made from which."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from mlclass.grader.finding.body import computes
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
    updates: int = 1
    is_read: bool = False
    turns: list[Node] = field(default_factory=list)  # All that its line made.

    @property
    def name(self) -> str:
        return self.event.name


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
            previous.event, previous.time = event, time
            previous.inputs |= inputs - {previous}
            previous.updates += 1
            continue
        turns = by_line.setdefault((assignment, event.name), [])
        node = Node(event, time, inputs, previous, len(turns), computing[assignment], turns=turns)
        latest[event.name] = node
        turns.append(node)
        nodes.append(node)
    return sorted(nodes, key=lambda node: node.time)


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
