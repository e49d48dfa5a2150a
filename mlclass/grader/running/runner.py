"""Call a submission's functions in a child process, on a temporary copy of its source files."""

import json
import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from sys import executable
from tempfile import TemporaryDirectory
from typing import Any

from coursekit.exercise import Exercise
from coursekit.tasks import Task
from mlclass.grader.finding.definitions import Definition
from mlclass.grader.finding.octave_body import OctaveFunction
from mlclass.grader.finding.submission import Submission
from mlclass.grader.running import octave_calls, octave_files, wire
from mlclass.grader.running.alarm import CAN_STOP_ITSELF
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Place
from mlclass.grader.running.process import Limits, Process
from mlclass.grader.running.reply import Reply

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
        self._temporary = TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True)
        self._copy = Path(self._temporary.name).resolve()
        self._processes: dict[bool, Process] = {}  # By whether it is Octave.
        self._octave_folder: Path | None = None
        self._loaded: dict[Definition, Reply] = {}
        self._chosen: dict[Path, Path] = {}  # For an Octave function's file, the one to put there.

    def close(self) -> None:
        self._stop()
        self._temporary.cleanup()

    def prefer(self, definitions: Sequence[Definition]) -> None:
        """Octave finds a function by its file's name, which a second copy of it does not have."""
        chosen = {d.path.with_stem(d.name): d.path for d in definitions if d.is_octave}
        self._chosen |= chosen
        if any(copy != path for copy, path in chosen.items()):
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
        folder = self._copy / self._submission.name_of(function.path.parent)
        for name, text in task.files().items():
            _write((folder if function.is_octave else self._copy) / name, text)
        if function.is_octave:
            return Reply()
        try:
            return self._ask_python(function, None, self._limits.seconds_to_load)
        except Crash as crash:
            self._stop()
            return Reply(crash=crash)

    def _ask_python(self, function: Definition, call: object, seconds: float) -> Reply:
        file = _as_the_child_spells(self._submission.name_of(function.path))
        request = wire.as_line({"file": file, "name": function.name, "call": call})
        return _read(
            self._process(False).ask(request, seconds, spare=SECONDS_TO_IMPORT * CAN_STOP_ITSELF),
            wire.reply_from,
        )

    def _call_octave(
        self,
        function: Definition,
        arguments: Sequence[Any],
        results: int,
        seconds: float,
        *,
        record: bool,
    ) -> Reply:
        name, source = function.name, function.source
        file = self._copy / self._submission.name_of(function.path)
        if record and isinstance(source, OctaveFunction):
            name = f"{octave_calls.RECORDED}_{name}"
            text = self._submission.cells[function.path][0].text
            recording = octave_files.recording_copy(text, source)
            _write(file.with_stem(name), octave_files.runnable(recording))

        def reply_from(answer: dict[str, Any]) -> Reply:
            reply = octave_calls.reply_from(answer, self._locate, self._copy)
            if record and isinstance(source, OctaveFunction):
                spelled = _as_the_child_spells(file.with_stem(function.name))
                reply.events = octave_calls.events_from(answer, source, spelled, self._locate)
            return reply

        folder = self._submission.name_of(function.path.parent)
        request = octave_calls.request(folder, name, arguments, results)
        return _read(self._process(True).ask(request, seconds), reply_from)

    def _locate(self, file_name: str, line: int) -> Place | None:
        for copy, path in self._octave_originals().items():
            name = _as_the_child_spells(self._copy / self._submission.name_of(copy))
            if Path(name) == Path(file_name):
                lines = self._submission.cells[path][0].text.split("\n")
                return Place(
                    self._submission.name_of(path), None, line, "".join(lines[line - 1 : line])
                )
        return None

    def _octave_originals(self) -> Mapping[Path, Path]:
        """Each file of the copy, and the submission's file that it is made from."""
        definitions = (each for each in self._submission.definitions if each.is_octave)
        renamed = {each.path.with_stem(each.name): each.path for each in definitions}
        plain = {path: path for path in self._submission.cells if path.suffix == ".m"}
        return renamed | plain | self._chosen

    def _process(self, is_octave: bool) -> Process:
        if is_octave not in self._processes:
            command = octave_calls.command() if is_octave else PYTHON_COMMAND
            handshake = self._copy_for_octave() if is_octave else self._copy_for_python()
            self._processes[is_octave] = Process(command, self._copy, self._limits)
            self._processes[is_octave].start_up(handshake)
        return self._processes[is_octave]

    def _copy_for_python(self) -> str:
        for path, cells in self._submission.cells.items():
            copy = self._copy / self._submission.name_of(path)
            if path.suffix == ".py":
                _write(copy, cells[0].text)
            elif path.suffix == ".ipynb":
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
        tasks = (task for exercise in self._exercises for task in exercise.tasks)
        supplied = [name for task in tasks for name in task.files()]
        return wire.as_line(
            {"folders_above": self._submission.root.parts[-4:], "supplied": supplied}
        )

    def _copy_for_octave(self) -> str:
        for copy, path in self._octave_originals().items():
            text = octave_files.runnable(self._submission.cells[path][0].text)
            _write(self._copy / self._submission.name_of(copy), text)
        for name, text in octave_files.supplied():
            _write(self._copy / ".supplied" / name, text)
        return octave_calls.HANDSHAKE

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


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _as_the_child_spells(path: str | Path) -> str:
    """It reads the names of files as UTF-8, whatever our own locale is."""
    return os.fsencode(path).decode(errors="surrogateescape")
