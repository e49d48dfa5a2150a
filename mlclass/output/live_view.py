"""Follow a running script: print what it reports, and save or show its figures."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from warnings import catch_warnings, filterwarnings

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from coursekit.errors import BadInput
from coursekit.reports.checks import Check
from coursekit.reports.plotting import STYLE
from coursekit.reports.report import Advance, Heading, Item, Paragraph, Picture, Table
from mlclass.output.terminal import STYLES, Terminal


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

    def save(self, figure: Figure, picture: Picture) -> None:
        figure.savefig(self._folder / picture.file_name, pil_kwargs={"compress_level": 3})
        if self._windows:
            plt.pause(0.1)
        else:
            plt.close(figure)

    def progress(self, label: str, total: int) -> AbstractContextManager[Advance]:
        return self._terminal.progress(label, total)


def choose_backend(*, windows: bool) -> None:
    if not windows:
        plt.switch_backend("agg")
        return
    probe = plt.figure()
    plt.close(probe)
    if probe.canvas.required_interactive_framework is None:
        raise BadInput(
            "--show needs a display, and a window toolkit such as Tk or PyQt6. "
            "Without it, the figures are still saved."
        )


@contextmanager
def figure_style() -> Iterator[None]:
    with plt.rc_context({**STYLE, "figure.max_open_warning": 0}), catch_warnings():
        filterwarnings("ignore", "Glyph .* missing")  # A column's name may be in any script.
        yield
