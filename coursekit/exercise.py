"""An exercise as one object. The commands and the grader read it, and know no exercise by name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coursekit.data.course_files import DataFile
    from coursekit.options import Option
    from coursekit.reports.report import Report
    from coursekit.run import Run
    from coursekit.tasks import Part, Task


@dataclass(frozen=True, eq=False)
class Exercise:
    """The script and the tasks are imported on first use, so that grading needs no matplotlib."""

    package: str
    title: str
    data_files: Sequence[DataFile] = ()
    options: Sequence[Option] = ()

    @property
    def name(self) -> str:
        return self.package.split("_")[0]

    def script(self, report: Report, run: Run) -> None:
        """Work through it, and check each result against `lesson/expected.py`."""
        import_module(f"{self.package}.script").script(report, run)

    @property
    def tasks(self) -> list[Task]:
        """Its graded functions, each after those that it may call."""
        return list(import_module(f"{self.package}.grading.tasks").TASKS)

    @property
    def parts(self) -> list[Part]:
        """In the order of the table of points."""
        parts = (part for task in self.tasks for part in task.parts)
        return sorted(parts, key=lambda part: part.number)
