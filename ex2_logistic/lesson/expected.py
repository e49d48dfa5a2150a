"""What each result of the script should be, given the data file that it came from."""

from dataclasses import dataclass

from coursekit.data.course_files import Origin
from coursekit.reports.checks import Expectation, below, near
from coursekit.reports.expected import Recorded


@dataclass(frozen=True)
class Expected(Recorded):
    package: str = "ex2_logistic.lesson"

    def theta(self) -> Expectation:
        """The cost is nearly level along one direction, so optimizers differ in the last digit."""
        if self.provenance.origin is Origin.COURSE:
            return near([-25.161, 0.206, 0.201], 0.001, "course")
        return self.near("theta", 0.001)

    def probability(self) -> Expectation:
        if self.provenance.origin is Origin.COURSE:
            return near(0.775, 0.002, "course")
        return self.near("probability", 0.002)

    def unpenalized_cost(self) -> Expectation:
        """At λ = 0 each optimizer stops somewhere else, so only a bound can be checked."""
        return self.if_known_data(below(round(self.recorded("least_cost_at_1"), 3), "Octave"))
