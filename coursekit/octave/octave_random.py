"""Octave's random numbers, bit for bit."""

import numpy as np

from coursekit.arrays import Array, as_count


class OctaveRandom:
    """The stream that Octave gives after `rand("state", seed)`; unpredictable without a seed."""

    def __init__(self, seed: int | None = None) -> None:
        # Both use the Mersenne Twister. NumPy seeds it as Octave does only when given a list.
        self._twister = np.random.RandomState(
            None if seed is None else [as_count(seed, "seed", least=0)]
        )

    def rand(self, rows: int, columns: int) -> Array:
        """Uniform numbers between 0 and 1, filled in column by column."""
        rows, columns = as_count(rows, "rows", least=0), as_count(columns, "columns", least=0)
        return self._twister.random_sample((columns, rows)).T

    def randperm(self, n: int) -> Array:
        """The numbers 1..n in random order. Subtract 1 to index an array with them."""
        n = as_count(n, "n", least=0)
        order = list(range(1, n + 1))
        for i, u in enumerate(self._twister.random_sample(n).tolist()):
            j = i + int(u * (n - i))
            order[i], order[j] = order[j], order[i]
        return np.array(order, dtype=int)
