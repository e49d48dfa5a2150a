"""What each result of the script should be, given the data file that it came from."""

from dataclasses import dataclass

from coursekit.data.course_files import Origin
from coursekit.reports.checks import Expectation, Source, at_most, equal, near
from coursekit.reports.expected import Recorded
from coursekit.run import Run

MOVED_CENTROIDS = {1: [2.428301, 3.157924], 2: [5.813503, 2.633656], 3: [7.119387, 3.616684]}


@dataclass(frozen=True)
class Expected(Recorded):
    package: str = "ex7_kmeans_pca.lesson"

    # k-means.

    def first_three(self) -> Expectation:
        return self.printed("idx_first_3", [1, 3, 2], decimals=0)

    def moved(self, k: int) -> Expectation:
        return self.printed(f"moved_{k}", MOVED_CENTROIDS[k], decimals=6)

    def final_centroids(self) -> Expectation:
        return self.near("centroids_after_10", 1e-9)

    def sizes(self) -> Expectation:
        return self.by_octave("sizes_after_10", decimals=0)

    def colours(self, run: Run) -> Expectation:
        expectation = self.by_seed("centroids_by_seed", run.seed, within=1e-9)
        return expectation.unless(run.submission, "your start and your rounding may differ")

    def distortion(self, at_the_start: float) -> Expectation:
        """Neither of k-means' steps can raise it, but for rounding."""
        return at_most(at_the_start + 1e-15, "by hand")

    def bits(self) -> Expectation:
        return self._from_the_sizes([393216, 65920])

    # PCA.

    def variances(self) -> Expectation:
        return self.near("S_diagonal", 1e-9)

    def first_component(self) -> Expectation:
        return self.printed("U_first", [-0.707107, -0.707107], decimals=6)

    def projected(self) -> Expectation:
        return self.printed("Z_first", 1.481274, decimals=6)

    def recovered(self) -> Expectation:
        return self.printed("X_rec_first", [-1.047419, -1.047419], decimals=6)

    def shape(self) -> Expectation:
        return self._from_the_sizes([5000, 100])

    def variance_kept(self) -> Expectation:
        if self.provenance.origin is Origin.COURSE:
            return Expectation(None, "Octave", "no figure is known", None)
        return self.near("variance_kept", 1e-6)

    def kept_plus_lost(self) -> Expectation:
        return near(100, 1e-6, "by hand")

    def _from_the_sizes(self, value: list[int]) -> Expectation:
        source: Source = "course" if self.provenance.origin is Origin.COURSE else "by hand"
        return self.if_known_data(equal(value, source))
