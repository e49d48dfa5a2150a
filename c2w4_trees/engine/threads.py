"""Share work among threads. NumPy and SciPy release the interpreter's lock while they compute."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from coursekit.arrays import as_count
from coursekit.cores import count_cores

Task = TypeVar("Task")
Result = TypeVar("Result")


def count_threads(n_jobs: int | None) -> int:
    """As in scikit-learn, None is one thread and −1 is one for each core."""
    if n_jobs is None:
        return 1
    if n_jobs == -1:
        return count_cores()
    return as_count(n_jobs, "n_jobs, unless it is None or -1,")


def map_in_threads(
    work: Callable[[Task], Result], tasks: Sequence[Task], n_threads: int
) -> list[Result]:
    """The result of each task, in the order of the tasks."""
    if n_threads == 1 or len(tasks) == 1:
        return [work(task) for task in tasks]
    with ThreadPoolExecutor(n_threads) as pool:
        return list(pool.map(work, tasks))
