"""The words in which a script tells what it found. It never prints: a view does that."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, TypeAlias

from numpy.typing import ArrayLike

from coursekit.data.course_files import Provenance
from coursekit.reports.checks import Check, Expectation
from coursekit.reports.numerals import display

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Heading:
    title: str


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Picture:
    file_name: str
    caption: str


Item: TypeAlias = Heading | Paragraph | Table | Picture | Check
Advance: TypeAlias = Callable[[], None]


class View(Protocol):
    """Whoever follows a script while it runs."""

    def show(self, item: Item) -> None: ...
    def save(self, figure: Figure, picture: Picture) -> Picture: ...  # As it was saved.
    def progress(self, label: str, total: int) -> AbstractContextManager[Advance]: ...


class Report:
    """Everything that one script has said so far, in order."""

    def __init__(self, name: str, title: str, view: View) -> None:
        self.name, self.title, self._view = name, title, view
        self.items: list[Item] = []
        self.data_used: list[Provenance] = []
        self.stopped = False  # Before its end, at a learner's function.

    @property
    def checks(self) -> list[Check]:
        return [item for item in self.items if isinstance(item, Check)]

    def part(self, title: str, explanation: str) -> None:
        self._add(Heading(title))
        self.say(explanation)

    def say(self, text: str) -> None:
        self._add(Paragraph(text))

    def data(self, provenance: Provenance) -> None:
        self.data_used.append(provenance)
        self.say(provenance.describe())

    def table(self, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
        self._add(Table(header, [[display(cell, digits=5) for cell in row] for row in rows]))

    def figure(self, name: str, figure: Figure, caption: str) -> None:
        self._add(self._view.save(figure, Picture(f"{self.name}-{name}.png", caption)))

    def check(self, name: str, actual: ArrayLike, expectation: Expectation) -> None:
        self._add(expectation.check(name, actual))

    def progress(self, label: str, total: int) -> AbstractContextManager[Advance]:
        """`with report.progress(...) as advance:`, then call `advance()` after each step."""
        return self._view.progress(label, total)

    def _add(self, item: Item) -> None:
        self.items.append(item)
        self._view.show(item)
