"""The functions that a file defines, as far as can be told without running it."""

import ast
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from coursekit.task_helpers import Unpredictable
from coursekit.tasks import Task, Values
from mlclass.grader.finding.body import Assignment, is_computed
from mlclass.grader.finding.octave_body import OctaveFunction, first_function
from mlclass.grader.finding.python_body import body_of
from mlclass.grader.finding.statements import Statement, definers, in_scope

MAKES_A_FUNCTION = re.compile(r"partial|vectorize|frompyfunc|jit|cache")


@dataclass(frozen=True, eq=False)
class Definition:
    path: Path
    name: str  # As the learner spells it.
    source: ast.FunctionDef | ast.Lambda | OctaveFunction | None = None  # If it can be seen.

    @property
    def is_octave(self) -> bool:
        return self.path.suffix == ".m"

    @property
    def is_a_variant(self) -> bool:
        """Octave runs predict2.m as predict2, whatever its first line calls it."""
        return self.is_octave and self.path.stem.isidentifier() and self.path.stem != self.name

    @cached_property
    def body(self) -> list[Assignment] | None:
        if isinstance(self.source, OctaveFunction):
            return self.source.body
        return body_of(self.source) if isinstance(self.source, ast.FunctionDef) else None

    @cached_property
    def code(self) -> str:
        """What it does, without comments, docstring or layout."""
        if isinstance(self.source, ast.FunctionDef):
            has_docstring = ast.get_docstring(self.source) is not None
            return "\n".join(map(ast.unparse, self.source.body[has_docstring:]))
        if isinstance(self.source, OctaveFunction):
            return self.source.code
        return ast.unparse(self.source) if self.source else str(self.path)

    def fits(self, task: Task) -> bool:
        """Whether it takes as many arguments as the course or some port passes."""
        counts = {len(task.arguments)} if self.is_octave else _argument_counts(task)
        return any(map(self.takes, counts))

    def takes(self, count: int) -> bool:
        """For all that can be seen. A switch, such as `verbose=True`, is no argument of ours."""
        least, most = 0, math.inf
        if isinstance(self.source, OctaveFunction):
            if "varargin" not in self.source.parameters:
                least = most = len(self.source.parameters)
        elif self.source:
            arguments = self.source.args
            positional = len(arguments.posonlyargs + arguments.args)
            least = positional - len(arguments.defaults)
            switches = sum(ast.unparse(each) in ("True", "False") for each in arguments.defaults)
            most = math.inf if arguments.vararg else positional - switches
        return least <= count <= most

    def is_written(self, task: Task) -> bool:
        given = {name for part in task.parts for name in part.given}
        first = next((i for i, name in enumerate(task.results) if name not in given), 0)
        return self.body is None or is_computed(self.body, first)


@cache
def _argument_counts(task: Task) -> set[int]:
    """The course's, and what each convention makes of it."""
    counts = {len(task.arguments)}

    def count(a: Values) -> Values:
        counts.add(len(a))
        raise Unpredictable  # The rest of the convention is about results.

    for convention in task.conventions:
        with suppress(Unpredictable):
            convention.adapt(count, task.cases[0])
    return counts


def in_octave(path: Path, text: str) -> list[Definition]:
    """Octave goes by the file's name, but a download may have changed that."""
    function = first_function(text)
    names = dict.fromkeys([path.stem, function.name] if function else [path.stem])
    return [Definition(path, name, function) for name in names if name.isidentifier()]


def in_python(path: Path, statements: Sequence[Statement]) -> Iterator[Definition]:
    by_name: dict[str, list[Statement]] = {}
    for statement in statements:
        for name in statement.defines:
            by_name.setdefault(name, []).append(statement)

    def sources(name: str, seen: frozenset[str]) -> Iterator[ast.AST | None]:
        """What gives the name a function, the last first. None stands for one out of sight."""
        for statement in reversed(definers(by_name.get(name, []), name)):
            if isinstance(statement.node, SyntaxError):
                yield from [None] * statement.gives_code_to(name)
            elif not isinstance(statement.node, ast.For | ast.While):
                for node in reversed(list(in_scope(statement.node))):
                    yield from given_by(node, name, seen | {name})

    def given_by(node: ast.AST, name: str, seen: frozenset[str]) -> Iterator[ast.AST | None]:
        match node:
            case ast.FunctionDef(name=defined) if defined == name:
                yield node
            case ast.ClassDef(name=defined) if defined == name and len(seen) > 1:
                yield node
            case ast.alias(original, alias) if (alias or original) == name:
                # A plain import only fetches what another file defines.
                yield from [None] * (len(seen) > 1 or alias not in (None, original))
            case ast.Assign([ast.Name(target), *_], value) | ast.AnnAssign(
                ast.Name(target), _, value
            ):
                if target == name and value:
                    yield from value_of(value, seen)

    def value_of(value: ast.expr, seen: frozenset[str]) -> Iterator[ast.AST | None]:
        match value:
            case ast.Lambda():
                yield value
            case ast.Name(other) if other not in seen:
                yield from sources(other, seen)
            case ast.Attribute():
                yield None
            case ast.Call(maker) if MAKES_A_FUNCTION.search(ast.unparse(maker)):
                yield None
            case ast.Call(ast.Name(maker)) if maker not in seen:
                yield from [None] * any(map(_has_a_function_inside, sources(maker, seen)))

    for name in by_name:
        for source in sources(name, frozenset()):
            visible = source if isinstance(source, ast.FunctionDef | ast.Lambda) else None
            yield Definition(path, name, visible)
            break


def _has_a_function_inside(maker: ast.AST | None) -> bool:
    inside = list(ast.walk(maker))[1:] if maker else []
    return any(isinstance(node, ast.FunctionDef | ast.Lambda) for node in inside)
