"""Split a file into top-level statements, and tell which names each one defines and uses."""

import __future__

import ast
import dis
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from types import CodeType

MAX_SYNTAX_ERRORS = 300  # In one cell. The driver code of Python 2 has one at every print.
STARTS_A_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef


@dataclass
class Statement:
    node: ast.stmt | SyntaxError
    file_name: str
    line: int
    defines: set[str]

    @cached_property
    def code(self) -> CodeType:
        if isinstance(self.node, SyntaxError):
            raise self.node
        flags = __future__.annotations.compiler_flag  # So that annotations need nothing.
        code: CodeType = compile(ast.Module([self.node], []), self.file_name, "exec", flags)
        return code

    @cached_property
    def uses(self) -> set[str]:
        try:
            return set(_globals_in(self.code))
        except SyntaxError:
            return set()

    @property
    def is_driver(self) -> bool:
        """Whether it is part of the script's run, and not of its definitions."""
        if isinstance(self.node, ast.If):
            return "__name__" in ast.unparse(self.node.test)
        return isinstance(self.node, ast.For | ast.While | ast.With | ast.Expr)

    @property
    def is_assignment(self) -> bool:
        return isinstance(self.node, ast.Assign | ast.AnnAssign | ast.AugAssign)

    def stores_a_result_in(self, name: str) -> bool:
        """As `predict = predict(X)` and `h = X @ theta` do, but not `f = np.vectorize(f)`."""
        match self.node:
            case ast.Assign(value=ast.Lambda() | ast.Name() | ast.Attribute()):
                return False
            case ast.Assign(value=ast.Call(args=[ast.Name(wrapped), *_])) if wrapped == name:
                return False
            case ast.Assign(targets=targets):
                return not isinstance(targets[0], ast.Attribute)
        return False

    def is_broken_import_of(self, name: str) -> bool:
        text = self.node.text if isinstance(self.node, SyntaxError) else None
        return bool(re.match(rf"\s*(import|from)\b.*(\b{name}\b|\*)", text or ""))

    def extends(self, name: str) -> bool:
        """Whether it adds to what earlier statements made of the name."""
        return isinstance(self.node, ast.Import) or (self.is_assignment and name in self.uses)


def parse(text: str, file_name: str) -> list[Statement]:
    """A syntax error spoils only the statement that it is in."""
    lines, statements = text.split("\n"), []
    for _ in range(MAX_SYNTAX_ERRORS):
        try:
            nodes = ast.parse("\n".join(lines), file_name).body
        except SyntaxError as error:
            start, end = _statement_around(lines, error)
            names = re.findall(r"(?m)^(?:def|class) +(\w+)|^(\w+) *=", "\n".join(lines[start:end]))
            statements.append(Statement(error, file_name, start + 1, set(map("".join, names))))
            lines[start:end] = [""] * (end - start)
        else:
            for node in chain.from_iterable(map(_one_name_each, nodes)):
                statements.append(Statement(node, file_name, node.lineno, set(_defined_by(node))))
            return sorted(statements, key=lambda statement: statement.line)
    names_in_cell = set(re.findall(r"(?m)^def +(\w+)", text))
    return [Statement(statements[0].node, file_name, 1, names_in_cell)]


def _statement_around(lines: list[str], error: SyntaxError) -> tuple[int, int]:
    line = min(error.lineno or 1, len(lines)) - 1
    starts = [i for i, text in enumerate(lines) if STARTS_A_STATEMENT.match(text)]
    before = [i for i in starts if i <= line]
    if isinstance(error, IndentationError):
        # A line that lost its indentation is still meant as part of the function above it.
        before = [i for i in before if i < line and lines[i].startswith("def ")] or before
    return max(before, default=0), min((i for i in starts if i > line), default=len(lines))


def _one_name_each(node: ast.stmt) -> Iterator[ast.stmt]:
    """Split `import numpy, matplotlib`, so that only what is needed is imported."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        yield node
        return
    for alias in node.names:
        single = copy(node)
        single.names = [alias]
        yield single


def _defined_by(node: ast.AST) -> Iterator[str]:
    match node:
        case _ if isinstance(node, FUNCTIONS):
            yield node.name
        case ast.alias():
            yield node.asname or node.name.split(".")[0]
        case ast.Name(ctx=ast.Store()):
            yield node.id
        case ast.Subscript(ctx=ast.Store(), value=ast.Name(name)):
            yield name
        case ast.Attribute(ctx=ast.Store(), value=ast.Name(name)):
            yield name
        case _ if not isinstance(node, ast.comprehension):
            for child in ast.iter_child_nodes(node):
                yield from _defined_by(child)


def _globals_in(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _globals_in(constant)
