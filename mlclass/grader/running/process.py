"""A child process that may hang, flood its output or die, and is always cleaned up after."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from queue import Empty, SimpleQueue
from secrets import token_hex
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import IO, Literal

from coursekit.errors import BadInput
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.launch import can_confine, launch

MAX_OUTPUT = 20 * 2**20  # For one call.
POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Limits:
    seconds: float = 5  # Of processor time, for one call.
    cancelled: Event = field(default_factory=Event)  # Passes Ctrl-C on to other threads.
    confinement: Literal["required", "where possible", "off"] = "where possible"

    @property
    def seconds_to_load(self) -> float:
        return max(self.seconds, 30)  # Some libraries are that slow to import.


class Process:
    def __init__(self, command: Sequence[str], folder: Path, limits: Limits) -> None:
        self._command, self._folder, self._limits = command, folder, limits
        is_optional = limits.confinement == "where possible"
        self._start(confined=can_confine() if is_optional else limits.confinement == "required")

    def start_up(self, request: str) -> None:
        """Wait for the reply to a request that runs none of the learner's code."""
        if self._answers(request):
            return
        if self._is_confined and self._may_go_unconfined(request):
            self._start(confined=False)
            if self._answers(request):
                return
        advice = " If it starts outside mlclass, try --unconfined." if self._is_confined else ""
        raise BadInput(f"{self._command[0]} would not start ({self.last_words}).{advice}")

    def ask(self, request: str, seconds: float, *, spare: float = 0) -> bytes:
        """Send one line, and wait for the reply. After a `Crash`, the process is of no more use.

        `spare` seconds may be spent on top, on work such as importing, but not on sleeping.
        """
        self._requests.put(request.encode())
        limit = None
        while not self._limits.cancelled.is_set():
            with suppress(Empty):
                reply = self._replies.get(timeout=POLL_SECONDS)
                if isinstance(reply, Crash):
                    raise reply
                return reply
            if limit:
                limit.check(POLL_SECONDS)
            else:  # Most calls are over by now, and are spared the import and the measuring.
                from mlclass.grader.running.time_limit import TimeLimit

                limit = TimeLimit(self._pid, seconds, spare)
        raise KeyboardInterrupt

    def close(self) -> None:
        """End it, and whatever it started."""
        self._cleanup.close()

    @property
    def last_words(self) -> str:
        lines = self._printed.decode(errors="replace").strip().splitlines()
        return lines[-1] if lines else "it printed nothing"

    def _start(self, *, confined: bool) -> None:
        self._is_confined, self._printed, marker = confined, b"", token_hex(8)
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes | Crash] = SimpleQueue()
        with ExitStack() as cleanup:
            try:
                child = launch([*self._command, marker], self._folder, cleanup, confined=confined)
            except OSError as error:
                raise BadInput(f"{self._command[0]} would not start ({error}).") from None
            cleanup.callback(self._requests.put, b"")
            self._pid, self._cleanup = child.pid, cleanup.pop_all()
        Thread(target=_send, args=(self._requests, child.stdin), daemon=True).start()
        Thread(target=self._listen, args=(child.stdout, marker, self._replies), daemon=True).start()

    def _answers(self, request: str) -> bool:
        try:
            self.ask(request, self._limits.seconds_to_load)
        except Crash:
            self.close()
            return False
        return True

    def _may_go_unconfined(self, request: str) -> bool:
        """Only if it cannot start in an empty folder either: no submission may bring that about."""
        if self._limits.confinement == "required":
            return False
        limits = replace(self._limits, confinement="required")
        with (
            TemporaryDirectory(prefix="mlclass-") as empty,
            closing(Process(self._command, Path(empty), limits)) as trial,
        ):
            return not trial._answers(request)

    def _listen(self, output: IO[bytes], mark: str, replies: SimpleQueue[bytes | Crash]) -> None:
        """Pick out the replies. What the learner's code prints is only counted."""
        marker, pending, received = mark.encode(), b"", 0
        with output:
            while received <= MAX_OUTPUT and (chunk := os.read(output.fileno(), 2**16)):
                received += len(chunk)
                self._printed = (self._printed + chunk)[-500:]
                noise, found, rest = (pending + chunk).partition(marker)
                reply, is_whole, after = rest.partition(b"\n")
                pending = found + rest if found else noise[-len(marker) :]
                if is_whole:
                    replies.put(reply)
                    pending, received = after, 0
        if received > MAX_OUTPUT:
            message = f"It was stopped after it had printed {MAX_OUTPUT >> 20} MB."
        else:
            message = "The interpreter ended during the call: it was told to, or it crashed."
        replies.put(Crash("stopped", message, is_fatal=True))


def _send(requests: SimpleQueue[bytes], pipe: IO[bytes]) -> None:
    """In a thread of its own, since writing to a process that has stopped reading never ends."""
    with suppress(OSError), pipe:  # If it has died, the listener says so.
        while request := requests.get():
            pipe.write(request)
            pipe.flush()
