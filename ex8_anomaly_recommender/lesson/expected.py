"""What each result of the script should be, given the data and the options."""

from dataclasses import dataclass

from coursekit import fmincg
from coursekit.data.course_files import Origin
from coursekit.reports.checks import Expectation, below, equal, near
from coursekit.run import Run
from ex7_kmeans_pca.lesson.expected import Recorded
from ex8_anomaly_recommender.select_threshold import selectThreshold

# As the course prints them: ε, half a unit of its last digit, and F1.
THRESHOLDS = {"data1": (8.99e-05, 5e-08, 0.875), "data2": (1.38e-18, 5e-21, 0.615385)}


class _Recorded(Recorded):
    package = __package__


@dataclass(frozen=True)
class Servers(_Recorded):
    run: Run
    name: str

    def mu(self) -> Expectation:
        return self.near(f"{self.name}_mu")

    def sigma2(self) -> Expectation:
        return self.near(f"{self.name}_sigma2")

    def epsilon(self) -> Expectation:
        if self.origin is Origin.COURSE:
            return self._if_our_grid(near(*THRESHOLDS[self.name][:2], "course"))
        return self._if_our_grid(self.near(f"{self.name}_epsilon", 0, share=1e-8))

    def F1(self) -> Expectation:
        return self.printed(THRESHOLDS[self.name][2], self.octave(f"{self.name}_F1"))

    def outliers(self) -> Expectation:
        if self.origin is Origin.COURSE and self.name == "data2":
            return self._if_our_grid(equal(117, "course"))
        count = int(self.octave(f"{self.name}_outliers"))
        return self._if_our_grid(self.if_known(equal(count, "Octave")))

    def _if_our_grid(self, expectation: Expectation) -> Expectation:
        return expectation.unless(self.run.is_learners(selectThreshold), "your steps may differ")


class Ratings(_Recorded):
    def first_mean(self) -> Expectation:
        return self.near("mean_rating_movie_1")


@dataclass(frozen=True)
class Cost(_Recorded):
    origin_of_parameters: Origin

    def cost(self, lambda_: float) -> Expectation:
        course, octave = (
            {0: 22.22, 1.5: 31.34}[lambda_],
            self.octave("cost_by_lambda")[str(lambda_)],
        )
        return self.printed(course, octave, decimals=2).unless(
            self.origin is not self.origin_of_parameters, "the two files do not go together"
        )

    def gradient_check(self) -> Expectation:
        return below(1e-9, "course")


@dataclass(frozen=True)
class Training(_Recorded):
    run: Run

    def start_cost(self) -> Expectation:
        return self._from_seed("start_cost_by_seed")

    def cost_after_50(self) -> Expectation:
        expectation = self._from_seed("cost_after_50_by_seed")
        return expectation.unless(self.run.method is not fmincg, "the figure belongs to fmincg")

    def final_cost(self) -> Expectation:
        return self.if_known(near(round(self.octave("final_cost")), 0, "Octave", share=0.01))

    def top_ten(self) -> Expectation:
        return self.near("top_predictions", 0.01)

    def _from_seed(self, name: str) -> Expectation:
        by_seed, seed = self.octave(name), str(self.run.seed)
        expectation = self.if_known(near(by_seed.get(seed, 0), 0, "Octave", share=1e-8))
        reason = f"recorded for the seeds {', '.join(by_seed)}" if by_seed else "no figure is known"
        return expectation.unless(seed not in by_seed, reason)
