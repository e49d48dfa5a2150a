"""Let a notebook run to its end untouched: a cell waits for the learner's work that it needs."""

import ast
import dis
import textwrap
from collections.abc import Iterable, Iterator
from itertools import takewhile
from types import CodeType


class Dependencies:
    """Follows the cells in order, and knows which of the learner's names each variable rests on."""

    def __init__(self) -> None:
        self._needs: dict[str, list[str]] = {}

    def add_learners(self, name: str, calls: Iterable[str] = ()) -> None:
        self._needs[name] = [*self._needed_by(calls), name]

    def guarded(self, cell: str, condition: str) -> str:
        """The cell, under `if condition:` if it has to wait. The names go in the place of {}."""
        # Later cells, and the learner's own functions, may count on its imports and helpers.
        opening = list(takewhile(_only_defines, ast.parse(cell).body))
        lines, end = cell.split("\n"), opening[-1].end_lineno if opening else 0
        head, rest = "\n".join(lines[:end]), "\n".join(lines[end:]).strip()

        definitions = [ast.unparse(statement) for statement in opening]
        for source in definitions:
            self._follow(source)
        needs = self._follow(rest)
        for source in definitions:  # Again, since a helper may read what the rest has set.
            self._follow(source)
        if not needs:
            return cell
        guard = f"if {condition.format(', '.join(needs))}:"
        return f"{head}\n\n{guard}\n{textwrap.indent(rest, '    ')}".lstrip()

    def _follow(self, source: str) -> list[str]:
        read, assigned = _read_and_set(source)
        needs = self._needed_by(read)
        self._needs.update((name, needs) for name in assigned)
        return needs

    def _needed_by(self, names: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(need for name in names for need in self._needs.get(name, [])))


def left_to_fill_in(cell: str) -> list[str]:
    """The variables that it sets to None."""
    return [
        target.id
        for statement in ast.parse(cell).body
        if isinstance(statement, ast.Assign) and _is_none(statement.value)
        for targets in statement.targets
        for target in ast.walk(targets)
        if isinstance(target, ast.Name)
    ]


def _is_none(value: ast.expr) -> bool:
    if isinstance(value, ast.Tuple):
        return all(map(_is_none, value.elts))
    return isinstance(value, ast.Constant) and value.value is None


def _only_defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef):
        arguments = statement.args
        return not (statement.decorator_list or arguments.defaults or any(arguments.kw_defaults))
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _read_and_set(source: str) -> tuple[list[str], set[str]]:
    """The variables that it takes from earlier cells, and those that it leaves for later ones."""
    code = compile(source, "a cell of the lesson", "exec")
    read, assigned = [], set()
    for instruction in dis.get_instructions(code):
        if instruction.opname == "STORE_NAME":
            assigned.add(instruction.argval)
        elif instruction.opname == "LOAD_NAME" and instruction.argval not in assigned:
            read.append(instruction.argval)
    return [*read, *(name for name in _read_by_functions(code) if name not in assigned)], assigned


def _read_by_functions(code: CodeType) -> Iterator[str]:
    yield from (each.argval for each in dis.get_instructions(code) if each.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _read_by_functions(constant)
