"""Call a submission's functions in a child process, on a temporary copy of its source files."""

import json
import os
import re
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.errors import BadInput
from mlclass.grader.finding.submission import Definition, Submission
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.process import Limits, Process

MAX_MESSAGE = 500
OCTAVE_SYNTAX_ERROR = re.compile(r"(?s)parse error near line (\d+) of file (.*?)\n\s*(.*?)\n")


@dataclass
class Reply:
    results: list[Array | str | None] = field(default_factory=list)
    crash: Crash | None = None
    changed: list[str] = field(default_factory=list)  # Arguments, by the learner's names.
    called: list[str] = field(default_factory=list)  # As "module:function", or as "function".
    variables: list[str] = field(default_factory=list)  # Global ones that it reads.


class Runner:
    """It starts a process when one is needed, and another when that one is lost."""

    def __init__(self, submission: Submission, limits: Limits) -> None:
        self._submission, self._limits = submission, limits
        self._temporary = TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True)
        self._copy = Path(self._temporary.name).resolve()
        self._processes: dict[bool, Process] = {}  # By whether it is Octave.
        self._loaded: dict[Definition, Reply] = {}

    def close(self) -> None:
        self._stop()
        self._temporary.cleanup()

    def load(self, function: Definition) -> Reply:
        if function not in self._loaded:
            request = "{}\n " if function.is_octave else self._python_request(function)
            self._loaded[function] = self._ask(function, request, self._limits.seconds_to_load)
        return self._loaded[function]

    def call(self, function: Definition, arguments: Sequence[Any], results: int) -> Reply:
        if self.load(function).crash:
            return self.load(function)
        if function.is_octave:
            request = self._octave_request(function, arguments, results)
        else:
            encoded = [_for_python(argument) for argument in arguments]
            request = self._python_request(function, arguments=encoded, results=results)
        return self._ask(function, request, self._limits.seconds)

    def _python_request(self, function: Definition, **call: Any) -> str:
        file = _as_the_child_spells(self._submission.name_of(function.path))
        return json.dumps({"file": file, "name": function.name, **call}) + "\n"

    def _octave_request(self, function: Definition, arguments: Sequence[Any], results: int) -> str:
        # As character codes, so that no folder's name is taken for code.
        names = self._submission.name_of(function.path.parent), function.name
        folder, name = (f"char({list(os.fsencode(text))})" for text in names)
        matrices = ", ".join(map(_for_octave, arguments))
        # Octave hands over a line only when it has seen what follows it.
        return f"{{{folder}, {name}, {results}, {{{matrices}}}}}\n "

    def _ask(self, function: Definition, request: str, seconds: float) -> Reply:
        if function.is_octave not in self._processes:
            command = _octave_command() if function.is_octave else _PYTHON_COMMAND
            self._write_copy()
            self._processes[function.is_octave] = Process(command, self._copy, self._limits)
        try:
            return self._decode(self._processes[function.is_octave].ask(request, seconds))
        except Crash as crash:
            self._stop()
            return Reply(crash=crash)

    def _stop(self) -> None:
        for process in self._processes.values():
            process.close()
        self._processes.clear()
        self._loaded = {each: reply for each, reply in self._loaded.items() if reply.crash}

    def _write_copy(self) -> None:
        for path, cells in self._submission.cells.items():
            copy = self._copy / self._submission.name_of(path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if path.suffix == ".ipynb":
                shutil.copyfile(path, copy)
            else:
                copy.write_text(cells[0].text, encoding="utf-8")

    def _decode(self, line: bytes) -> Reply:
        """Only JSON is read from the child, and only as numbers and text."""
        try:
            reply = json.loads(line.decode(errors="replace"), strict=False)
            return Reply(
                [_result(result) for result in reply.get("results", [])],
                self._crash(**reply["crash"]) if "crash" in reply else None,
                *([*map(str, reply.get(key, []))] for key in ("changed", "called", "variables")),
            )
        except (ValueError, TypeError, KeyError, AttributeError):
            message = "Something that it left running printed over its results."
            raise Crash("stopped", message, is_fatal=True) from None

    def _crash(
        self,
        kind: str,
        message: str,
        file: str | None = None,
        line: int | None = None,
        shapes: Any = (),
        undefined: str = "",
    ) -> Crash:
        if match := OCTAVE_SYNTAX_ERROR.search(message):
            kind, line, file, message = "SyntaxError", int(match[1]), match[2], match[3]
        if "called with too many inputs" in message:
            kind = "signature"
        message = message.replace(str(self._copy), ".")[:MAX_MESSAGE]
        crash = Crash(kind, message, undefined=undefined)
        crash.shapes = {name: tuple(shape) for name, shape in dict(shapes).items()}
        for path, cells in self._submission.cells.items():
            name = self._submission.name_of(path)
            for cell in cells:
                copy = _as_the_child_spells(self._copy / f"{name}{cell.label}")
                if file and line and Path(file) == Path(copy):
                    crash.place = f"{name}{cell.label}, line {line}"
                    crash.code = "".join(cell.text.split("\n")[line - 1 : line]).strip()
                    crash.code = crash.code[:MAX_MESSAGE]
        return crash


_PYTHON_COMMAND = [sys.executable, "-P", "-m", "mlclass.grader.running.python_child"]


def _as_the_child_spells(path: str | Path) -> str:
    """It reads the names of files as UTF-8, whatever our own locale is."""
    return os.fsencode(path).decode(errors="surrogateescape")


def _octave_command() -> list[str]:
    octave = shutil.which("octave-cli") or shutil.which("octave")
    if octave is None:
        raise BadInput(
            "these are Octave files, and GNU Octave is not installed. Install it so that "
            "octave-cli is on the PATH, and grade again"
        )
    child = Path(__file__).with_name("octave_child.m")
    return [octave, "--norc", "--no-history", "--no-window-system", "--quiet", str(child)]


def _for_python(argument: Any) -> Any:
    if isinstance(argument, np.ndarray):
        values = argument.ravel().tolist()
        return {"values": values, "shape": argument.shape, "dtype": argument.dtype.name}
    if callable(argument):
        return {"function": f"{argument.__module__}:{argument.__name__}"}
    return argument


def _for_octave(argument: Any) -> str:
    """A matrix of doubles. A vector is a column."""
    array = np.asarray(argument, dtype=float)
    rows, columns = (*array.shape, 1, 1)[:2]
    return f"reshape({array.ravel(order='F').tolist()}, {rows}, {columns})"


def _result(result: Any) -> Array | str | None:
    if result is None or isinstance(result, str):
        return result and result[:MAX_MESSAGE]
    return np.array(result["values"], dtype=float).reshape(result["shape"])
