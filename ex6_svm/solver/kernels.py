"""A kernel function takes two rows. Training needs it for millions of pairs.

So the two kernels of the course are recognized, and computed for whole matrices. The course knows
them by name. We know them by their values on a sample of pairs, so that a lambda or a learner's own
version is fast too, and a wrong one is not quietly put right. `verifying.py` then makes sure.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from coursekit.arrays import Array
from coursekit.errors import BadInput

KernelFunction: TypeAlias = Callable[[Array, Array], Any]
Similarities: TypeAlias = Callable[[Array], Array]  # From k rows to their (k, m) kernel values.

SAMPLED_PAIRS = 24
BLOCK = 50_000  # Kernel values at a time. So few stay in the processor's cache.
SMALLEST = 1e-250  # Below this, a Gaussian's value is about to underflow.
LOG_SMALLEST = np.log(SMALLEST)
MOSTLY_ZEROS = 0.2  # The share of other values up to which a sparse product is faster.


@dataclass(frozen=True)
class Linear:
    def against(self, X: Array) -> Similarities:
        if X.size < 1e5 or np.count_nonzero(X[:100]) > MOSTLY_ZEROS * X[:100].size:
            return lambda rows: rows @ X.T
        from scipy.sparse import csr_array

        sparse = csr_array(X)
        return lambda rows: (sparse @ rows.T).T

    def diagonal(self, X: Array) -> Array:
        return _squared_lengths(X)


@dataclass(frozen=True)
class Gaussian:
    gamma: float  # 1 / (2σ²)

    def against(self, X: Array) -> Similarities:
        """‖a − b‖² = ‖a‖² − 2a·b + ‖b‖² takes one matrix product, but loses digits far from 0."""
        centre = X.mean(axis=0)
        lengths = self.gamma * _squared_lengths(X - centre)
        if lengths.max() > 1e6:  # Even from the centre, that is too many σ.
            from scipy.spatial.distance import cdist

            return lambda rows: _exp(-self.gamma * cdist(rows, X, "sqeuclidean"))
        columns = np.ascontiguousarray(2 * self.gamma * (X - centre).T)

        def similarities(rows: Array) -> Array:
            rows = rows - centre
            exponents = rows @ columns
            exponents -= lengths
            exponents -= self.gamma * _squared_lengths(rows)[:, None]
            return _exp(exponents)

        return similarities

    def diagonal(self, X: Array) -> Array:
        return np.ones(len(X))


@dataclass(frozen=True)
class PairByPair:
    """Any other kernel."""

    function: KernelFunction

    def against(self, X: Array) -> Similarities:
        return lambda rows: np.array(
            [self.of_pairs(np.broadcast_to(row, X.shape), X) for row in rows]
        )

    def diagonal(self, X: Array) -> Array:
        return self.of_pairs(X, X)

    def of_pairs(self, A: Array, B: Array) -> Array:
        values = np.array([self.function(a, b) for a, b in zip(A, B, strict=True)], dtype=float)
        if values.size != len(A) or not np.isfinite(values).all():
            raise BadInput("kernelFunction must return one finite number for two rows")
        return values.ravel()


Kernel: TypeAlias = Linear | Gaussian | PairByPair


def recognized(function: KernelFunction, X: Array) -> Kernel:
    """The fastest way to compute this function on rows such as those of X."""
    general = PairByPair(function)
    A, B = _sample_of_pairs(X)
    values = general.of_pairs(A, B)

    rounding = 1e-12 * np.sqrt(_squared_lengths(A) * _squared_lengths(B))
    if values.any() and np.all(np.abs(values - (A * B).sum(axis=1)) <= rounding):
        return Linear()

    if np.all(values[(A != B).any(axis=1)] <= SMALLEST):
        # A narrow Gaussian shows its width only on pairs that are closer than any of these.
        closer = A[-1] + np.logspace(-1, -10, 10)[:, None] * (B[-1] - A[-1])
        A, B = np.vstack([A, A[[-1] * 10]]), np.vstack([B, closer])
        values = general.of_pairs(A, B)
    squared_distances = _squared_lengths(A - B)
    telling = np.flatnonzero((values > SMALLEST) & (values < 1) & (squared_distances > 0))
    if telling.size:
        farthest = telling[squared_distances[telling].argmax()]
        gamma = -np.log(values[farthest]) / squared_distances[farthest]
        if np.allclose(values, np.exp(-gamma * squared_distances), rtol=1e-9, atol=SMALLEST):
            return Gaussian(float(gamma))
    return general


def in_blocks(X: Array, partners: int) -> list[Array]:
    """X, a few rows at a time, for a comparison with this many other rows."""
    size = max(BLOCK // partners, 16)
    return [X[i : i + size] for i in range(0, len(X), size)]


def _exp(exponents: Array) -> Array:
    """In place, and with a floor, since exp is many times slower where it underflows."""
    np.exp(exponents.clip(LOG_SMALLEST, 0, out=exponents), out=exponents)
    return exponents


def _sample_of_pairs(X: Array) -> tuple[Array, Array]:
    """Rows from all over X, and the longest row with itself, its nearest and its farthest."""
    lengths = _squared_lengths(X)
    longest = int(lengths.argmax())
    distances = lengths - 2 * (X @ X[longest]) + lengths[longest]
    nearest = np.where(distances > 1e-12 * distances.max(), distances, np.inf).argmin()
    first, second = np.random.default_rng(0).integers(len(X), size=(2, SAMPLED_PAIRS))
    partners = np.array([longest, nearest, distances.argmax()])
    return X[np.append(first, [longest] * 3)], X[np.append(second, partners)]


def _squared_lengths(rows: Array) -> Array:
    lengths: Array = np.einsum("ij,ij->i", rows, rows)
    return lengths
