"""Run exercises' scripts: in this process, or side by side in workers on the other cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
import traceback
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from pathlib import Path
from threading import Thread
from typing import Any

from coursekit.errors import BadInput
from coursekit.reports.report import Advance, Item, Report, View
from coursekit.run import Run
from mlclass.exercises import exercise_named
from mlclass.output.images import figure_style
from mlclass.output.live_view import LiveView
from mlclass.output.pages import page_of
from mlclass.output.terminal import Terminal
from mlclass.process_settings import environment, handling

BLAS_THREADS = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"]


def new_report(exercise: str, view: View) -> Report:
    return Report(exercise, exercise_named(exercise).title, view)


def run_script(report: Report, run: Run) -> None:
    with figure_style():
        exercise_named(report.name).script(report, run)


class Workers:
    """Each takes another exercise when it is free. What it reports is kept until it is shown."""

    def __init__(self, runs: Mapping[str, Run], out: Path, count: int) -> None:
        self._waiting, self._out, self._count = deque(runs.items()), out, count
        self._events: dict[str, deque[Any]] = {name: deque() for name in runs}
        self._processes: dict[Any, Any] = {}  # By our end of its pipe.
        self._busy: dict[Any, str] = {}  # The exercise, likewise.

    def __enter__(self) -> Workers:
        context = multiprocessing.get_context("spawn")
        # They inherit both: one thread each, since they share the cores, and Ctrl-C is left to us.
        threads = {name: os.environ.get(name, "1") for name in BLAS_THREADS}
        with environment(threads), handling(signal.SIGINT, signal.SIG_IGN):
            for _ in range(self._count):
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=(theirs, self._out), daemon=True)
                process.start()
                theirs.close()  # So that its death reads as the end of the pipe.
                self._processes[ours] = process
                self._hand_out(ours)
        return self

    def __exit__(self, *error: object) -> None:
        for pipe, process in self._processes.items():
            process.terminate()
            process.join()
            pipe.close()

    def follow(self, report: Report, view: View) -> str:
        """Fill the report, and show it as it comes. Return its page."""
        with ExitStack() as bar:
            while True:
                match self._next_event(report.name):
                    case ("begin", label, total):
                        advance = bar.enter_context(view.progress(label, total))
                    case ("step",):
                        advance()
                    case ("finish",):
                        bar.close()
                    case ("item", item):
                        report.items.append(item)
                        view.show(item)
                    case ("error", error):
                        raise error
                    case ("end", data_used, str(page)):
                        report.data_used = data_used
                        return page

    def _next_event(self, exercise: str) -> Any:
        while not self._events[exercise]:
            for pipe in wait(list(self._busy)):
                self._receive(pipe)
        return self._events[exercise].popleft()

    def _receive(self, pipe: Any) -> None:
        try:
            event = pipe.recv()
        except (EOFError, OSError):
            raise ChildProcessError(
                f"the process that ran {self._busy[pipe]} was killed, perhaps for lack of memory"
            ) from None
        self._events[self._busy[pipe]].append(event)
        if event[0] in ("end", "error"):
            del self._busy[pipe]
            self._hand_out(pipe)

    def _hand_out(self, pipe: Any) -> None:
        """The first worker goes in order, so that there is always something to show.

        The others go backwards: the course ends with long exercises, which must not start last.
        """
        if self._waiting:
            is_first = pipe is next(iter(self._processes))
            self._busy[pipe], run = self._waiting.popleft() if is_first else self._waiting.pop()
            with suppress(OSError):  # If it is dead, `_receive` says so.
                pipe.send((self._busy[pipe], run))


def _work(pipe: Any, out: Path) -> None:
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        while True:
            exercise, run = pipe.recv()
            try:
                report = new_report(exercise, _Relay(pipe, out))
                run_script(report, run)
                pipe.send(("end", report.data_used, page_of(report)))
            except (BadInput, OSError, MemoryError) as error:
                pipe.send(("error", error))
            except Exception:
                pipe.send(("error", RuntimeError(f"in {exercise}:\n{traceback.format_exc()}")))


def _end_with_parent() -> None:
    """Even if the parent is killed outright, and cannot end us."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


class _Relay(LiveView):
    """A worker's view: it saves the figures, and passes the rest on."""

    def __init__(self, pipe: Any, out: Path) -> None:
        super().__init__(Terminal(quiet=True), out)
        self._pipe = pipe

    def show(self, item: Item) -> None:
        self._pipe.send(("item", item))

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Advance]:
        self._pipe.send(("begin", label, total))
        yield lambda: self._pipe.send(("step",))
        self._pipe.send(("finish",))
