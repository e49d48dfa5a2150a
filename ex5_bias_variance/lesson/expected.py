"""What each result of the script should be, given the data and the options."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from coursekit import fmincg
from coursekit.data.bundle import recorded_values
from coursekit.data.course_files import Origin
from coursekit.reports.checks import Expectation, equal, near, printed
from coursekit.run import Run
from ex5_bias_variance.validation_curve import LAMBDAS

# Below this λ, 200 iterations do not converge at degree 8, and the result hangs on rounding.
SMALLEST_STABLE_LAMBDA = 0.1
STABLE = np.array(LAMBDAS) >= SMALLEST_STABLE_LAMBDA


@dataclass(frozen=True)
class Expected:
    run: Run
    origin: Origin

    def cost(self) -> Expectation:
        return self._printed("cost", 303.993192, decimals=6)

    def gradient(self) -> Expectation:
        return self._printed("gradient", [-15.303016, 598.250744], decimals=6)

    def normalized_example(self) -> Expectation:
        return self._if_known_data(near(self._octave["first_normalized_example"], 1e-9, "Octave"))

    def linear_theta(self) -> Expectation:
        return self._trained(self._octave["linear_theta"])

    def linear_curve(self, errors: str) -> Expectation:
        return self._curve(self._octave["linear_learning_curve"][errors])

    def polynomial_curve(self, lambda_: int, errors: str) -> Expectation:
        recorded = self._octave["polynomial_learning_curve"][str(lambda_)][errors]["value"]
        unstable = lambda_ < SMALLEST_STABLE_LAMBDA
        return self._curve(recorded).unless(unstable, "not converged")

    def validation_curve(self, errors: str) -> Expectation:
        return self._curve(np.array(self._octave["validation_curve"][errors]["value"])[STABLE])

    def best_lambda(self) -> Expectation:
        if self.origin is Origin.COURSE:
            return equal(3, "course")
        return self._if_known_data(equal(self._octave["best_lambda"], "Octave"))

    def test_error(self) -> Expectation:
        return self._if_fmincg(self._printed("test_error", 3.8599, decimals=4))

    @property
    def _octave(self) -> Any:
        if self.origin is Origin.COURSE:
            return recorded_values(__package__, "octave")["course_data"]
        return recorded_values(__package__, "octave_on_stand_ins")

    def _printed(self, name: str, course_value: float | list[float], decimals: int) -> Expectation:
        if self.origin is Origin.COURSE:
            return printed(course_value, decimals, "course")
        return self._if_known_data(printed(self._octave[name], decimals, "Octave"))

    def _trained(self, value: Any, share: float = 0) -> Expectation:
        return self._if_fmincg(self._if_known_data(near(value, 1e-4, "Octave", share=share)))

    def _curve(self, value: Any) -> Expectation:
        # A learner's curve may bring its own optimizer, which stops at a slightly different place.
        return self._trained(value, share=0.01 if self.run.submission else 0)

    def _if_known_data(self, expectation: Expectation) -> Expectation:
        return expectation.unless(self.origin is Origin.OTHER, "other data")

    def _if_fmincg(self, expectation: Expectation) -> Expectation:
        return expectation.unless(self.run.method is not fmincg, "the figure belongs to fmincg")
