"""What comes back from one call of a learner's function, wherever it ran."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from coursekit.arrays import Array
from coursekit.tasks import Unusable
from mlclass.grader.finding.body import Assignment
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Place


class Event(NamedTuple):
    """One variable, just after an assignment to it."""

    assignment: Assignment
    place: Place
    name: str
    values: Sequence[Array]  # One array, or those in a list of them. None, if it is no numbers.
    calls: Sequence[Sequence[Event]] = ()  # What happened in the helpers that this line called.


@dataclass
class Reply:
    results: list[Array | Unusable] = field(default_factory=list)
    crash: Crash | None = None
    changed: list[str] = field(default_factory=list)  # Arguments, by the learner's names.
    called: list[str] = field(default_factory=list)  # The learner's functions that ran.
    called_elsewhere: list[str] = field(default_factory=list)  # Others, as "folder:function".
    went_unseen: bool = False  # It ran code where the grader cannot see what is called.
    variables: list[str] = field(default_factory=list)  # Global ones that it reads.
    outdated: list[str] = field(default_factory=list)  # What it needed from older libraries.
    events: list[Event] = field(default_factory=list)  # If it was recorded.


class Callee(Protocol):
    """A way to call one function: in a child process, in Octave, or in a running notebook."""

    @property
    def name(self) -> str: ...
    @property
    def is_octave(self) -> bool: ...
    @property
    def body(self) -> Sequence[Assignment] | None: ...
    def call(self, arguments: Sequence[Any], *, record: bool = False) -> Reply: ...
