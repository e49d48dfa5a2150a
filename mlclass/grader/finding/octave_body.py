"""The first function of an Octave file: its name, its arguments and its assignments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlclass.grader.finding.body import NAME, STRING, Assignment, result_name

COMMENT_OR_STRING = re.compile(
    rf"(?m)^[ \t]*[%#]\{{[ \t]*$(?s:.*?)^[ \t]*[%#]\}}|{STRING.pattern}|\.\.\..*\n|[%#].*"
)
HEAD = re.compile(r"\s*function\b\s*(?:([^=(\n]*)=)?\s*(\w+)[ \t]*(?:\(([^)]*)\))?")
TARGET = r"\[[^=]*\]|\w+(?:\s*[({].*?[)}])?"
ASSIGNMENT = re.compile(rf"(?s)({TARGET})\s*(\.?[-+*/^])?=(?!=)(.*)")
LOOP = re.compile(r"(?s)(?:par)?for\b\s*\(?\s*(\w+)\s*=(.*)")


class OctaveFunction(NamedTuple):
    name: str
    parameters: list[str]
    results: list[str]
    body: list[Assignment]
    ends: list[int]  # Where in the text each assignment ends, for those that are not results.
    code: str  # Without its comments and spaces.


def first_function(text: str) -> OctaveFunction | None:
    """None for a script."""
    code = only_code(text)
    if not (head := HEAD.match(code)):
        return None
    results, parameters = (re.findall(r"\w+|~", head[i] or "") for i in (1, 3))
    body, ends, guards = [], [], [""]
    for start, end in _statements(code, head.end()):
        statement, line = code[start:end].strip(), text.count("\n", 0, start) + 1
        keyword = re.split(r"\W", statement, maxsplit=1)[0]
        if keyword == "function":
            break
        if keyword in ("if", "for", "parfor", "while", "switch", "try"):
            guards.append(statement[2:] if keyword == "if" else "")
        elif re.fullmatch("end(if|for|parfor|while|switch|_try_catch)?", keyword):
            guards = guards[:-1]
        if assignment := _assignment(statement, line):
            body.append(assignment._replace(guard=" ".join(guards).strip()))
            ends.append(end)
    last = {name: each.line for each in body for name in each.targets}
    body += [
        Assignment(last.get(name, 1), (result_name(i),), name) for i, name in enumerate(results)
    ]
    return OctaveFunction(head[2], parameters, results, body, ends, "".join(code.split()))


def only_code(text: str) -> str:
    """Without comments, and with 0 for each string. It keeps its length, so positions hold."""
    return COMMENT_OR_STRING.sub(
        lambda match: ("0" if match[0][0] in "'\"" else " ").ljust(len(match[0])), text
    )


def _statements(code: str, start: int) -> Iterator[tuple[int, int]]:
    depth = 0
    for mark in re.compile(r"[(\[{)\]};,\n]|\Z").finditer(code, start):
        if mark[0] in tuple("([{)]}"):
            depth += 1 if mark[0] in "([{" else -1
        elif depth <= 0:
            if statement := code[start : mark.start()].strip():
                first = code.index(statement, start)
                yield first, first + len(statement)
            start, depth = mark.end(), 0


def _assignment(statement: str, line: int) -> Assignment | None:
    if loop := LOOP.match(statement):
        return Assignment(line, (loop[1],), loop[2], is_loop=True)
    match = ASSIGNMENT.match(statement)
    if not match or re.match(r"(if|elseif|while|switch|case|until)\b", statement):
        return None
    target, operator, value = match.groups()
    names = NAME.findall(re.sub(r"[({].*?[)}]", "", target))
    expression = f"{target} {operator} {value}" if operator else value
    return Assignment(
        line, tuple(names), expression.strip(), target if re.search("[({]", target) else ""
    )
