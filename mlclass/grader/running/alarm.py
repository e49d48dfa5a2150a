"""Stop a function that has used up its processor time. Importing is not charged to it."""

import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

TICK = 0.05  # Seconds.
CAN_STOP_ITSELF = sys.platform != "win32"


class TimeIsUp(BaseException):
    """No `Exception`, so that a learner's `except Exception` lets it pass."""


@contextmanager
def alarm_after(seconds: float) -> Iterator[None]:
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    used = 0.0

    def tick(number: int, frame: FrameType | None) -> None:
        nonlocal used
        files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
        used += 0 if "<frozen importlib._bootstrap>" in files else TICK
        if used > seconds:
            raise TimeIsUp(f"It did not finish in {seconds:g} s. Look for a loop that never ends.")

    handler = signal.signal(signal.SIGPROF, tick)
    signal.setitimer(signal.ITIMER_PROF, TICK, TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
