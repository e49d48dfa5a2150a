"""Change a right solution mechanically, in one place at a time, and judge it in this process."""

import ast
from typing import NamedTuple

from mlclass import check
from mlclass.exercises import exercise_named
from mlclass.grader.judging.attempt import Attempt
from mlclass.grader.judging.cases import drawn_cases, edge_cases, ordinary_cases
from mlclass.grader.reporting.checked import Checked
from mlclass.grader.running.live_function import LiveFunction
from tests.solutions import defined_by

OPERATORS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult}
OPERATORS |= {ast.Pow: ast.Mult, ast.Lt: ast.LtE, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
OPERATORS |= {ast.LtE: ast.Lt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq}
CALLS = {"sum": "mean", "mean": "sum", "log": "log10", "log2": "log", "exp": "exp2"}
CALLS |= {"argmax": "argmin", "argmin": "argmax", "ones": "zeros"}


class Mutant(NamedTuple):
    function: str
    line: int
    kind: str
    code: str  # Of the changed line.
    source: str


def mutants(source):
    lines = source.split("\n")
    for function in (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)):
        for node, kind, text in (change for each in ast.walk(function) for change in changes(each)):
            if node.lineno == node.end_lineno:
                old = lines[node.lineno - 1].encode()
                new = (old[: node.col_offset] + text.encode() + old[node.end_col_offset :]).decode()
                changed = "\n".join([*lines[: node.lineno - 1], new, *lines[node.lineno :]])
                yield Mutant(function.name, node.lineno, kind, new.strip(), changed)


def changes(node):
    """The node to replace, the kind of change, and the new text."""
    text = ast.unparse
    match node:
        case ast.For(iter=items) | ast.comprehension(iter=items):
            yield items, "loop", f"list({text(items)})[:-1]"
            yield items, "loop", f"list({text(items)})[1:]"
        case ast.Name("lam" | "lambda_", ast.Load()):
            yield node, "rounding", f"int({node.id})"
        case ast.Compare(left, [operator], [right]) if type(operator) in OPERATORS:
            yield (
                node,
                "comparison",
                text(ast.Compare(left, [OPERATORS[type(operator)]()], [right])),
            )
            if isinstance(operator, ast.Gt | ast.Lt):
                rounded = [
                    ast.parse(f"np.round({text(x)}, 1)").body[0].value for x in (left, right)
                ]
                yield node, "rounding", text(ast.Compare(rounded[0], [operator], rounded[1:]))
        case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
            yield node, "operator", f"({text(ast.BinOp(left, OPERATORS[type(operator)](), right))})"
            yield node, "term", f"({text(left)})"
        case ast.AugAssign(target, operator, value) if type(operator) in OPERATORS:
            yield node, "operator", text(ast.AugAssign(target, OPERATORS[type(operator)](), value))
        case ast.UnaryOp(ast.USub(), operand):
            yield node, "operator", f"({text(operand)})"
        case ast.Constant(int(number) | float(number)) if not isinstance(number, bool):
            yield node, "constant", repr(number + 1)
        case ast.Call(ast.Attribute(owner, name) as method) if name in CALLS:
            yield method, "call", text(ast.Attribute(owner, CALLS[name]))
        case ast.Call(ast.Name("sigmoid" | "sigmoidGradient"), [argument]):
            yield node, "call", f"np.tanh({text(argument)})"
            yield node, "call", f"({text(argument)})"


def judged(source: str, exercise: str, function: str) -> Checked:
    return check(defined_by(source)[function], exercise=exercise, strict=True)


def passes(mutant, exercise):
    """As `judged` would find, but with no time spent on explaining a failure."""
    (task,) = (task for task in exercise_named(exercise).tasks if task.name == mutant.function)
    function = LiveFunction(defined_by(mutant.source)[task.name], task, 5)
    attempt = Attempt(task, function, (), {})
    edges = [case for edge in task.edges for case in edge_cases(task, edge)]
    cases = [*ordinary_cases(task), *drawn_cases(task, 1), *edges]
    return all(attempt.is_right(p, case) for p in task.parts for case in attempt.tried(p, cases))


def graded_mutants(source: str, exercise: str) -> list[Mutant]:
    names = {task.name for task in exercise_named(exercise).tasks}
    return [mutant for mutant in mutants(source) if mutant.function in names]
