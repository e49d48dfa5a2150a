"""A function's body as a list of assignments, in the same words for Python and for Octave."""

import re
from collections.abc import Sequence
from typing import NamedTuple

NAME = re.compile(r"(?<![\w.])[A-Za-z_]\w*")
STRING = re.compile(r"""(?<![\w)\]}.'])(?:'[^'\n]*'|"[^"\n]*")""")
# What a starter uses to give a result its shape.
PLACEHOLDER = re.compile(
    r"\b(?:zeros|ones|empty|zeros_like|ones_like|empty_like|len|size|shape|length|numel|rows)\s*"
    r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\w+\.(?:shape|size)\b|\b0 \* \w+"
)
ARITHMETIC = re.compile(r"[*/@^<>+&|\\]|[=!~]=|[\w)\]]\s*-|-\s*[A-Za-z_(]")
CALL = re.compile(r"(\w+)\(")
REARRANGES = {
    *("array", "asarray", "copy", "float", "int", "list", "astype", "tolist"),
    *("ravel", "flatten", "reshape", "concatenate", "hstack", "append", "unroll"),
}


class Assignment(NamedTuple):
    """A result counts as a variable too: see `result_name`."""

    line: int
    targets: tuple[str, ...]
    expression: str
    indices: str = ""  # Such as `grad[1:]`, if it writes only into a part of its target.
    guard: str = ""  # The conditions of the `if` statements around it.
    is_loop: bool = False  # The head of a `for` loop.

    @property
    def reads(self) -> set[str]:
        return set(NAME.findall(STRING.sub("", f"{self.expression} {self.indices}")))

    @property
    def scales(self) -> bool:
        return bool(re.search(r"[*/]|\bmean\b", self.expression))


def result_name(position: int) -> str:
    return f"result {position + 1}"


def is_result(name: str) -> bool:
    return name.startswith("result ")


def computes(expression: str, body: Sequence[Assignment]) -> bool:
    """Whether it does more than to name, shape and rearrange values."""
    text = _substance(expression)
    variables = {name for each in body for name in each.targets}  # Octave indexes with brackets.
    return bool(ARITHMETIC.search(text) or set(CALL.findall(text)) - REARRANGES - variables)


def is_computed(body: Sequence[Assignment], position: int) -> bool:
    """Whether any computing leads to this result, on any path. In a starter, none does."""
    results = {name for each in body for name in each.targets if is_result(name)}
    # One value that is returned may hold all the results.
    waiting = [result_name(position if len(results) > 1 else 0)]
    seen = set(waiting)
    while waiting:
        name = waiting.pop()
        for each in body:
            if name in each.targets and not each.is_loop:
                if computes(each.expression, body):
                    return True
                names = set(NAME.findall(_substance(f"{each.expression} {each.guard}")))
                waiting += names - seen
                seen |= names
    return False


def _substance(expression: str) -> str:
    return PLACEHOLDER.sub("", STRING.sub("", expression))
