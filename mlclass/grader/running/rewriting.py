"""Small changes to a learner's statement before it is compiled. Its lines keep their numbers."""

import ast
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

ONE_NUMBER, NOTE = "_mlclass_one_number", "_mlclass_note"

RENAMED = {  # Methods: today's name, and who has dropped the old one.
    "as_matrix": ("to_numpy", "pandas"),
    "iteritems": ("items", "Python"),
    "itervalues": ("values", "Python"),
    "iterkeys": ("keys", "Python"),
    "has_key": ("__contains__", "Python"),
}

NLTK_TOKENIZER = "word_tokenize", "nltk.word_tokenize", "nltk.tokenize.word_tokenize"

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
    module: ast.Module = _Rewriter(files).visit(ast.Module([deepcopy(statement)], []))
    return ast.fix_missing_locations(module)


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
                if not isinstance(argument, ast.Starred):
                    node.args = [_call(ONE_NUMBER, argument)]
            case ast.Call(ast.Attribute(_, "flatten" | "ravel"), [ast.Constant(1)]):
                remark = "Today NumPy flattens column by column with order='F', and not with 1."
                node.args = [_noted(remark, ast.Constant("F"))]
            case ast.Call(maker, keywords=keywords) if ast.unparse(maker).endswith("OneHotEncoder"):
                for keyword in (each for each in keywords if each.arg == "sparse"):
                    remark = "Today OneHotEncoder's option sparse is called sparse_output."
                    keyword.arg, keyword.value = "sparse_output", _noted(remark, keyword.value)
            case ast.Call(maker, keywords=keywords) if ast.unparse(maker).endswith("get_dummies"):
                # It gave numbers until pandas 2, and -Y fails on today's truth values.
                if not any(each.arg in ("dtype", None) for each in keywords):
                    keywords.append(ast.keyword("dtype", ast.Constant("float")))
            case ast.Call(maker, [_], []) if self._files and ast.unparse(maker) in NLTK_TOKENIZER:
                # NLTK must download a model to find sentences, and our plain words have none.
                node.keywords = [ast.keyword("preserve_line", ast.Constant(True))]
            case ast.Call(keywords=keywords):
                for keyword in keywords:
                    if ast.unparse(keyword) == "delim_whitespace=True":
                        remark = r"Today pandas has sep=r'\s+' for delim_whitespace=True."
                        keyword.arg, keyword.value = "sep", _noted(remark, ast.Constant(r"\s+"))
            case ast.Attribute(owner, old) if old in RENAMED:
                node.attr, library = RENAMED[old]
                todays = "the operator in" if old == "has_key" else f".{node.attr}()"
                node.value = _noted(f"{library} has dropped .{old}(). Today it is {todays}.", owner)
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


def _noted(remark: str, value: ast.expr) -> ast.expr:
    """The same value, which makes the remark whenever it is computed."""
    return ast.BoolOp(ast.Or(), [_call(NOTE, ast.Constant(remark)), value])


def _store_of_one_number(node: ast.Assign | ast.AugAssign) -> list[ast.stmt]:
    """`errors[i] = J`, which tries once more with J's one element if J is an array."""
    first, attempt = statements = ast.parse(STORE).body
    assert isinstance(first, ast.Assign) and isinstance(attempt, ast.Try)
    for each in (each for statement in statements for each in ast.walk(statement)):
        ast.copy_location(each, node.value)
    first.value, node.value = node.value, ast.Name("_mlclass_value", ast.Load())
    attempt.body[0] = attempt.handlers[0].body[-1] = node
    return statements
