"""Follow a running script: print what it reports, and save or show its figures."""

from __future__ import annotations

from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coursekit.errors import BadInput
from coursekit.reports.checks import Check
from coursekit.reports.report import Advance, Heading, Item, Paragraph, Picture, Table
from mlclass.output import files
from mlclass.output.images import is_our_png, png
from mlclass.output.terminal import STYLES, Terminal

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class LiveView:
    def __init__(
        self, terminal: Terminal, folder: Path, *, windows: bool = False, pause: bool = False
    ) -> None:
        self._terminal, self._folder = terminal, folder
        self._windows, self._pause = windows, pause
        self._started = False

    def show(self, item: Item) -> None:
        say = self._terminal.say
        match item:
            case Heading(title):
                if self._pause and self._started:
                    with suppress(EOFError):
                        input("\nPaused. Press Enter to go on. ")
                self._started = True
                say(f"\n{title}", "bold")
            case Paragraph(text):
                say(text)
            case Table(header, rows):
                self._terminal.table(header, rows)
            case Picture(file_name):
                say(f"  Figure: {self._folder / file_name}", "dim", wrap=False)
            case Check():
                name, rule, got, _, verdict = item.cells
                why = {True: "", False: f", expected {rule}", None: f": {rule}"}[item.passed]
                say(f"  {name}: {got}  ({verdict}{why})", STYLES[verdict])

    def save(self, figure: Figure, picture: Picture) -> Picture:
        """Under another name, if a file of the user's has this one."""
        path = files.free_path(self._folder / picture.file_name, is_our_png)
        files.replace(path, png(figure), is_our_png)
        if self._windows:
            _open_window(figure)
        return replace(picture, file_name=path.name)

    def progress(self, label: str, total: int) -> AbstractContextManager[Advance]:
        return self._terminal.progress(label, total)


def require_windows() -> None:
    import matplotlib.pyplot as plt

    probe = plt.figure()
    plt.close(probe)
    if probe.canvas.required_interactive_framework is None:
        raise BadInput(
            "--show needs a display, and a window toolkit such as Tk or PyQt6. "
            "Without it, the figures are still saved."
        )


def wait_for_windows() -> None:
    import matplotlib.pyplot as plt

    plt.show()


def _open_window(figure: Figure) -> None:
    import matplotlib.pyplot as plt

    this_one: Any = lambda **settings: figure  # noqa: E731
    plt.figure(FigureClass=this_one)  # Pyplot gives a window only to a figure that it has made.
    plt.pause(0.1)
