"""A graded function, and the rows of the table of points that it earns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.tasks.mistakes import Convention, Edge, Mistake
from coursekit.tasks.values import Condition, Values


@dataclass(frozen=True, eq=False)
class Part:
    """One row of the table of points."""

    number: int
    name: str
    points: int
    results: Sequence[str] = ()  # Those that it looks at. By default, all.
    when: Condition = lambda a: True  # The cases that it looks at.
    builds_on: Sequence[Callable[..., Any]] = ()  # Graded functions whose faults it may inherit.
    # What to compare, given the arguments and results, where these have no one right value.
    summary: Callable[[Values, Values], Values] = lambda a, results: results
    # Regions of its one result, so that the grader can say which is wrong.
    regions: Callable[[Values, Array], Mapping[str, Array]] | None = None
    # What the course's own starter returns: one number throughout, or results from the arguments.
    blank: float | Callable[[Values], Values] | None = 0
    given: Sequence[str] = ()  # Results that this starter has right already.


@dataclass(frozen=True, eq=False)
class Task:
    """A graded function."""

    reference: Callable[..., Any]
    results: Mapping[str, Callable[[Any], Any]]  # Each one's name, and its form.
    parts: Sequence[Part]
    cases: Sequence[Values]  # The smallest first: a wrong answer is shown on the first that fails.
    mistakes: Sequence[Mistake]
    conventions: Sequence[Convention] = ()
    edges: Sequence[Edge] = ()
    # Ordinary cases with fresh numbers, at least one for each part. Feedback never shows them, so
    # a table of answers earns nothing. A right solution must pass whatever is drawn.
    draw: Callable[[np.random.Generator], Sequence[Values]] = lambda rng: ()
    # A plain solution whose assignments, in order, are the lecture's steps under the lecture's
    # names. A learner's values are compared with them. By default, the reference itself.
    steps: Callable[..., Any] | None = None
    # For "only when λ > 0": the words, and how to change a case in that alone so that they are
    # false of it. A case of which they are false already comes back unchanged.
    conditions: Mapping[str, Callable[[Values], Values]] = field(default_factory=dict)
    remarks: Sequence[tuple[Values, str]] = ()  # Cases that never cost points, and what to say.
    options: Mapping[str, Any] = field(default_factory=dict)  # For the reference.
    supplied: str = ""  # The starter's imports.
    shortcuts: Sequence[Callable[..., Any]] = ()  # Other functions of ours that do the whole job.
    # For results that cannot be exact. Each is both relative and absolute.
    tolerances: Mapping[str, float] = field(default_factory=dict)
    other_names: Sequence[str] = ()  # What other ports call it. Near spellings need no entry.
    gradient_apart: bool = False  # Whether other ports may give grad by a second function.
    in_course: bool = True  # If we added it, it carries points only where our starters set it.
    # Text files by name, for the working folder. They take the place of the learner's own of that
    # name, at whatever path it is opened.
    files: Callable[[], Mapping[str, str]] = dict
    time_factor: float = 1  # For a function that trains: how many times the usual limit it gets.

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def arguments(self) -> list[str]:
        return list(self.cases[0])

    @property
    def is_optional(self) -> bool:
        return not any(part.points for part in self.parts)

    def solve(self, a: Values) -> Values:
        returned = self.reference(**{**self.options, **a})
        several = len(self.results) > 1
        return Values(zip(self.results, returned if several else [returned], strict=True))
