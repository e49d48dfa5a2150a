"""The time that a call may take. It is processor time, so that a busy machine costs no marks."""

from contextlib import suppress
from time import monotonic

import psutil

from mlclass.grader.running.crash import Crash

# Code that sleeps, or waits for ever, uses no processor. These are multiples of its limit.
ASLEEP, ON_THE_CLOCK = 4, 30
AWAKE = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class TimeLimit:
    """For a process and all that it starts, from now on."""

    def __init__(self, pid: int, seconds: float, spare: float) -> None:
        self._pid, self._seconds, self._most, self._asleep = pid, seconds, seconds + spare, 0.0
        self._used_before, _ = self._look()
        self._started = monotonic()

    def check(self, waited: float) -> None:
        """Raise a `Crash` once it has run out. `waited` is the time since the last check."""
        used, is_awake = self._look()
        self._asleep += 0 if is_awake else waited
        on_the_clock = monotonic() - self._started
        if used - self._used_before > self._most:
            message = f"It did not finish in {self._seconds:g} s. Look for a loop that never ends."
        elif self._asleep > ASLEEP * self._seconds or on_the_clock > ON_THE_CLOCK * self._most:
            message = (
                f"It did not finish in {on_the_clock:.0f} s, most of which it spent waiting. "
                "Look for a sleep, or a wait that never ends."
            )
        else:
            return
        raise Crash("timeout", message, is_fatal=True)

    def _look(self) -> tuple[float, bool]:
        """The seconds that they have used, and whether any has work to do."""
        used, is_awake = 0.0, False
        with suppress(psutil.Error):
            root = psutil.Process(self._pid)
            for process in [root, *root.children(recursive=True)]:
                with suppress(psutil.Error):  # It has just ended.
                    time = process.cpu_times()
                    used += time.user + time.system + time.children_user + time.children_system
                    is_awake |= process.status() in AWAKE
        return used, is_awake
