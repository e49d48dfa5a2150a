"""What each result of the script should be: a class for each of its data files."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from coursekit.data.bundle import recorded_values
from coursekit.data.course_files import Origin
from coursekit.reports.checks import Expectation, Source, at_most, equal, near, printed
from coursekit.run import Run


@dataclass(frozen=True)
class Recorded:
    """The course's and Octave's results on one data file, or Octave's on its stand-in."""

    origin: Origin
    package = __package__

    def octave(self, name: str) -> Any:
        file = "octave" if self.origin is Origin.COURSE else "octave_on_stand_ins"
        return recorded_values(self.package, file)[name]

    def if_known(self, expectation: Expectation) -> Expectation:
        return expectation.unless(self.origin is Origin.OTHER, "other data")

    def near(self, name: str, within: float = 1e-9, *, share: float = 0) -> Expectation:
        return self.if_known(near(self.octave(name), within, "Octave", share=share))

    def printed(self, course_value: Any, octave_value: Any, decimals: int = 6) -> Expectation:
        if self.origin is Origin.COURSE:
            return printed(course_value, decimals, "course")
        return self.if_known(printed(octave_value, decimals, "Octave"))


class Clouds(Recorded):
    def first_three(self) -> Expectation:
        return self.printed([1, 3, 2], self.octave("idx_first_3"), decimals=0)

    def moved(self, k: int) -> Expectation:
        course = [[2.428301, 3.157924], [5.813503, 2.633656], [7.119387, 3.616684]]
        return self.printed(course[k - 1], self.octave("centroids_after_1")[k - 1])

    def final_centroids(self) -> Expectation:
        return self.near("centroids_after_10")

    def sizes(self) -> Expectation:
        return self.if_known(equal(np.array(self.octave("sizes_after_10"), int), "Octave"))


@dataclass(frozen=True)
class Photo(Recorded):
    run: Run

    def centroids(self) -> Expectation:
        by_seed, seed = self.octave("photo_centroids_by_seed"), str(self.run.seed)
        return (
            self.if_known(near(by_seed.get(seed, 0), 1e-9, "Octave"))
            .unless(seed not in by_seed, f"recorded for the seeds {', '.join(by_seed)}")
            .unless(self.run.submission, "your start and your rounding may differ")
        )

    def distortion(self, at_the_start: float) -> Expectation:
        """Neither of k-means' steps can raise it, but for rounding."""
        return at_most(at_the_start + 1e-15, "by hand")

    def bits(self) -> Expectation:
        source: Source = "course" if self.origin is Origin.COURSE else "by hand"
        return self.if_known(equal([393216, 65920], source))

    def variances(self) -> Expectation:
        return self.near("photo_S_diagonal")


class TiltedCloud(Recorded):
    def first_component(self) -> Expectation:
        return self.printed([-0.707107, -0.707107], self.octave("U_first"))

    def variances(self) -> Expectation:
        return self.near("S_diagonal")

    def projected(self) -> Expectation:
        return self.printed(1.481274, self.octave("Z_first"))

    def recovered(self) -> Expectation:
        return self.printed([-1.047419, -1.047419], self.octave("X_rec_first"))


class Images(Recorded):
    def shape(self) -> Expectation:
        source: Source = "course" if self.origin is Origin.COURSE else "by hand"
        return self.if_known(equal([5000, 100], source))

    def variance_kept(self) -> Expectation:
        on_digits = Recorded(Origin.STAND_IN).near("images_variance_kept", 1e-6)
        return self.if_known(on_digits).unless(self.origin is Origin.COURSE, "no figure is known")

    def kept_plus_lost(self) -> Expectation:
        return near(100, 1e-6, "by hand")
