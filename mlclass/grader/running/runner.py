"""Call a submission's functions in a child process, on a temporary copy of its source files."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from sys import executable
from typing import Any

from coursekit.exercise import Exercise
from coursekit.tasks import Task
from mlclass.grader.finding.definitions import Definition
from mlclass.grader.finding.octave_body import OctaveFunction
from mlclass.grader.finding.submission import Submission
from mlclass.grader.running import octave_calls, octave_files, wire
from mlclass.grader.running.alarm import CAN_STOP_ITSELF
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.process import Limits, Process
from mlclass.grader.running.reply import Reply
from mlclass.grader.running.working_copy import WorkingCopy, as_the_child_spells, write

# Collecting garbage while the libraries are imported only costs time.
CHILD = "import gc; gc.set_threshold(50_000); from mlclass.grader.running.python_child import serve"
PYTHON_COMMAND = [executable, "-P", "-c", f"{CHILD}; serve()"]
# Inside a call. The child stops itself sooner, since only it can tell importing from computing.
SECONDS_TO_IMPORT = 10


class Runner:
    """It starts a process when one is needed, and another when that one is lost."""

    def __init__(
        self, submission: Submission, exercises: Sequence[Exercise], limits: Limits
    ) -> None:
        self._submission, self._exercises, self._limits = submission, exercises, limits
        self._copy = WorkingCopy(submission)
        self._processes: dict[bool, Process] = {}  # By whether it is Octave.
        self._octave_folder: Path | None = None
        self._loaded: dict[Definition, Reply] = {}

    def close(self) -> None:
        self._stop()
        self._copy.remove()

    def prefer(self, definitions: Sequence[Definition]) -> None:
        """Let these be the functions that others call by their names."""
        if self._copy.prefer(definitions):
            self._stop()  # The next process gets a fresh copy.

    def call(
        self,
        function: Definition,
        task: Task,
        arguments: Sequence[Any],
        *,
        record: bool = False,
        results: int = 0,
    ) -> Reply:
        seconds, results = self._limits.seconds * task.time_factor, results or len(task.results)
        try:
            if function not in self._loaded:
                self._loaded[function] = self._load(function, task)
            if (loaded := self._loaded[function]).crash:
                return loaded
            if function.is_octave:
                return self._call_octave(function, arguments, results, seconds, record=record)
            call = {
                "arguments": arguments,
                "results": results,
                "seconds": seconds,
                "record": record,
            }
            reply = self._ask_python(function, call, seconds)
        except Crash as crash:
            self._stop()
            return Reply(crash=crash)
        reply.outdated += loaded.outdated
        reply.went_unseen |= loaded.went_unseen
        return reply

    def _load(self, function: Definition, task: Task) -> Reply:
        if function.is_octave and function.path.parent != self._octave_folder:
            self._stop()  # Octave would keep the functions of the same names that it has loaded.
            self._octave_folder = function.path.parent
        self._process(function.is_octave)
        folder = function.path.parent if function.is_octave else self._submission.root
        for name, text in task.files().items():
            write(self._copy.place_of(folder / name), text)
        if function.is_octave:
            return Reply()
        try:
            return self._ask_python(function, None, self._limits.seconds_to_load)
        except Crash as crash:
            self._stop()
            return Reply(crash=crash)

    def _ask_python(self, function: Definition, call: object, seconds: float) -> Reply:
        file = as_the_child_spells(self._submission.name_of(function.path))
        request = wire.as_line({"file": file, "name": function.name, "call": call})
        line = self._process(False).ask(request, seconds, spare=SECONDS_TO_IMPORT * CAN_STOP_ITSELF)
        return _read(line, wire.reply_from)

    def _call_octave(
        self,
        function: Definition,
        arguments: Sequence[Any],
        results: int,
        seconds: float,
        *,
        record: bool,
    ) -> Reply:
        name, file = function.name, self._copy.place_of(function.path)
        locate = self._copy.locate_in_octave
        recorded = function.source if record else None
        if isinstance(recorded, OctaveFunction):
            name = f"{octave_calls.RECORDED}_{name}"
            text = octave_files.recording_copy(self._copy.text_of(function.path), recorded)
            write(file.with_stem(name), octave_files.runnable(text))

        def reply_from(answer: dict[str, Any]) -> Reply:
            reply = octave_calls.reply_from(answer, locate, self._copy.root)
            if isinstance(recorded, OctaveFunction):
                spelled = as_the_child_spells(file.with_stem(function.name))
                reply.events = octave_calls.events_from(answer, recorded, spelled, locate)
            return reply

        folder = self._submission.name_of(function.path.parent)
        request = octave_calls.request(folder, name, arguments, results)
        return _read(self._process(True).ask(request, seconds), reply_from)

    def _process(self, is_octave: bool) -> Process:
        if is_octave not in self._processes:
            if is_octave:
                command, handshake = octave_calls.command(), octave_calls.HANDSHAKE
                self._copy.write_octave()
            else:
                command, handshake = PYTHON_COMMAND, self._python_handshake()
                self._copy.write_python()
            self._processes[is_octave] = Process(command, self._copy.root, self._limits)
            self._processes[is_octave].start_up(handshake)
        return self._processes[is_octave]

    def _python_handshake(self) -> str:
        tasks = (task for exercise in self._exercises for task in exercise.tasks)
        supplied = [name for task in tasks for name in task.files()]
        folders_above = self._submission.root.parts[-4:]
        return wire.as_line({"folders_above": folders_above, "supplied": supplied})

    def _stop(self) -> None:
        for process in self._processes.values():
            process.close()
        self._processes.clear()
        self._loaded = {each: reply for each, reply in self._loaded.items() if reply.crash}


def _read(line: bytes, reply_from: Callable[[Any], Reply]) -> Reply:
    try:
        return reply_from(json.loads(line.decode(errors="replace"), strict=False))
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        message = "Something that it left running printed over its results."
        raise Crash("stopped", message, is_fatal=True) from None
