"""Run exercises' scripts: one in this process, or several side by side on the other cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty
from typing import Any

from matplotlib.figure import Figure

from coursekit.reports.report import Advance, Item, Picture, Report, View
from coursekit.run import Run
from mlclass.exercises import exercise_named
from mlclass.output.live_view import LiveView, choose_backend, figure_style
from mlclass.output.terminal import Terminal

BLAS_THREADS = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"]

_queues: dict[str, Any] = {}  # In a worker: where each exercise's events go.


def new_report(exercise: str, view: View) -> Report:
    return Report(exercise, exercise_named(exercise).title, view)


@contextmanager
def script_runner(
    runs: Mapping[str, Run], out: Path, workers: int
) -> Iterator[Callable[[Report, View], None]]:
    """Yield a function that fills an exercise's report and shows it, wherever the script runs."""
    if workers == 1:
        yield lambda report, view: _run_script(report, runs[report.name])
        return
    context = multiprocessing.get_context("spawn")
    queues = {exercise: context.Queue() for exercise in runs}
    with ProcessPoolExecutor(workers, context, _receive, (queues,)) as pool:
        try:
            with _what_workers_inherit():
                futures = {name: pool.submit(_work, name, runs[name], out) for name in runs}
            yield lambda report, view: _follow(
                report, view, queues[report.name], futures[report.name]
            )
        finally:
            for worker in multiprocessing.active_children():
                worker.terminate()


def _run_script(report: Report, run: Run) -> None:
    exercise_named(report.name).script(report, run)


@contextmanager
def _what_workers_inherit() -> Iterator[None]:
    """One thread each, since they share the cores; and Ctrl-C is left to this process."""
    added = [name for name in BLAS_THREADS if name not in os.environ]
    os.environ.update(dict.fromkeys(added, "1"))
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        for name in added:
            del os.environ[name]


def _follow(report: Report, view: View, queue: Any, future: Future[Any]) -> None:
    with ExitStack() as bar:
        while (event := _next_event(queue, future)) != "end":
            match event:
                case ("begin", label, total):
                    advance = bar.enter_context(view.progress(label, total))
                case "step":
                    advance()
                case "finish":
                    bar.close()
                case _:
                    view.show(event)
    report.items, report.data_used = future.result()


def _next_event(queue: Any, future: Future[Any]) -> Any:
    while True:
        with suppress(Empty):
            return queue.get(timeout=0.2)
        if future.done():
            future.result()  # Raises what went wrong in the worker.


def _receive(queues: dict[str, Any]) -> None:
    _queues.update(queues)


def _work(exercise: str, run: Run, out: Path) -> object:
    choose_backend(windows=False)
    report = new_report(exercise, _Relay(_queues[exercise], out))
    with figure_style():
        _run_script(report, run)
    _queues[exercise].put("end")
    return report.items, report.data_used


class _Relay:
    """A worker's view: it saves the figures, and passes the rest on."""

    def __init__(self, queue: Any, out: Path) -> None:
        self._queue, self._saver = queue, LiveView(Terminal(quiet=True), out)

    def show(self, item: Item) -> None:
        self._queue.put(item)

    def save(self, figure: Figure, picture: Picture) -> None:
        self._saver.save(figure, picture)

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Advance]:
        self._queue.put(("begin", label, total))
        yield lambda: self._queue.put("step")
        self._queue.put("finish")
