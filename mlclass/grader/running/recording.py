"""Call a Python function, and record the value that each of its assignments leaves."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

import numpy as np

from coursekit.arrays import Array
from mlclass.grader.finding.body import Assignment, is_result, result_name
from mlclass.grader.finding.python_body import assignments_in
from mlclass.grader.running.place import Locate
from mlclass.grader.running.reply import Event
from mlclass.grader.running.returned import as_array

MAX_EVENTS = 3000
MAX_SIZE = 2000  # Of an array that is recorded.
DEF = "def "  # With the name of a helper, it stands for the expression of each of its arguments.

BeforeStatement = Callable[[FrameType, ast.stmt], None]


class TooLong(BaseException):
    pass


def record(
    call: Callable[[], object],
    locate: Locate,
    *,
    helpers: bool = True,
    before: BeforeStatement = lambda frame, statement: None,
) -> list[Event]:
    """The events of the first function that `locate` knows. Nothing, if there are too many."""
    recorder, previous = _Recorder(locate, before, helpers=helpers), sys.gettrace()
    sys.settrace(recorder.enter)
    try:
        call()
    except TooLong:
        return record(call, locate, helpers=False, before=before) if helpers else []
    finally:
        sys.settrace(previous)
    return recorder.outermost


def source_of(code: CodeType) -> ast.FunctionDef | None:
    with suppress(OSError, SyntaxError, IndexError):
        lines, first = inspect.getsourcelines(code)
        if lines[0][0].isspace():  # Dedenting could be undone by a comment or a string.
            node = ast.parse("".join(["if 1:\n", *lines])).body[0].body[0]  # type: ignore[attr-defined]
            first -= 1
        else:
            node = ast.parse("".join(lines)).body[0]
        if isinstance(node, ast.FunctionDef):
            return ast.increment_lineno(node, first - 1)
    return None


@lru_cache(maxsize=256)
def _by_line(code: CodeType, file_name: str) -> dict[int, tuple[ast.stmt, list[Assignment]]]:
    """The innermost statement of each line. Several that share a line count as one."""
    function = source_of(code)
    made = assignments_in(function) if function else {}
    return {
        line: (node, [a for other in made if other.lineno == node.lineno for a in made[other]])
        for node in made
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }


class _Recorder:
    def __init__(self, locate: Locate, before: BeforeStatement, *, helpers: bool) -> None:
        self.locate, self.before, self._helpers = locate, before, helpers
        self.outermost: list[Event] = []
        self.calls: list[_Call] = []  # Those that are running.
        self.count = 0

    def enter(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        is_plain = code.co_name.isidentifier() and not code.co_flags & inspect.CO_GENERATOR
        if not is_plain or self.locate(code.co_filename, code.co_firstlineno) is None:
            return None
        if self.calls and not (self._helpers and frame.f_back is self.calls[-1].frame):
            return None  # An optimizer calls back thousands of times.
        call = _Call(self, frame)
        if self.calls:
            call.note_arguments()
            self.calls[-1].helpers.append(call.events)
        else:
            self.outermost = call.events
        self.calls.append(call)
        return call.step


class _Call:
    def __init__(self, recorder: _Recorder, frame: FrameType) -> None:
        self._recorder, self.frame = recorder, frame
        self._lines = _by_line(frame.f_code, frame.f_code.co_filename)
        self._current: tuple[ast.stmt, list[Assignment]] | None = None
        self.events: list[Event] = []
        self.helpers: list[list[Event]] = []  # Those that the current statement has called.

    def note_arguments(self) -> None:
        """Each counts as an assignment, on the line of the `def`."""
        code = self.frame.f_code
        place = self._recorder.locate(code.co_filename, code.co_firstlineno)
        for name in code.co_varnames[: code.co_argcount]:
            assignment = Assignment(code.co_firstlineno, (name,), DEF + code.co_name)
            values = list(arrays_in(self.frame.f_locals[name]))
            self.events += [Event(assignment, place, name, values)] if place else []

    def step(self, frame: FrameType, event: str, returned: Any) -> Any:
        if event == "return":
            self._finish_statement(returned)
            self._recorder.calls.pop()
        elif event == "line":
            statement = self._lines.get(frame.f_lineno)
            if statement and (self._current is None or statement[0] is not self._current[0]):
                self._finish_statement(None)
                self._current = statement
                self._recorder.before(frame, statement[0])
        return self.step

    def _finish_statement(self, returned: Any) -> None:
        assignments = self._current[1] if self._current else []
        is_several = sum(is_result(each.targets[0]) for each in assignments) > 1
        results = returned if is_several and isinstance(returned, tuple) else [returned]
        variables = {result_name(i): value for i, value in enumerate(results)}
        variables.update(self.frame.f_locals)
        for assignment in assignments:
            place = self._recorder.locate(self.frame.f_code.co_filename, assignment.line)
            for name in assignment.targets:
                if place and name in variables:
                    values = list(arrays_in(variables[name]))
                    self.events.append(Event(assignment, place, name, values, self.helpers))
        self.helpers = []
        self._recorder.count += len(assignments)
        if self._recorder.count > MAX_EVENTS:
            raise TooLong


def arrays_in(value: Any) -> Iterator[Array]:
    """Copies of its numbers: one array, or one for each array in a list or a dict."""
    if type(value).__name__ == "OptimizeResult":
        value = value.x
    items = list(value.values()) if isinstance(value, dict) else value
    if isinstance(items, list | tuple) and any(
        isinstance(each, np.ndarray) and each.size > 1 for each in items
    ):
        for item in items[:20]:
            yield from arrays_in(item)
    elif not callable(items):
        array = as_array(items, MAX_SIZE)
        if isinstance(array, np.ndarray) and array.dtype.kind == "f":
            yield array
