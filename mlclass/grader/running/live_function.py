"""The judge's way to call a function that exists in this process, as in a running notebook."""

import inspect
import io
import linecache
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, chdir, contextmanager, redirect_stdout
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from coursekit.tasks import Task
from mlclass.grader.finding.body import Assignment
from mlclass.grader.finding.python_body import body_of
from mlclass.grader.running.calling import Caller
from mlclass.grader.running.place import Place
from mlclass.grader.running.recording import source_of
from mlclass.grader.running.reply import Reply


class LiveFunction:
    is_octave = False

    def __init__(self, function: Callable[..., Any], task: Task, seconds: float) -> None:
        self._function, self._task, self._seconds = function, task, seconds * task.time_factor
        self._code = getattr(inspect.unwrap(function), "__code__", None)
        self._caller = Caller(self._locate, {})
        self.output = io.StringIO()  # What it printed in its last call.
        self._files: dict[str, tuple[str, int | None] | None] = {}

    @property
    def name(self) -> str:
        return getattr(self._function, "__name__", self._task.name)

    @cached_property
    def body(self) -> Sequence[Assignment] | None:
        source = self._code and source_of(self._code)
        return body_of(source) if source else None

    def call(self, arguments: Sequence[Any], *, record: bool = False) -> Reply:
        results, self.output = len(self._task.results), io.StringIO()
        with (
            redirect_stdout(self.output),
            warnings.catch_warnings(action="ignore"),
            supplied(self._task),
        ):
            return self._caller.call(
                self._function, arguments, results, self._seconds, record=record
            )

    def _locate(self, file_name: str, line: int) -> Place | None:
        if file_name not in self._files:
            self._files[file_name] = self._as_the_learner_knows(file_name)
        known = self._files[file_name]
        return known and Place(*known, line, linecache.getline(file_name, line).strip())

    def _as_the_learner_knows(self, file_name: str) -> tuple[str, int | None] | None:
        """A file beside the function's own, or a cell by the number in its `In [3]`."""
        shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
        label = getattr(getattr(shell, "compile", None), "format_code_name", lambda name: None)
        if cell := re.search(r"\d+", (label(file_name) or "  ")[1]):
            return "", int(cell[0])
        own = self._code.co_filename if self._code else ""
        is_beside = Path(file_name).is_file() and Path(file_name).parent == Path(own).parent
        is_ours = (Path(file_name).parent / "py.typed").exists()
        return (
            (Path(file_name).name, None)
            if (file_name == own or is_beside) and not is_ours
            else None
        )


@contextmanager
def supplied(task: Task) -> Iterator[dict[str, str]]:
    """Work in a folder with the files that the task supplies, if any. Yield their paths."""
    with ExitStack() as stack:
        if files := {name: text for name, text in task.files().items() if name[-2:] != ".m"}:
            folder = stack.enter_context(TemporaryDirectory(prefix="mlclass-"))
            for name, text in files.items():
                Path(folder, name).write_text(text, encoding="utf-8")
            stack.enter_context(chdir(folder))
        yield {name: str(Path(name).resolve()) for name in files}
