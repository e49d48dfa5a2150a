"""What each result of the script should be, given the data and the options."""

from dataclasses import dataclass

from coursekit import fmincg
from coursekit.data.bundle import recorded_values
from coursekit.data.course_files import Origin
from coursekit.reports.checks import Expectation, near, printed
from coursekit.run import Run
from ex3_one_vs_all.one_vs_all import oneVsAll

TEST_COST = printed(2.534819, 6, "course")
TEST_GRADIENT = printed([0.146561, -0.548558, 0.724722, 1.398003], 6, "course")


@dataclass(frozen=True)
class Expected:
    run: Run
    digits: Origin
    weights: Origin

    def one_vs_all_accuracy(self) -> Expectation:
        """50 iterations do not converge. Rounding moves this between 94.8 and 95.1."""
        return (
            near(94.9, 0.3, "course")
            .unless(self.digits is Origin.OTHER, "other data")
            .unless(self.run.method is not fmincg, "the figure belongs to fmincg")
            .unless(self.run.is_learners(oneVsAll), "it depends on your optimizer")
        )

    def network_accuracy(self) -> Expectation:
        if self.weights is Origin.COURSE:
            expectation = printed(97.5, 1, "course")
        else:
            accuracy = recorded_values(__package__, "octave_on_stand_ins")["network_accuracy"]
            expectation = printed(accuracy, 2, "Octave")
        return expectation.unless(Origin.OTHER in (self.digits, self.weights), "other data")
