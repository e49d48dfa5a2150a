"""What the heart-disease lab's results should be, given the data."""

from dataclasses import dataclass

from coursekit.data.course_files import Origin
from coursekit.reports.checks import Expectation, near, printed


@dataclass(frozen=True)
class Expected:
    """Accuracies come in pairs: on the training set, then on the validation set."""

    origin: Origin

    def tree(self) -> Expectation:
        if self.origin is Origin.STAND_IN:
            return printed([0.8153, 0.7889], 4, "scikit-learn")
        return self._if_course_data(printed([0.8583, 0.8641], 4, "course"))

    def forest(self) -> Expectation:
        # From seed to seed, the validation accuracy has a standard deviation of 0.006.
        return self._if_course_data(near([0.9278, 0.8859], 0.027, "course"))

    def boosting(self) -> Expectation:
        # XGBoost's thresholds are not halfway between values, so a patient or two may change sides.
        return self._if_course_data(near([0.9319, 0.8533], 0.011, "course"))

    def best_log_loss(self) -> Expectation:
        return self._if_course_data(near(0.43936, 0.005, "course"))

    def _if_course_data(self, expectation: Expectation) -> Expectation:
        return expectation.unless(self.origin is not Origin.COURSE, "not the course's data")
