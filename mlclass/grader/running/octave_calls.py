"""Requests for `octave_child.m`, the files that it runs, and what its answers mean."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from coursekit import BadInput
from mlclass.grader.finding.body import result_name
from mlclass.grader.finding.octave_body import OctaveFunction
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Locate
from mlclass.grader.running.reply import Event, Reply
from mlclass.grader.running.wire import MAX_MESSAGE, result_from

HANDSHAKE = "{}\n "
RECORDED = "mlclass_recorded"  # The name of the copy that records its values.

SYNTAX_ERROR = re.compile(
    r"(?s)(?:parse|syntax) error.*? near line (\d+).*?(?:of|in) file (.*?\.m)\b"
)


def command() -> list[str]:
    octave = shutil.which("octave-cli") or shutil.which("octave")
    if octave is None:
        raise BadInput(
            "these are Octave files, and GNU Octave is not installed. Install it so that "
            "octave-cli is on the PATH, and grade again"
        )
    child = Path(__file__).with_name("octave_child.m")
    return [octave, "--norc", "--no-history", "--no-window-system", "--quiet", str(child)]


def request(folder: str, name: str, arguments: Sequence[Any], results: int) -> str:
    values = ", ".join(map(_literal, arguments))
    # Octave hands over a line only when it has seen what follows it.
    return (
        f"{{{_text(os.fsencode(folder))}, {_text(os.fsencode(name))}, {results}, {{{values}}}}}\n "
    )


def _text(text: bytes) -> str:
    """As character codes, so that nothing in it is taken for code."""
    return f"char({list(text)})"


def _literal(argument: Any) -> str:
    """A text, or a matrix of doubles or truth values. A vector is a column."""
    if isinstance(argument, str):
        return _text(argument.encode())
    array = np.asarray(argument, dtype=float)
    rows, columns = (*array.shape, 1, 1)[:2]
    matrix = f"reshape({array.ravel(order='F').tolist()}, {rows}, {columns})"
    return f"logical({matrix})" if np.asarray(argument).dtype == bool else matrix


def reply_from(answer: dict[str, Any], locate: Locate, copy: Path) -> Reply:
    reply = Reply([result_from(result) for result in answer.get("results", [])])
    reply.called = list(map(str, answer.get("called", [])))
    if crash := answer.get("crash"):
        reply.crash = _crash_from(crash, locate, copy)
    return reply


def _crash_from(crash: dict[str, Any], locate: Locate, copy: Path) -> Crash:
    kind, message = str(crash["kind"]), str(crash["message"])
    file, line = str(crash.get("file", "")), int(crash.get("line", 1))
    if match := SYNTAX_ERROR.search(message):
        kind, line, file = "SyntaxError", int(match[1]), match[2]
        reason = message[match.end() :].split(">>>")[0].strip()
        message = reason.split("\n")[0] or "syntax error"
    elif "called with too many inputs" in message:
        kind = "signature"
    undefined = re.match(r"(?:\w+: )?'(\w+)' undefined", message)
    message = re.sub(r" near line \d+, column \d+", "", message)  # Columns may have moved.
    message = message.replace(str(copy), ".")[:MAX_MESSAGE]
    return Crash(kind, message, locate(file, line), undefined=undefined[1] if undefined else "")


def events_from(
    answer: dict[str, Any], function: OctaveFunction, file: str, locate: Locate
) -> list[Event]:
    notes = [
        (function.body[int(i)], str(name), value) for i, name, value in answer.get("notes", [])
    ]
    returns = function.body[len(function.ends) :]
    for i, (assignment, value) in enumerate(zip(returns, answer.get("results", []), strict=False)):
        notes.append((assignment, result_name(i), value))
    events = []
    for assignment, name, value in notes:
        array, place = result_from(value), locate(file, assignment.line)
        numbers = [array] if isinstance(array, np.ndarray) and array.dtype.kind == "f" else []
        if place:
            events.append(Event(assignment, place, name, numbers))
    return events
