"""The assignments in a Python function."""

import ast
from collections.abc import Iterator, Sequence

from mlclass.grader.finding.body import Assignment, result_name
from mlclass.grader.finding.statements import DEFINITIONS, variable_of

GROWS_A_LIST = "append", "extend", "insert"


def assignments_in(function: ast.FunctionDef) -> dict[ast.stmt, list[Assignment]]:
    """By the statement that makes them. `return J, grad` makes one for each result."""
    return {
        node: [each._replace(guard=guard) for each in _assignments(node)]
        for node, guard in _statements(function.body, "")
    }


def body_of(function: ast.FunctionDef) -> list[Assignment]:
    """A call that stands alone counts too, with no target: it may only lack its `return`."""
    body = []
    for node, made in assignments_in(function).items():
        is_a_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
        body += made or [Assignment(node.lineno, (), ast.unparse(node))] * is_a_call
    return body


def _statements(nodes: Sequence[ast.AST], guard: str) -> Iterator[tuple[ast.stmt, str]]:
    for node in nodes:
        if isinstance(node, ast.stmt):
            yield node, guard
        if not isinstance(node, (*DEFINITIONS, ast.expr)):
            inner = f"{guard} {ast.unparse(node.test)}" if isinstance(node, ast.If) else guard
            yield from _statements(list(ast.iter_child_nodes(node)), inner)


def _assignments(node: ast.stmt) -> Iterator[Assignment]:
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            for target, value in zip(targets, values, strict=True):
                yield _into([target], value, node.lineno)
        case ast.Assign(targets, value):
            yield _into(targets, value, node.lineno)
        case ast.AnnAssign(target, value=ast.expr() as value):
            yield _into([target], value, node.lineno)
        case ast.AugAssign(target, operator, value):
            yield _into([target], ast.BinOp(target, operator, value), node.lineno)
        case ast.For(target, values):
            yield _into([target], values, node.lineno)._replace(is_loop=True)
        case ast.Expr(ast.Call(ast.Attribute(_, name) as method, [*_, item])) if (
            name in GROWS_A_LIST
        ):
            yield _into([method], item, node.lineno)
        case ast.Return(ast.expr() as value):
            for position, result in enumerate(
                value.elts if isinstance(value, ast.Tuple) else [value]
            ):
                yield Assignment(node.lineno, (result_name(position),), ast.unparse(result))


def _into(targets: Sequence[ast.expr], value: ast.expr, line: int) -> Assignment:
    single = [each for target in targets for each in _unpacked(target)]
    parts = [ast.unparse(each) for each in single if not isinstance(each, ast.Name)]
    return Assignment(line, tuple(map(variable_of, single)), ast.unparse(value), " ".join(parts))


def _unpacked(target: ast.expr) -> list[ast.expr]:
    if isinstance(target, ast.Tuple | ast.List):
        return [each for element in target.elts for each in _unpacked(element)]
    return [target]
