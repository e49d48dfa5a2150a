"""Time two pieces of work fairly."""

from collections.abc import Callable
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple

Work = Callable[[], object]


class Timing(NamedTuple):
    task: str
    seconds: float
    peer: str = ""
    peer_seconds: float | None = None


def seconds(work: Work, *, budget: float = 1.0) -> float:
    """The median of as many runs as fit in `budget` seconds, without the first if it can."""
    sleep(0.2)  # The last library's idle threads spin for a while, and would steal a core.
    times: list[float] = []
    while sum(times) < budget:
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times[1:] or times)


def alone(task: str, work: Work) -> Timing:
    return Timing(task, seconds(work))


def side_by_side(task: str, work: Work, peer: str, peer_work: Work) -> Timing:
    return Timing(task, seconds(work), peer, seconds(peer_work))
