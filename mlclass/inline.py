"""`mlclass.run`: a worked exercise, shown where Python is running."""

from __future__ import annotations

import sys
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coursekit.data.course_files import data_folders
from coursekit.errors import BadInput
from coursekit.options import Option
from coursekit.reports.checks import Check, tally
from coursekit.reports.report import Item, Picture
from coursekit.run import Run
from mlclass.exercises import exercise_named
from mlclass.output.images import address
from mlclass.output.live_view import LiveView
from mlclass.output.pages import fragment_of
from mlclass.output.terminal import Terminal
from mlclass.scripts import new_report, run_script

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SEED = Option("seed", 1, "where the random numbers start", between=(0, 2**32 - 1))


@dataclass(frozen=True, repr=False)
class WorkedExercise:
    name: str
    checks: list[Check]
    html: str  # The lesson around this run's results, with its figures inside.

    @property
    def passed(self) -> bool:
        return all(check.passed is not False for check in self.checks)

    def __repr__(self) -> str:
        return f"{self.name}: {tally(self.checks)}"


def run(
    exercise: str, *, seed: int = 1, data_dir: str | PathLike[str] | None = None, **options: Any
) -> WorkedExercise:
    """Work through an exercise, such as "ex5", and show it. No file is written.

    A notebook shows the lesson with its figures and checks; elsewhere the results are printed.
    The options are those of `mlclass run`, such as `lambda_=3` for ex4.
    """
    chosen = exercise_named(exercise)
    known = {option.name: option for option in chosen.options}
    if unknown := options.keys() - known.keys():
        names = ", ".join(["seed", "data_dir", *known])
        raise BadInput(f"{chosen.name} has no option {min(unknown)}; it has {names}")
    settings = Run(
        seed=SEED.checked(seed),
        data_folders=data_folders(None if data_dir is None else Path(data_dir)),
        options={name: known[name].checked(value) for name, value in options.items()},
    )
    in_notebook = _is_in_notebook()
    report = new_report(chosen.name, _View(Terminal(quiet=in_notebook), Path()))
    run_script(report, settings)
    worked = WorkedExercise(chosen.name, report.checks, fragment_of(report))
    if in_notebook:
        sys.modules["IPython.display"].display({"text/html": worked.html}, raw=True)
    return worked


def _is_in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return hasattr(ipython and ipython.get_ipython(), "kernel")


class _View(LiveView):
    """It keeps the figures inside the report."""

    def show(self, item: Item) -> None:
        if not isinstance(item, Picture):
            super().show(item)

    def save(self, figure: Figure, picture: Picture) -> Picture:
        return replace(picture, file_name=address(figure))
