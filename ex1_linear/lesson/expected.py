"""What each result of the script should be, given the data file that it came from."""

from dataclasses import dataclass

from coursekit.reports.expected import Recorded


@dataclass(frozen=True)
class Expected(Recorded):
    package: str = "ex1_linear.lesson"
