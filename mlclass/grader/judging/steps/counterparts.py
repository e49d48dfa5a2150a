"""Find a value among the lecture's, whatever it is called and however it is laid out.

It may be transposed, have or lack a bias column, be one example's share, or lack a factor.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from coursekit.arrays import Array
from mlclass.grader.judging.steps.lecture import Lecture, Step
from mlclass.grader.running.recording import arrays_in

TOLERANCE = 3e-7


class Counterpart(NamedTuple):
    step: Step | None  # None for a term, an argument, or something plainly made of those.
    factor: float  # The learner's value over the lecture's.
    turn: int = 0  # For one example's share, or one element: which of how many it is.
    turns: int = 1

    @property
    def is_share(self) -> bool:
        return self.turns > 1


class Table(NamedTuple):
    """Known values of one shape, each flattened into a row."""

    rows: Array
    steps: list[Step | None]
    turns: list[tuple[int, int]]  # For one example's share: which of how many it is.


class Known:
    def __init__(self, lecture: Lecture, loose: float) -> None:
        """`loose` is the tolerance of a result that cannot be exact, or else 0."""
        arguments = [each for value in lecture.case.arguments.values() for each in arrays_in(value)]
        hidden = [v for node in lecture.nodes if node.name[0] == "_" for v in node.event.values]
        named = [(step.value.squeeze(), step) for step in lecture.steps]
        plain = [each.squeeze() for each in [*arguments, *lecture.terms, *hidden, np.array(1.0)]]
        plain += [made for value in [*plain, *(v for v, _ in named)] for made in _made_of(value)]
        unique = {(value.shape, value.tobytes()): value for value in plain}.values()
        self.values = [
            (v, step)
            for v, step in [*named, *((v, None) for v in unique)]
            if v.size and np.isfinite(v).all()
        ]

        self.loose = loose
        counts = [step.value for step in lecture.steps if step.name == "m" and not step.value.ndim]
        self.m = int(counts[0]) if counts else max((len(x) for x in arguments if x.ndim), default=1)
        self.sizes = {size for each in arguments for size in each.shape}
        self.sizes |= {x for x in lecture.case.arguments.values() if isinstance(x, int)}
        # What the formulas multiply by: 2, m, and settings such as λ.
        settings = [x for x in lecture.case.arguments.values() if isinstance(x, float) and x]
        sizes = [self.m**power for power in (0, 1, -1, 2, -2)] if self.m else [1]
        rates = [1, *settings, *(1 / each for each in settings)]
        self._factors = np.prod(list(product([1, -1], [1, 2, 0.5], sizes, rates)), axis=1)
        self._tables: dict[tuple[tuple[int, ...], bool], Table] = {}

    def counterparts(self, value: Array, turn: int | None) -> list[Counterpart]:
        """`turn` counts the earlier runs of its line, if that is in a loop."""
        value = value.squeeze()
        if not value.size:
            return []
        found = self._find(value, turn)
        for rest, same_rest in _without_bias(value) if not found else ():
            # A value that differs from a known one in just its first column is a wrong one.
            rivals = self._table(value.shape, shares=turn is not None).rows
            rests = rivals.reshape(-1, *value.shape)[:, *same_rest].reshape(-1, rest.size)
            is_near_miss = self._factors_of(rest.ravel(), rests).any()
            found += [] if is_near_miss else self._find(rest.squeeze(), turn)
        return found

    def agree(self, theirs: Array, ours: Array) -> bool:
        return bool(self._factors_of(theirs, ours[None])[0] == 1)

    def counterparts_where(self, changed: Array, value: Array) -> list[Counterpart]:
        """For an array that is filled in piece by piece."""
        table = self._table(value.squeeze().shape, shares=False)
        factors = self._factors_of(value[changed], table.rows[:, changed.ravel()])
        return [Counterpart(table.steps[i], float(factors[i])) for i in np.flatnonzero(factors)]

    def _find(self, value: Array, turn: int | None) -> list[Counterpart]:
        table = self._table(value.shape, shares=turn is not None)
        factors = self._factors_of(value.ravel(), table.rows)
        # Whole numbers recur by chance, so an example's must come at its own turn.
        is_whole = turn is not None and value.ndim and not (value % 1).any()
        return [
            Counterpart(table.steps[i], float(factors[i]), *table.turns[i])
            for i in np.flatnonzero(factors)
            if not is_whole or (turn or 0) % table.turns[i][1] == table.turns[i][0]
        ]

    def _factors_of(self, value: Array, rows: Array) -> Array:
        """For each row, the allowed factor that makes it the value, or else 0."""
        with np.errstate(all="ignore"):
            close = np.isclose(value, rows, max(TOLERANCE, self.loose), max(1e-12, self.loose))
            same = np.asarray(close.all(axis=1))
            if self.loose or not (value % 1).any() or not len(rows):
                return same.astype(float)
            factors = rows @ value / (rows * rows).sum(axis=1)
            misses = np.abs(factors[:, None] * rows - value).max(axis=1)
            rest = np.flatnonzero(misses <= TOLERANCE * np.abs(value).max())
            allowed = np.isclose(factors[rest, None], self._factors, TOLERANCE, 0)
        found: Array = same.astype(float)
        scaled = ~same[rest] & allowed.any(axis=1)
        found[rest[scaled]] = self._factors[allowed[scaled].argmax(axis=1)]
        return found

    def _table(self, shape: tuple[int, ...], *, shares: bool) -> Table:
        if (shape, shares) not in self._tables:
            size = int(np.prod(shape))
            rows, steps, turns = [np.zeros((0, size))], [], []
            for value, step in self.values:
                for layout in _layouts(value):
                    is_whole = layout.shape == shape or (len(shape) == 1 and layout.size == size)
                    if is_whole or (
                        shares
                        and layout.ndim > len(shape)
                        and (not shape or layout.shape[1:] == shape)
                    ):
                        rows.append(layout.reshape(-1, size))
                        steps += [step] * len(rows[-1])
                        turns += [(i, len(rows[-1])) for i in range(len(rows[-1]))]
            self._tables[shape, shares] = Table(np.concatenate(rows), steps, turns)
        return self._tables[shape, shares]


@lru_cache(maxsize=32)
def known_of(lecture: Lecture, loose: float) -> Known:
    return Known(lecture, loose)


def laid_out_like(known: Array, value: Array, turn: int | None) -> Array | None:
    """The known value in the shape of the learner's, or None if it has no such layout."""
    known, shape = known.squeeze(), value.squeeze().shape
    layouts = list(_layouts(known))
    if turn is not None:
        shares = [each for each in layouts if each.ndim == len(shape) + 1 and len(each)]
        layouts += [each[turn % len(each)] for each in shares]
    for layout in layouts:
        if layout.shape == shape or (len(shape) == 1 and layout.size == value.size):
            return layout.reshape(value.shape)
    rests = (rest.squeeze().shape for rest, _ in _without_bias(value.squeeze()))
    return next((layout for rest in rests for layout in layouts if layout.shape == rest), None)


def _layouts(value: Array) -> Iterator[Array]:
    yield value
    if value.ndim == 2:
        yield value.T
    if value.ndim == 2 and (value[:, 0] == 1).all():
        yield from (value[:, 1:].squeeze(), value[:, 1:].T.squeeze())


def _without_bias(value: Array) -> Iterator[tuple[Array, tuple[slice, ...]]]:
    for axis in range(value.ndim if value.ndim < 3 else 0):
        # Half of a pair says too little, unless the other half is a bias.
        if value.shape[axis] > 1 and (value.size > 2 or value[0] in (0, 1)):
            rest = (slice(None),) * axis + (slice(1, None),)
            yield value[rest], rest


def _made_of(value: Array) -> Iterator[Array]:
    """What people commonly make of an array on their way to the next step."""
    if value.ndim and value.size:
        for each in value, value**2:
            yield from (each, np.array(each.sum()))
            yield from (each.sum(axis=axis) for axis in range(each.ndim) if each.ndim > 1)
        yield np.array(np.linalg.norm(value.ravel()))
