"""What each result of the script should be, given the data that it comes from."""

from collections.abc import Callable
from typing import Any

from coursekit.data.bundle import recorded_values
from coursekit.data.course_files import Data, Origin
from coursekit.reports.checks import Expectation, at_most, equal, near, printed

KERNEL = printed(0.324652, 6, "course")
# Training stops within `tol` of the optimum, so a row on the boundary may fall on either side.
A_ROW_OR_TWO = 0.25  # In percent of about a thousand rows.


class Expected:
    """For results that depend on these files."""

    def __init__(self, *files: Data) -> None:
        origins = {file.provenance.origin for file in files}
        self._origin = origins.pop() if len(origins) == 1 else Origin.OTHER
        self._is_courses = self._origin is Origin.COURSE

    def line(self, C: float) -> Expectation:
        return self._recorded(f"line_{C}", lambda line: near(line, 0, "scikit-learn", share=0.005))

    def rows_missed(self, C: float) -> Expectation:
        return self._claim(1 if C == 1 else 0)

    def bands_accuracy(self) -> Expectation:
        return self._accuracy("bands_accuracy")

    def best_pair(self) -> Expectation:
        return self._recorded("best_pair", lambda pair: equal(pair, "scikit-learn"))

    def fewest_errors(self, allowance: int) -> Expectation:
        return self._recorded("fewest_errors", lambda n: at_most(n + allowance, "scikit-learn"))

    def first_indices(self, count: int) -> Expectation:
        return self._recorded("word_indices", lambda indices: equal(indices[:count], "Octave"))

    def words_found(self) -> Expectation:
        if self._is_courses:
            return equal(53, "course")
        return self._recorded("word_indices", lambda indices: equal(len(indices), "Octave"))

    def ones(self) -> Expectation:
        if self._is_courses:
            return equal(45, "course")
        return self._recorded("word_indices", lambda indices: equal(len(set(indices)), "Octave"))

    def training_accuracy(self) -> Expectation:
        if self._is_courses:
            return printed(99.8, 1, "course")
        return self._accuracy("training_accuracy")

    def test_accuracy(self) -> Expectation:
        return self._accuracy("test_accuracy")

    def top_indices(self) -> Expectation:
        return self._recorded("top_indices", lambda indices: equal(indices, "scikit-learn"))

    def spam_sample(self) -> Expectation:
        return self._claim(1)

    def _claim(self, value: int) -> Expectation:
        """What the course says of its data, and what we made our stand-in to show."""
        return self._if_known_data(equal(value, "course" if self._is_courses else "our own"))

    def _accuracy(self, name: str) -> Expectation:
        return self._recorded(name, lambda percent: near(percent, A_ROW_OR_TWO, "scikit-learn"))

    def _recorded(self, name: str, expect: Callable[[Any], Expectation]) -> Expectation:
        origin = Origin.COURSE if self._is_courses else Origin.STAND_IN
        value = recorded_values(__package__, "recorded")[origin.value][name]
        return self._if_known_data(expect(value))

    def _if_known_data(self, expectation: Expectation) -> Expectation:
        return expectation.unless(self._origin is Origin.OTHER, "other data")
