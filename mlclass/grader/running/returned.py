"""Get a learner's function to return its results, and make sense of whatever comes."""

from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.tasks import Unusable

MAX_VALUES = 100_000  # In one result that is graded.
MAX_RESULTS = 12


def with_gradient(function: Callable[..., Any]) -> Callable[..., Any]:
    """Some ports stand in for Octave's `nargout` with an option such as `return_grad=False`."""
    parameters = signature(function).parameters.values()
    switches = [each.name for each in parameters if each.default is False and "grad" in each.name]
    return partial(function, **dict.fromkeys(switches, True))


def as_results(returned: Any, count: int) -> list[Any]:
    """Split it into results, of which there should be `count`."""
    if count == 1:  # A tuple may be a vector too, but not if it holds arrays or lists.
        first_two = returned[:2] if isinstance(returned, tuple) else ()
        is_several = any(isinstance(x, list) or getattr(x, "ndim", 0) for x in first_two)
    else:
        is_several = isinstance(returned, tuple | list) or (
            isinstance(returned, np.ndarray) and returned.shape[:1] == (count,)
        )
    return list(returned)[:MAX_RESULTS] if is_several else [returned]


def as_array(result: Any, most: float = np.inf) -> Array | Unusable:
    """The result's numbers or text, or words for what it is if it has none."""
    if result is None:
        return Unusable()
    try:
        array = np.array(result)
        if array.dtype.kind != "U":
            array = array.astype(float, casting="unsafe" if array.dtype == object else "same_kind")
    except (TypeError, ValueError, OverflowError) as error:
        return Unusable(f"a {type(result).__name__} that is no array of numbers ({error})")
    return array if array.size <= most else Unusable(f"an array of shape {array.shape}")
