"""Print paragraphs, tables and progress."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import TextIO

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from coursekit.reports.report import Advance
from mlclass.output.plain_text import encodable, printable

WIDTH = 110
QUIET_SECONDS = 3  # Between lines of progress, where a bar cannot be drawn.
STYLES = {
    "passed": "blue",
    "not compared": "dim",
    "missing": "dim",
    **dict.fromkeys(["FAILED", "wrong", "crashed", "timeout"], "bold dark_orange"),
}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """After `| head`, the work goes on and its files are written. Only the printing ends."""
        self.quiet = True
        with open(os.devnull, "w") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self.file.fileno())


class Terminal:
    def __init__(self, *, quiet: bool = False, file: TextIO | None = None) -> None:
        self._console = _Console(
            quiet=quiet, file=file, force_terminal=False if file else None, force_jupyter=False
        )
        if not self._console.is_terminal or self._console.width > WIDTH:
            self._console.width = WIDTH

    def text(self, text: str, style: str = "") -> Text:
        """As rich's Text, in which nothing is taken for markup."""
        return Text(encodable(printable(text), self._console.encoding), style)

    def say(self, text: str = "", style: str = "", *, wrap: bool = True) -> None:
        self._console.print(self.text(text, style), soft_wrap=not wrap)

    def rule(self, title: str) -> None:
        self.say()
        self._console.rule(self.text(title, "bold"), style="dim")

    def table(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
        for name in header:
            table.add_column(self.text(name), overflow="fold")
        for row in rows:
            table.add_row(*(self.text(cell, STYLES.get(cell, "")) for cell in row))
        self._console.print(table)

    def clear(self) -> None:
        self._console.clear()

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Advance]:
        """On standard error, so that it stays out of piped output."""
        console = _Console(stderr=True, quiet=self._console.quiet, force_jupyter=False)
        if not console.is_interactive or sys.gettrace():  # A live bar would draw over a debugger.
            yield _occasional_lines(console, label, total)
            return
        with Progress(console=console, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(label, total=total)
            yield lambda: bar.advance(task)


def _occasional_lines(console: Console, label: str, total: int) -> Advance:
    done, last_line = 0, monotonic()

    def advance() -> None:
        nonlocal done, last_line
        done += 1
        if monotonic() - last_line > QUIET_SECONDS:
            console.out(f"{label}: {done} of {total}", highlight=False)
            last_line = monotonic()

    return advance
