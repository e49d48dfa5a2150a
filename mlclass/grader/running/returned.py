"""Get a learner's function to return its results, and make sense of whatever comes."""

from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Any

import numpy as np

from coursekit.arrays import Array


def with_gradient(function: Callable[..., Any]) -> Callable[..., Any]:
    """Some ports stand in for Octave's `nargout` with an option such as `return_grad=False`."""
    parameters = signature(function).parameters.values()
    switches = [each.name for each in parameters if each.default is False and "grad" in each.name]
    return partial(function, **dict.fromkeys(switches, True))


def as_results(returned: Any, count: int) -> list[Any]:
    """Split it into results, of which there should be `count`."""
    is_unpackable = isinstance(returned, tuple | list) or (
        isinstance(returned, np.ndarray) and returned.shape[:1] == (count,)
    )
    return list(returned)[: 2 * count] if count > 1 and is_unpackable else [returned]


def as_array(result: Any) -> Array | str | None:
    """The result's numbers, or words for what it is if it has none."""
    if result is None:
        return None
    try:
        array = np.asarray(result)
        if array.dtype.kind == "O":
            array = array.astype(float)
    except (TypeError, ValueError) as error:
        return f"a {type(result).__name__} that is no array of numbers ({error})"
    return array if array.dtype.kind in "biuf" else f"of the type {array.dtype.type.__name__}"
