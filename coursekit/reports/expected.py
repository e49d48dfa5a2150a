"""What each result of a script should be, given the data file that it came from."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import ArrayLike

from coursekit.data.bundle import recorded_values
from coursekit.data.course_files import Origin, Provenance
from coursekit.reports.checks import Expectation, near, printed


@dataclass(frozen=True)
class Recorded:
    """`package` holds Octave's values by file name, for the course's files and our stand-ins."""

    provenance: Provenance
    package: str

    def printed(self, name: str, course_value: ArrayLike, decimals: int) -> Expectation:
        """A figure that the course prints. On the stand-in, Octave's takes its place."""
        if self.provenance.origin is Origin.COURSE:
            return printed(course_value, decimals, "course")
        return self.by_octave(name, decimals)

    def by_octave(self, name: str, decimals: int) -> Expectation:
        return self.if_known_data(printed(self.recorded(name), decimals, "Octave"))

    def near(self, name: str, within: float = 0, *, share: float = 0) -> Expectation:
        return self.if_known_data(near(self.recorded(name), within, "Octave", share=share))

    def by_seed(self, name: str, seed: int, within: float = 0, share: float = 0) -> Expectation:
        """What Octave got after `rand("state", seed)`."""
        values = self.recorded(name)
        expectation = near(values.get(str(seed), 0), within, "Octave", share=share)
        reason = f"recorded for the seeds {', '.join(values)}" if values else "no figure is known"
        return self.if_known_data(expectation).unless(str(seed) not in values, reason)

    def recorded(self, name: str) -> Any:
        record = "octave" if self.provenance.origin is Origin.COURSE else "octave_on_stand_ins"
        return recorded_values(self.package, record)[self.provenance.file_name][name]

    def if_known_data(self, expectation: Expectation) -> Expectation:
        return expectation.unless(self.provenance.origin is Origin.OTHER, "other data")
