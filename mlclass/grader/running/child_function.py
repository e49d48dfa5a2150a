"""The judge's way to call a function that a submission's files define."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from coursekit.tasks import Task
from mlclass.grader.finding.body import Assignment
from mlclass.grader.finding.definitions import Definition
from mlclass.grader.running.reply import Reply
from mlclass.grader.running.runner import Runner


@dataclass
class ChildFunction:
    runner: Runner
    definition: Definition
    task: Task
    gradient: Definition | None = None  # A function that gives what it does not return itself.
    needed_gradient: bool = False

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def is_octave(self) -> bool:
        return self.definition.is_octave

    @property
    def body(self) -> Sequence[Assignment] | None:
        return self.definition.body

    def call(self, arguments: Sequence[Any], *, record: bool = False) -> Reply:
        reply = self.runner.call(self.definition, self.task, arguments, record=record)
        if self.gradient and len(reply.results) == 1:
            second = self.runner.call(self.gradient, self.task, arguments, results=1)
            if len(second.results) in (1, 2):  # It may give the cost again.
                reply.results += second.results[-1:]
                reply.changed += second.changed
                reply.called_elsewhere += second.called_elsewhere
                self.needed_gradient = True
        return reply
