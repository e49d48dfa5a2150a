"""Split Python into top-level statements, and tell which names each one defines and uses."""

import ast
import re
import symtable
import warnings
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mlclass.grader.finding.sources import Cell, cell_name

MAX_SYNTAX_ERRORS = 300  # In one cell. Python 2 has one at every print.
STARTS_A_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
PYTHON_2 = {  # Tried on a line that does not parse.
    # An assignment takes whatever a print statement does, over however many lines.
    r"""(^|[:;])(\s*)print(?=\s*['"]|\s+[\w\[{-])""": r"\1\2_ = ",
    r"^(\s*except +[\w.]+) *, *(\w+ *:)": r"\1 as \2",
    r"^(\s*raise +\w+) *, *(.+)": r"\1(\2)",
    r"<>": "!=",
}
NAMES_ITS_ERROR = re.compile(r"\s*except +[\w.]+ *, *[a-z]\w* *:")
DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef


@dataclass(eq=False)
class Statement:
    node: ast.stmt | SyntaxError
    file_name: str
    line: int
    text: str = ""  # Of a statement that does not parse.
    in_main: bool = False  # Under `if __name__ == "__main__":`.
    was_python_2: bool = False

    @cached_property
    def defines(self) -> set[str]:
        if isinstance(self.node, SyntaxError):
            return set(map("".join, re.findall(r"(?m)^(?:def|class) +(\w+)|^(\w+) *=", self.text)))
        return set(_defined_by(self.node))

    @cached_property
    def changes(self) -> set[str]:
        """The variables that it changes in place, as `LAMBDAS.insert(0, 0)` does."""
        return set() if isinstance(self.node, SyntaxError) else set(_changed_by(self.node))

    @cached_property
    def _globals(self) -> list[symtable.Symbol]:
        if isinstance(self.node, SyntaxError):
            return []
        try:
            return list(_globals_in(symtable.symtable(ast.unparse(self.node), "", "exec")))
        except (SyntaxError, RecursionError):  # Running it will say so.
            return []

    @cached_property
    def uses(self) -> set[str]:
        """At once, or when a function that it defines is called."""
        names = {each.get_name() for each in self._globals if each.is_referenced()}
        return names | self.defines if isinstance(self.node, ast.AugAssign) else names

    @cached_property
    def sets_when_called(self) -> set[str]:
        """What its functions assign after `global`, or change in place."""
        if not isinstance(self.node, DEFINITIONS):
            return set()
        assigned = (each for each in self._globals if each.is_assigned() or each.is_imported())
        changed = {name for line in self.node.body for name in _changed_by(line)}
        return {each.get_name() for each in assigned if each.is_declared_global()} | (
            changed & self.uses
        )

    @property
    def is_assignment(self) -> bool:
        return isinstance(self.node, ast.Assign | ast.AnnAssign | ast.AugAssign)

    def gives_code_to(self, name: str) -> bool:
        """Whether it defines the name by `def`, `class` or `import`."""
        if isinstance(self.node, SyntaxError):
            return bool(re.search(rf"(?m)^(def|class) +{name}\b", self.text))
        nodes = (
            each for each in in_scope(self.node) if isinstance(each, (*DEFINITIONS, ast.alias))
        )
        return any(name in _defined_by(each) for each in nodes)

    def keeps_a_function_in(self, name: str) -> bool:
        """As `f = np.vectorize(f)` does, but not `predict = predict(X)` or `h = X @ theta`."""
        match self.node:
            case ast.Assign(value=ast.Lambda() | ast.Name() | ast.Attribute()):
                return True
            case ast.Assign(value=ast.Call(args=[ast.Name(wrapped), *_])):
                return wrapped == name
        return self.gives_code_to(name)

    def is_broken_import_of(self, name: str) -> bool:
        return bool(re.match(rf"\s*(import|from)\b.*(\b{name}\b|\*)", self.text))

    def starts_afresh(self, name: str) -> bool:
        """Whether it makes the name anew, whatever earlier statements made of it."""
        if self.is_assignment:
            return name in self.defines and name not in self.uses
        return isinstance(self.node, (*DEFINITIONS, ast.ImportFrom, SyntaxError))


def definers(statements: Sequence[Statement], name: str) -> list[Statement]:
    """The statements that give a name its last value, in their order."""
    found = [each for each in statements if name in each.defines]
    found = [each for each in found if not each.in_main] or found
    is_code = any(each.gives_code_to(name) for each in found)
    if is_code:  # The script may reuse the name for a result.
        found = [each for each in found if each.keeps_a_function_in(name)]
    # `plt.plot()` in a function looks like a change, and is none to `plt`.
    setting = [] if is_code else [each for each in statements if name in each.sets_when_called]
    setters = {function for each in setting for function in each.defines}
    found = [
        each
        for each in statements
        if each in found
        or (found and name in each.changes and (each.is_assignment or not is_code))
        or (setters and setters & each.uses and not isinstance(each.node, DEFINITIONS))
    ]
    fresh = (i for i, each in enumerate(found) if name in each.defines and each.starts_afresh(name))
    return found[max(fresh, default=0) :]


def statements_of(path: Path, cells: Sequence[Cell]) -> list[Statement]:
    code = (cell for cell in cells if cell.is_code)
    return [statement for cell in code for statement in parse(cell.text, cell_name(path, cell))]


def parse(text: str, file_name: str) -> list[Statement]:
    """A syntax error spoils only the statement that it is in."""
    lines, statements, was_python_2 = text.split("\n"), [], False
    for _ in range(MAX_SYNTAX_ERRORS):
        try:
            with warnings.catch_warnings(action="ignore"):
                nodes = ast.parse("\n".join(lines), file_name).body
            _refuse_python_2_handlers(nodes, lines)
        except SyntaxError as error:
            if (in_python_3 := _from_python_2(lines, error)) != lines:
                lines, was_python_2 = in_python_3, True
                continue
            start, end = _statement_around(lines, error)
            statements.append(Statement(error, file_name, start + 1, "\n".join(lines[start:end])))
            lines[start:end] = [""] * (end - start)
        except (RecursionError, MemoryError):
            break
        else:
            statements += [
                Statement(node, file_name, node.lineno, "", in_main, was_python_2)
                for node, in_main in _one_by_one(nodes, in_main=False)
            ]
            return sorted(statements, key=lambda statement: statement.line)
    cause = statements[0].node if statements else SyntaxError("too deeply nested")
    return [Statement(cause, file_name, 1, text)]


def _refuse_python_2_handlers(nodes: list[ast.stmt], lines: list[str]) -> None:
    """Since Python 3.14, `except KeyError, e:` parses, and takes e for a second exception."""
    suspects = {i + 1 for i, line in enumerate(lines) if NAMES_ITS_ERROR.match(line)}
    for node in (each for top in nodes for each in ast.walk(top)) if suspects else ():
        if isinstance(node, ast.ExceptHandler) and node.lineno in suspects:
            raise SyntaxError("this is Python 2", (None, node.lineno, None, None))


def _from_python_2(lines: list[str], error: SyntaxError) -> list[str]:
    if isinstance(error, TabError):
        return [line.expandtabs(8) for line in lines]
    i = min(error.lineno or 1, len(lines)) - 1
    line = lines[i]
    for old, new in PYTHON_2.items():
        line = re.sub(old, new, line)
    return [*lines[:i], line, *lines[i + 1 :]]


def _statement_around(lines: list[str], error: SyntaxError) -> tuple[int, int]:
    line = min(error.lineno or 1, len(lines)) - 1
    if opener := re.search(r"expected an indented block .* on line (\d+)", error.msg):
        line = int(opener[1]) - 1
    starts = [i for i, text in enumerate(lines) if STARTS_A_STATEMENT.match(text)]
    before = [i for i in starts if i <= line]
    if isinstance(error, IndentationError) and not opener:
        # A line that lost its indentation is still meant as part of the function above it.
        before = [i for i in before if i < line and lines[i].startswith("def ")] or before
    return max(before, default=0), min((i for i in starts if i > line), default=len(lines))


def _one_by_one(nodes: Sequence[ast.stmt], *, in_main: bool) -> Iterator[tuple[ast.stmt, bool]]:
    """Split `import numpy, matplotlib` and the main block, so that only what is needed is run."""
    for node in nodes:
        if isinstance(node, ast.If) and re.match(
            r"__name__ == |.* == __name__", ast.unparse(node.test)
        ):
            yield from _one_by_one(node.body, in_main=True)
            yield from _one_by_one(node.orelse, in_main=in_main)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                single = copy(node)
                single.names = [alias]
                yield single, in_main
        else:
            yield node, in_main


def in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all below it, in order, but for the insides of functions and comprehensions."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, (*DEFINITIONS, ast.Lambda, ast.comprehension)):
            waiting += reversed(list(ast.iter_child_nodes(node)))


def _defined_by(statement: ast.AST) -> Iterator[str]:
    for node in in_scope(statement):
        if isinstance(node, DEFINITIONS):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.split(".")[0]
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def _changed_by(statement: ast.AST) -> Iterator[str]:
    for node in in_scope(statement):
        match node:
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                yield variable_of(node)
            case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
                yield variable_of(method)


def variable_of(node: ast.AST) -> str:
    """The `a` of `a[0].b`."""
    while isinstance(node, ast.Subscript | ast.Attribute | ast.Starred):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _globals_in(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    is_top = table.get_type() == "module"
    yield from (each for each in table.get_symbols() if is_top or each.is_global())
    for child in table.get_children():
        yield from _globals_in(child)
