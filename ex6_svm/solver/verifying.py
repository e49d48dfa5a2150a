"""A kernel function may match a known kernel on a sample of pairs, and differ on others.

One that only passes its rows on to linearKernel or gaussianKernel cannot. Any other is compared
again for every row that a model is trained on or asked about.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

import numpy as np

from coursekit.arrays import Array
from ex6_svm.solver.kernels import Kernel, KernelFunction, PairByPair, in_blocks

Arguments = ParamSpec("Arguments")


class _Placeholder:
    """Takes the place of a row or a result. Arithmetic on it fails, and a look at it is noted."""

    was_read = False

    def __array__(self, *_: Any, **__: Any) -> Any:
        self.was_read = True
        raise TypeError("a placeholder has no value")

    __eq__ = __bool__ = __array__


def known_kernel(function: Callable[Arguments, float]) -> Callable[Arguments, float]:
    """Mark one of our kernels: given two placeholders, it gives the first one back."""

    @wraps(function)
    def kernel(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Any:
        if len(args) > 1 and type(args[0]) is type(args[1]) is _Placeholder:
            return args[0]
        return function(*args, **kwargs)

    return kernel


def verified(kernel: Kernel, function: KernelFunction, X: Array, support: Array) -> Kernel:
    """`kernel` if it gives what `function` does, and otherwise the function pair by pair.

    Each row of X is tried with the support vectors that are most and least like it, where a floor
    or a cap would show, and with one at random.
    """
    if isinstance(kernel, PairByPair) or not len(support) or _only_calls_ours(function):
        return kernel
    general, rng = PairByPair(function), np.random.default_rng(0)
    similarities = kernel.against(support)
    for rows in in_blocks(X, len(support)):
        K, each = similarities(rows), np.arange(len(rows))
        rounding = 1e-7 * np.sqrt(kernel.diagonal(rows) * kernel.diagonal(support).max())
        for partners in K.argmax(axis=1), K.argmin(axis=1), rng.choice(len(support), len(rows)):
            values = general.of_pairs(rows, support[partners])
            if np.any(np.abs(values - K[each, partners]) > rounding):
                return general
    return kernel


def _only_calls_ours(function: KernelFunction) -> bool:
    x1: Any = _Placeholder()
    x2: Any = _Placeholder()
    try:
        return function(x1, x2) is x1 and not (x1.was_read or x2.was_read)
    except Exception:  # Whatever it tried to do with them.
        return False
