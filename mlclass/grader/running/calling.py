"""Call a Python function in this process, and note what it does on the way."""

import dis
import os
import sys
import threading
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import lru_cache
from inspect import signature
from types import CodeType, FrameType
from typing import Any

import numpy as np

from mlclass.exercises import PACKAGES
from mlclass.grader.running import recording
from mlclass.grader.running.alarm import TimeIsUp, alarm_after
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.place import Locate
from mlclass.grader.running.reply import Reply
from mlclass.grader.running.returned import MAX_VALUES, as_array, as_results, with_gradient

DATA = int, float, list, np.ndarray, np.generic
OURS = "coursekit", *PACKAGES


class Caller:
    def __init__(self, locate: Locate, load_errors: Mapping[str, BaseException]) -> None:
        """`load_errors` says why a global name could not be defined."""
        self._locate, self._load_errors = locate, load_errors
        self._seen: dict[int, tuple[CodeType, dict[str, Any]]] = {}

    def note(self, frame: FrameType, event: str, argument: Any) -> None:
        """A trace function that lists what is called, but for the insides of libraries."""
        package = frame.f_globals.get("__package__")
        if not package or package.startswith(OURS):  # To look at every frame would be slow.
            code = frame.f_code
            self._seen[id(code)] = code, frame.f_globals

    def call(
        self, function: Any, arguments: Sequence[Any], results: int, seconds: float, *, record: bool
    ) -> Reply:
        try:
            names = list(signature(function).bind(*arguments).arguments)
        except (TypeError, ValueError):
            takes = signature(function) if callable(function) else "nothing, being no function"
            return Reply(crash=Crash("signature", f"It takes {takes}"))

        reply, copies, function = Reply(), deepcopy(arguments), with_gradient(function)
        try:
            with alarm_after(seconds), np.errstate(all="ignore"):
                with self._listing():
                    returned = function(*copies)
                if record:
                    with suppress(Exception):
                        reply.events = recording.record(
                            lambda: function(*deepcopy(arguments)), self._locate
                        )
            reply.results = [as_array(each, MAX_VALUES) for each in as_results(returned, results)]
            pairs = zip(names, copies, arguments, strict=False)
            reply.changed = [name for name, now, sent in pairs if not _is_same(now, sent)]
        except (Exception, SystemExit, TimeIsUp) as error:
            reply.crash = self.crash_from(error)
        self._add_what_ran(reply)
        return reply

    def crash_from(self, error: BaseException) -> Crash:
        """The error, at the last line of the learner's own that it passed."""
        crash = Crash(type(error).__name__, str(error))
        if isinstance(error, TimeIsUp):
            crash.kind, crash.is_fatal = "timeout", True
        elif isinstance(error, SyntaxError):
            crash.message = error.msg
            crash.place = self._locate(error.filename or "", error.lineno or 1)
            return crash
        elif isinstance(error, NameError):
            crash.undefined = error.name or "".join(str(error).split("'")[1:2])
            cause = self._load_errors.get(crash.undefined)
            if isinstance(cause, SyntaxError | ImportError | NotImplementedError):
                undefined, crash = crash.undefined, self.crash_from(cause)
                crash.undefined = undefined
                return crash
        elif isinstance(error, ValueError) and isinstance(error.__cause__, TypeError):
            crash.message += f" ({error.__cause__})"  # NumPy keeps the telling part there.
        for frame, line in traceback.walk_tb(error.__traceback__):
            if place := self._locate(frame.f_code.co_filename, line or 1):
                arrays = {
                    k: v.shape for k, v in frame.f_locals.items() if isinstance(v, np.ndarray)
                }
                crash.place, crash.shapes = place, arrays
        return crash

    @contextmanager
    def _listing(self) -> Iterator[None]:
        previous, previous_in_threads = sys.gettrace(), threading.gettrace()
        threading.settrace(self.note)
        sys.settrace(self.note)
        try:
            yield
        finally:
            sys.settrace(previous)
            threading.settrace(previous_in_threads)

    def _add_what_ran(self, reply: Reply) -> None:
        seen, self._seen = self._seen, {}
        for code, names in list(seen.values()):
            if self._locate(code.co_filename, code.co_firstlineno):
                reply.called.append(code.co_name)
                reply.variables += [
                    name for name in _globals_read(code) if isinstance(names.get(name), DATA)
                ]
            else:
                reply.called_elsewhere.append(code_name(code))
        if reply.crash and reply.crash.kind == "NameError":
            reply.variables += self._load_errors.keys() & {reply.crash.undefined}


def code_name(code: CodeType) -> str:
    """By its file, so that it is known however that was imported."""
    return f"{os.path.basename(os.path.dirname(code.co_filename))}:{code.co_name}"  # noqa: PTH119, PTH120


@lru_cache(maxsize=256)
def _globals_read(code: CodeType) -> list[str]:
    return [each.argval for each in dis.get_instructions(code) if each.opname == "LOAD_GLOBAL"]


def _is_same(now: Any, sent: Any) -> bool:
    return callable(sent) or np.array_equal(np.ravel(now), np.ravel(sent))
