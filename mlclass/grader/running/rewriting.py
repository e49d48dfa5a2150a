"""Small changes to a learner's statement before it is compiled. Its lines keep their numbers."""

import ast
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

ONE_NUMBER, NOTE = "_mlclass_one_number", "_mlclass_note"

STORE = f"""
_mlclass_value = VALUE
try:
    STATEMENT
except (TypeError, ValueError):
    _mlclass_value = {ONE_NUMBER}(_mlclass_value)
    if getattr(_mlclass_value, "ndim", 0):
        raise
    STATEMENT
"""


def rewritten(statement: ast.stmt, files: Mapping[str, str]) -> ast.Module:
    """`files` gives the path of each file that the grader supplies, by its name."""
    module = _Rewriter(files).visit(ast.Module([deepcopy(statement)], []))
    return ast.fix_missing_locations(module)  # type: ignore[no-any-return]


class _Rewriter(ast.NodeTransformer):
    def __init__(self, files: Mapping[str, str]) -> None:
        self._files = files

    def visit(self, node: ast.AST) -> Any:
        if path := self._supplied_file(node):
            return ast.copy_location(ast.Constant(path), node)
        match node := self.generic_visit(node):
            case ast.Assign([ast.Subscript()]) | ast.AugAssign(ast.Subscript()):
                return _store_of_one_number(node)
            case ast.Call(ast.Name("float" | "int") | ast.Attribute(ast.Name("math")), [argument]):
                node.args = (
                    [_call(ONE_NUMBER, argument)]
                    if not isinstance(argument, ast.Starred)
                    else node.args
                )
            case ast.Attribute(frame, "as_matrix"):
                remark = ast.Constant("pandas has dropped .as_matrix(). Today it is .to_numpy().")
                node.value = ast.BoolOp(ast.Or(), [_call(NOTE, remark), frame])
                node.attr = "to_numpy"
        return node

    def _supplied_file(self, node: ast.AST) -> str | None:
        """Its path, if the node is a text that ends in its name."""
        match node:
            case ast.Constant(str(text)):
                return self._files.get(text.replace("\\", "/").rsplit("/", 1)[-1])
            case ast.BinOp(_, ast.Add(), last) | ast.JoinedStr([*_, last]):
                return self._supplied_file(last)
        return None


def _call(name: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [argument], [])


def _store_of_one_number(node: ast.Assign | ast.AugAssign) -> list[ast.stmt]:
    """`errors[i] = J`, which tries once more with J's one element if J is an array."""
    first, attempt = statements = ast.parse(STORE).body
    assert isinstance(first, ast.Assign) and isinstance(attempt, ast.Try)
    for each in (each for statement in statements for each in ast.walk(statement)):
        ast.copy_location(each, node.value)
    first.value, node.value = node.value, ast.Name("_mlclass_value", ast.Load())
    attempt.body[0] = attempt.handlers[0].body[-1] = node
    return statements
