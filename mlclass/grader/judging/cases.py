"""The inputs on which a task is tried, with what a right and a mistaken solution return."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial, reduce
from zlib import crc32

import numpy as np

from coursekit.task_helpers import Unpredictable
from coursekit.tasks import Edge, Solution, Task, Values, Variation


@dataclass(eq=False)
class Case:
    task: Task
    arguments: Values
    _solutions: dict[tuple[Variation, ...], Solution] = field(default_factory=dict)

    @cached_property
    def expected(self) -> Values:
        return self.task.solve(self.arguments)

    def predicted(self, variations: tuple[Variation, ...]) -> Values | None:
        """What a solution with these mistakes returns, or None if it can only be said to fail."""
        try:
            with np.errstate(all="ignore"):
                return self._solution(variations)(self.arguments)
        except (Unpredictable, ArithmeticError, IndexError, ValueError):
            return None

    def _solution(self, variations: tuple[Variation, ...]) -> Solution:
        """It remembers its results, since each variation on top of it asks for the same few."""
        if variations not in self._solutions:
            solution: Solution = self.task.solve
            if variations:
                solution = partial(variations[-1], self._solution(variations[:-1]))
            self._solutions[variations] = _remembering(solution)
        return self._solutions[variations]


def _remembering(solution: Solution) -> Solution:
    known: dict[object, tuple[Values, Values]] = {}

    def remembering(a: Values) -> Values:
        key = (*a, *map(id, a.values()))
        if key not in known:
            known[key] = a, solution(a)  # While `a` is kept, its ids cannot be used again.
        return known[key][1]

    return remembering


@cache
def ordinary_cases(task: Task) -> Sequence[Case]:
    return [Case(task, arguments) for arguments in task.cases]


@cache
def edge_cases(task: Task, edge: Edge) -> Sequence[Case]:
    return [Case(task, arguments) for arguments in edge.cases]


@lru_cache(maxsize=256)
def drawn_cases(task: Task, seed: int, *, hidden: bool = True) -> Sequence[Case]:
    """Feedback never shows the hidden ones. The others serve as examples when those fail."""
    rng = np.random.default_rng([seed, crc32(task.name.encode()), hidden])
    return [Case(task, arguments) for arguments in task.draw(rng)]


def varied(solution: Solution, variations: Iterable[Variation]) -> Solution:
    return reduce(lambda f, variation: partial(variation, f), variations, solution)
