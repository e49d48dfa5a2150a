"""The lecture's steps for one input: the variables of a textbook solution, as it runs."""

import ast
import sys
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from inspect import unwrap
from types import CodeType, FrameType

import numpy as np

from coursekit.arrays import Array
from mlclass.grader.finding.body import result_name
from mlclass.grader.finding.names import plain_name
from mlclass.grader.judging.cases import Case
from mlclass.grader.judging.steps.flow import Node, flow_of
from mlclass.grader.running.place import Place
from mlclass.grader.running.recording import arrays_in, record

MAX_TERMS = 600


@dataclass(eq=False)
class Step:
    name: str
    value: Array
    node: Node


class Lecture:
    def __init__(self, case: Case) -> None:
        self.case = case
        # What the textbook's lines compute on their way, for a learner may give that a name.
        self.terms: list[Array] = []
        self.nodes = self._run()

    @cached_property
    def steps(self) -> list[Step]:
        """A variable whose name begins with an underscore is only a term."""
        results = {result_name(i): name for i, name in enumerate(self.case.task.results)}
        given = [array for each in self.case.arguments.values() for array in arrays_in(each)]
        return [
            Step(results.get(node.name, node.name), value, node)
            for node in self.nodes
            for value in node.event.values
            if not node.name.startswith("_") and not node.assignment.is_loop
            if node.computes or node.assignment.indices or node.name not in results
            if not any(np.array_equal(value.squeeze(), each.squeeze()) for each in given)
        ]

    @cached_property
    def is_random(self) -> bool:
        again = self.case.task.solve(self.case.arguments)
        return not all(np.array_equal(again[name], self.case.expected[name]) for name in again)

    def is_the_courses(self, function: str) -> bool:
        """Such a function is supplied, or is graded by itself."""
        package = sys.modules[self.case.task.reference.__module__.partition(".")[0]]
        names = {plain_name(name) for name, value in vars(package).items() if callable(value)}
        return plain_name(function) in names or "sigmoid" in plain_name(function)

    def _run(self) -> list[Node]:
        task, arguments = self.case.task, deepcopy(self.case.arguments)
        call = (
            partial(task.steps, *arguments.values())
            if task.steps
            else partial(task.solve, arguments)
        )
        file = unwrap(task.steps or task.reference).__code__.co_filename

        def locate(file_name: str, line: int) -> Place | None:
            return Place("", None, line, "") if file_name == file else None

        with np.errstate(all="ignore"):
            return flow_of(record(call, locate, helpers=False, before=self._note_terms))

    def _note_terms(self, frame: FrameType, statement: ast.stmt) -> None:
        variables = {**frame.f_globals, **frame.f_locals}
        for term in _terms_in(statement) if len(self.terms) < MAX_TERMS else ():
            with suppress(Exception):  # It has no meaning outside its comprehension, say.
                self.terms += arrays_in(eval(term, variables))


@lru_cache(maxsize=32)
def lecture_for(case: Case) -> Lecture:
    return Lecture(case)


@cache
def _terms_in(statement: ast.stmt) -> list[CodeType]:
    whole = getattr(statement, "value", None) or getattr(statement, "test", None)
    if whole is None or (isinstance(statement, ast.Expr) and not isinstance(whole, ast.Call)):
        return []
    is_recorded = isinstance(statement, ast.Assign) and isinstance(
        statement.targets[0], ast.Name | ast.Tuple
    )
    nodes = list(ast.walk(whole))[is_recorded or isinstance(statement, ast.Expr) :]
    kinds = ast.BinOp, ast.UnaryOp, ast.Call, ast.Subscript, ast.Compare
    return [compile(ast.Expression(node), "", "eval") for node in nodes if isinstance(node, kinds)]
