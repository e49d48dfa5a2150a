"""What each result of the script should be, given the data and the options."""

from dataclasses import dataclass
from typing import Any

from coursekit import fmincg
from coursekit.data.bundle import recorded_values
from coursekit.data.course_files import Origin
from coursekit.reports.checks import Expectation, near, printed
from coursekit.run import Run
from ex4_nn.lesson.options import HIDDEN, ITERATIONS, LAMBDA
from ex4_nn.rand_initialize_weights import randInitializeWeights

OCTAVE = recorded_values(__package__, "octave")
COURSE_COSTS = {0: 0.287629, 1: 0.383770, 3: 0.576051}


@dataclass(frozen=True)
class Expected:
    run: Run
    digits: Origin
    weights: Origin

    def sigmoid_gradient(self) -> Expectation:
        return near(OCTAVE["sigmoidGradient"]["value"], 1e-9, "Octave")

    def accuracy(self) -> Expectation:
        if self.weights is Origin.COURSE:
            return self._if_known_data(printed(97.52, 2, "course"))
        return self._if_known_data(printed(100 * self._by_octave()["accuracy"], 2, "Octave"))

    def cost(self, lambda_: int) -> Expectation:
        if self.weights is Origin.COURSE:
            return self._if_known_data(printed(COURSE_COSTS[lambda_], 6, "course"))
        cost = self._by_octave()["by_lambda"][str(lambda_)]["cost"]
        return self._if_known_data(printed(cost, 6, "Octave"))

    def gradient_norm(self, lambda_: int) -> Expectation:
        norm = self._by_octave()["by_lambda"][str(lambda_)]["gradient_norm"]
        return self._if_known_data(printed(norm, 7, "Octave"))

    def trained_accuracy(self) -> Expectation:
        """The course says "about" a point either way, and now and then a right run is further."""
        is_recorded = any(run["seed"] == self.run.seed for run in OCTAVE["training"])
        if is_recorded and not self.run.is_learners(randInitializeWeights):
            return self._if_course_training(near(95.3, 1, "course"))
        return self._if_course_training(near(95.3, 3, "our own"))

    def octave_training(self, quantity: str, within: float) -> Expectation:
        """The `costs` or the `accuracy` of Octave's run from the same seed."""
        recorded = {run["seed"]: run for run in OCTAVE["training"]}
        value = recorded.get(self.run.seed, {}).get(quantity)
        return (
            self._if_course_training(near(value, within, "Octave"))
            .unless(value is None, "Octave's runs are recorded for seeds 0, 1 and 42")
            .unless(self.run.is_learners(randInitializeWeights), "your own initial weights")
        )

    def _by_octave(self) -> Any:
        if self.weights is Origin.COURSE:
            return OCTAVE["course_weights"]
        return recorded_values(__package__, "octave_on_stand_ins")

    def _if_known_data(self, expectation: Expectation) -> Expectation:
        return expectation.unless(Origin.OTHER in (self.digits, self.weights), "other data")

    def _if_course_training(self, expectation: Expectation) -> Expectation:
        options = tuple(map(self.run.option, [LAMBDA, ITERATIONS, HIDDEN]))
        return (
            expectation.unless(self.digits is Origin.OTHER, "other data")
            .unless(self.run.method is not fmincg, "the figure belongs to fmincg")
            .unless(options != (1, 50, (25,)), "other training options")
        )
