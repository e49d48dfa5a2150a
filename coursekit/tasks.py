"""The words in which an exercise declares what is graded, and how it is known to go wrong.

Throughout, `a` is the arguments of one call, and `f` is a solution: `f(a)` gives its results.
A mistake is a small variation on `f`. So is another port's convention.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from coursekit.arrays import Array


class Values(dict[str, Any]):
    """Arguments or results, by name and in the course's order: `a.X`, `f(a).grad`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def but(self, **changes: Any) -> "Values":
        return Values(self, **changes)


Solution: TypeAlias = Callable[[Values], Values]
Variation: TypeAlias = Callable[[Solution, Values], Values]
Condition: TypeAlias = Callable[[Values], bool]


class Wreckage(NamedTuple):
    """What a call that gave no usable numbers left behind."""

    message: str
    shapes: Collection[tuple[int, ...]]  # Of the arrays in the function that crashed.
    arguments: Values


class Mistake:
    """It is named when a solution behaves as one of the variations does on every input.

    A variation masks the values that it cannot foretell. A mistake that crashes may have a
    `symptom` in place of a variation. The hint says where to look, and never gives the solution.
    """

    def __init__(
        self,
        name: str,
        hint: str,
        *variations: Variation,
        symptom: Callable[[Wreckage], bool] = lambda wreckage: False,
    ) -> None:
        self.name, self.hint, self.variations, self.symptom = name, hint, variations, symptom


@dataclass(frozen=True)
class Convention:
    """Another way to pass the same things. `adapt` makes such a solution behave as ours does."""

    remark: str
    adapt: Variation
    # Set where it departs from Octave's order or labels. Then it must hold throughout a
    # submission, and strict grading takes it for this mistake.
    if_strict: Mistake | None = None


@dataclass(frozen=True, eq=False)
class Part:
    """One row of the table of points."""

    number: int
    name: str
    points: int
    results: Sequence[str] = ()  # Those that it looks at. By default, all.
    when: Condition = lambda a: True  # The cases that it looks at.
    builds_on: Sequence[Callable[..., Any]] = ()  # Graded functions whose faults it may inherit.
    # What to compare, where the results themselves have no one right value.
    summary: Callable[[Values], Values] = lambda results: results
    # Regions of its one result, so that the grader can say which is wrong.
    regions: Callable[[Values, Array], Mapping[str, Array]] | None = None
    blank: float | None = 0  # What the course's own starter returns.
    given: Sequence[str] = ()  # Results that this starter has right already.


@dataclass(frozen=True, eq=False)
class Task:
    """A graded function."""

    reference: Callable[..., Any]
    results: Mapping[str, Callable[[Array], Any]]  # Each one's name, and its form.
    parts: Sequence[Part]
    cases: Sequence[Values]  # The smallest first: a wrong answer is shown on the first that fails.
    mistakes: Sequence[Mistake]
    conventions: Sequence[Convention] = ()
    conditions: Mapping[str, Condition] = field(default_factory=dict)  # For "only when λ > 0".
    remarks: Sequence[tuple[Values, str]] = ()  # Cases that cost no points, and what to say.
    options: Mapping[str, Any] = field(default_factory=dict)  # For the reference.
    supplied: str = ""  # The starter's imports.
    shortcuts: Sequence[Callable[..., Any]] = ()  # Other functions of ours that do the whole job.
    # For results that cannot be exact. Each is both relative and absolute.
    tolerances: Mapping[str, float] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def is_optional(self) -> bool:
        return not any(part.points for part in self.parts)

    def solve(self, a: Values) -> Values:
        returned = self.reference(**{**self.options, **a})
        several = len(self.results) > 1
        return Values(zip(self.results, returned if several else [returned], strict=True))
