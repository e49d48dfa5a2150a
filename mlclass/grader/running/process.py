"""A child process that may hang, flood its output or die, and is always cleaned up after."""

import os
import site
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from secrets import token_hex
from threading import Event, Thread
from time import monotonic

from mlclass.grader.running.crash import Crash

MAX_OUTPUT = 20 * 2**20  # For one call.
MAX_MEMORY = 2 * 2**30
MAX_FILE_SIZE = 64 * 2**20
NEEDED_TO_START = ["PATH", "LD_LIBRARY_PATH", "OCTAVE_HOME", "SYSTEMROOT"]


@dataclass(frozen=True)
class Limits:
    seconds: float = 5  # For one call.
    cancelled: Event = field(default_factory=Event)  # Passes Ctrl-C on to other threads.

    @property
    def seconds_to_load(self) -> float:
        return max(self.seconds, 30)  # Some libraries are that slow to import.


class Process:
    def __init__(self, command: Sequence[str], folder: Path, limits: Limits) -> None:
        self._limits, self._marker = limits, token_hex(8)
        self._replies: SimpleQueue[bytes | Crash] = SimpleQueue()
        self._popen = subprocess.Popen(
            [*command, self._marker],
            cwd=folder,
            env=_environment(folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        self._restrict()
        Thread(target=self._listen, daemon=True).start()

    def ask(self, request: str, seconds: float) -> bytes:
        """Send one line, and wait for the reply. After a `Crash`, the process is of no more use."""
        assert self._popen.stdin
        with suppress(OSError):  # If it has died, the listener says so.
            self._popen.stdin.write(request.encode())
            self._popen.stdin.flush()
        deadline = monotonic() + seconds
        while monotonic() < deadline:
            if self._limits.cancelled.is_set():
                raise KeyboardInterrupt
            with suppress(Empty):
                reply = self._replies.get(timeout=0.05)
                if isinstance(reply, Crash):
                    raise reply
                return reply
        message = f"It did not finish in {seconds:g} s. Look for a loop that never ends."
        raise Crash("timeout", message, is_fatal=True)

    def close(self) -> None:
        """End it, and whatever it started."""
        if sys.platform == "win32":
            kill_tree = ["taskkill", "/F", "/T", "/PID", str(self._popen.pid)]
            subprocess.run(kill_tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._popen.pid, 9)
        self._popen.wait()
        with suppress(OSError):
            assert self._popen.stdin
            self._popen.stdin.close()

    def _restrict(self) -> None:
        if sys.platform != "linux":
            return
        import resource

        for kind, most in [
            (resource.RLIMIT_DATA, MAX_MEMORY),
            (resource.RLIMIT_FSIZE, MAX_FILE_SIZE),
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, int(10 * self._limits.seconds_to_load)),  # In case we are killed.
        ]:
            with suppress(OSError, ValueError):  # It has a lower limit already.
                resource.prlimit(self._popen.pid, kind, (most, most))

    def _listen(self) -> None:
        """Pick out the replies. What the learner's code prints is only counted."""
        marker, pending, received = self._marker.encode(), b"", 0
        assert self._popen.stdout
        with self._popen.stdout as output:
            while received <= MAX_OUTPUT and (chunk := os.read(output.fileno(), 2**16)):
                received += len(chunk)
                noise, found, rest = (pending + chunk).partition(marker)
                reply, is_whole, after = rest.partition(b"\n")
                pending = found + rest if found else noise[-len(marker) :]
                if is_whole:
                    self._replies.put(reply)
                    pending, received = after, 0
        if received > MAX_OUTPUT:
            message = f"It was stopped after it had printed {MAX_OUTPUT >> 20} MB."
        else:
            message = "The interpreter ended during the call: it was told to, or it crashed."
        self._replies.put(Crash("stopped", message, is_fatal=True))


def _environment(folder: Path) -> dict[str, str]:
    """None of the user's own variables, which may hold secrets."""
    return {
        **{name: os.environ[name] for name in NEEDED_TO_START if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP"], str(folder)),
        **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "PYTHONUTF8"], "1"),
        "LC_ALL": "C.UTF-8",
        "MPLBACKEND": "agg",
        "PYTHONBREAKPOINT": "0",
        "PYTHONPATH": str(Path(__file__).parents[3]),
        "PYTHONUSERBASE": site.getuserbase(),
    }
