"""Share work among threads. NumPy and SciPy release the interpreter's lock while they compute."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Self, TypeVar

from coursekit.arrays import as_count
from coursekit.cores import count_cores

Task = TypeVar("Task")
Result = TypeVar("Result")


class Threads:
    """Use it in a `with` statement. As in scikit-learn, None is one thread and −1 is every core."""

    def __init__(self, n_jobs: int | None = None) -> None:
        if n_jobs == -1:
            n_jobs = count_cores()
        self.count = 1 if n_jobs is None else as_count(n_jobs, "n_jobs, unless it is None or -1,")
        self._pool = ThreadPoolExecutor(self.count)  # It starts a thread only when given work.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown()

    def map(self, work: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Result]:
        """The result of each task, in the order of the tasks.

        The calling thread takes tasks too, so nothing waits for a helper that is slow to wake.
        """
        results: dict[int, Result] = {}
        pending = iter(range(len(tasks)))

        def take_tasks() -> None:
            try:
                for index in pending:
                    results[index] = work(tasks[index])
            finally:
                deque(pending, maxlen=0)  # After an error or Ctrl-C, leave the others nothing.

        helpers = [self._pool.submit(take_tasks) for _ in range(min(self.count, len(tasks)) - 1)]
        take_tasks()
        for helper in helpers:
            if not helper.cancel():
                helper.result()
        return [results[index] for index in range(len(tasks))]
