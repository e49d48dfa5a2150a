"""What each result of the script should be, given the data file that it came from."""

from dataclasses import dataclass

from coursekit import fmincg
from coursekit.data.course_files import Origin, Provenance
from coursekit.reports.checks import Expectation, below, equal, near
from coursekit.reports.expected import Recorded
from coursekit.run import Run
from ex8_anomaly_recommender.select_threshold import selectThreshold

# As the course prints them. Each ε comes with half a unit of its last digit.
EPSILONS = {"ex8data1.mat": (8.99e-05, 5e-08), "ex8data2.mat": (1.38e-18, 5e-21)}
F1_SCORES = {"ex8data1.mat": 0.875, "ex8data2.mat": 0.615385}
COSTS = {0: 22.22, 1.5: 31.34}


@dataclass(frozen=True)
class Expected(Recorded):
    package: str = "ex8_anomaly_recommender.lesson"

    # Anomalies.

    def mu(self) -> Expectation:
        return self.near("mu", 1e-9)

    def sigma2(self) -> Expectation:
        return self.near("sigma2", 1e-9)

    def epsilon(self, run: Run) -> Expectation:
        if self.provenance.origin is Origin.COURSE:
            return _if_our_steps(near(*EPSILONS[self.provenance.file_name], "course"), run)
        return _if_our_steps(self.near("epsilon", share=1e-8), run)

    def F1(self) -> Expectation:
        return self.printed("F1", F1_SCORES[self.provenance.file_name], decimals=6)

    def outliers(self, run: Run) -> Expectation:
        if self.provenance[:2] == ("ex8data2.mat", Origin.COURSE):
            return _if_our_steps(equal(117, "course"), run)
        return _if_our_steps(self.by_octave("outliers", decimals=0), run)

    # The recommender.

    def first_mean(self) -> Expectation:
        return self.near("mean_rating_movie_1", 1e-9)

    def cost(self, lambda_: float, parameters: Provenance) -> Expectation:
        return self.printed(f"cost_at_{lambda_}", COSTS[lambda_], decimals=2).unless(
            parameters.origin is not self.provenance.origin, "the two files do not go together"
        )

    def gradient_check(self) -> Expectation:
        return below(1e-9, "course")

    def start_cost(self, run: Run) -> Expectation:
        return self.by_seed("start_cost_by_seed", run.seed, share=1e-8)

    def cost_after_50(self, run: Run) -> Expectation:
        expectation = self.by_seed("cost_after_50_by_seed", run.seed, share=1e-8)
        return expectation.unless(run.method is not fmincg, "the figure belongs to fmincg")

    def final_cost(self) -> Expectation:
        return self.near("final_cost", share=0.002)

    def top_ten(self) -> Expectation:
        return self.near("top_predictions", 0.01)


def _if_our_steps(expectation: Expectation, run: Run) -> Expectation:
    return expectation.unless(run.is_learners(selectThreshold), "your thresholds may differ")
