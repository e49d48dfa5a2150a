"""What a result is expected to be, and on whose authority."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array
from coursekit.reports.numerals import display

# "by hand" follows from a formula. "our own" is a claim of one of our experiments, which no other
# system has confirmed.
Source = Literal["course", "Octave", "scikit-learn", "by hand", "our own"]


@dataclass(frozen=True)
class Check:
    name: str
    expected: Any
    actual: Any
    source: Source
    passed: bool | None  # None where nothing was compared.
    rule: str  # What was expected, in words; or why nothing was.

    @property
    def verdict(self) -> str:
        return {True: "passed", False: "FAILED", None: "not compared"}[self.passed]

    @property
    def cells(self) -> list[str]:
        """Name, expected, got, source and verdict."""
        source = "" if self.passed is None else self.source
        return [self.name, self.rule, display(self.actual), source, self.verdict]


def tally(checks: Iterable[Check]) -> str:
    count = Counter(check.passed for check in checks)
    return f"{count[True]} passed, {count[False]} failed, {count[None]} not compared"


@dataclass(frozen=True)
class Expectation:
    value: Any
    source: Source
    rule: str
    holds: Callable[[Array], Any] | None

    def unless(self, condition: object, reason: str) -> "Expectation":
        """The same expectation or, if the condition is true, one that compares nothing."""
        if condition and self.holds:
            return replace(self, value=None, rule=reason, holds=None)
        return self

    def check(self, name: str, actual: ArrayLike) -> Check:
        actual, passed = np.asarray(actual), None
        if self.holds:
            passed = actual.shape == np.shape(self.value) and bool(np.all(self.holds(actual)))
        return Check(name, self.value, actual, self.source, passed, self.rule)


def near(value: ArrayLike, within: float, source: Source, *, share: float = 0) -> Expectation:
    """Off by at most `within`, plus `share` of the value."""
    rule = f"{display(value)} ± " + (f"{100 * share:g}%" if share else f"{within:g}")
    return Expectation(value, source, rule, lambda actual: np.isclose(actual, value, share, within))


def printed(value: ArrayLike, decimals: int, source: Source) -> Expectation:
    """Equal to a figure that was printed with this many decimals."""
    numbers = np.ravel(value)
    rule = ", ".join(f"{x:.{decimals}f}" for x in numbers) if len(numbers) <= 4 else display(value)
    return replace(near(value, 0.5 * 10**-decimals, source), rule=rule)


def equal(value: ArrayLike, source: Source) -> Expectation:
    return Expectation(value, source, display(value), lambda actual: actual == value)


def below(limit: float, source: Source) -> Expectation:
    return Expectation(limit, source, f"< {limit:g}", lambda actual: actual < limit)


def at_most(limit: float, source: Source) -> Expectation:
    return Expectation(limit, source, f"≤ {limit:g}", lambda actual: actual <= limit)


def above(limit: float, source: Source) -> Expectation:
    return Expectation(limit, source, f"> {limit:g}", lambda actual: actual > limit)
