"""Give a learner's code what Python 2 and older NumPy and SciPy had: it was right when written.

Nothing is changed in the libraries themselves. The learner's imports get stand-ins for them, and
each use of something old is noted, with its replacement.
"""

import builtins
import functools
import math
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any, TypeAlias

import numpy as np

Note: TypeAlias = Callable[[str], None]

NUMPY = {  # The old name, and today's.
    **{name: name for name in ["float", "int", "bool", "object", "str", "complex", "math"]},
    **dict.fromkeys(["Inf", "Infinity", "infty", "PINF"], "np.inf"),
    **dict.fromkeys(["NaN", "NAN"], "np.nan"),
    "NINF": "-np.inf",
    "float_": "np.float64",
    "mat": "np.asmatrix",
    "product": "np.prod",
    "cumproduct": "np.cumprod",
    "row_stack": "np.vstack",
    "alltrue": "np.all",
    "sometrue": "np.any",
    "round_": "np.round",
    "in1d": "np.isin",
    "rank": "np.ndim",
    "asscalar": "np.ndarray.item",
    "asfarray": "np.float64",
}
PYTHON_2 = {"xrange": "range", "long": "int", "unicode": "str", "reduce": "functools.reduce"}
MINIMIZERS = "minimize", "fmin_tnc", "fmin_l_bfgs_b", "fmin_cg", "fmin_bfgs", "fmin_ncg"


def todays(expression: str) -> Any:
    return eval(expression, {"np": np, "math": math, "functools": functools})


def python_2_builtins(note: Note, *, is_python_2: bool) -> dict[str, Any]:
    def noted(name: str, *arguments: Any) -> Any:
        note(f"{name} is Python 2. Today it is {PYTHON_2[name]}.")
        return todays(PYTHON_2[name])(*arguments)

    def listed(name: str, *arguments: Any) -> list[Any]:
        return list(getattr(builtins, name)(*arguments))

    gave_lists = ["range", "map", "filter", "zip"] if is_python_2 else []
    return {
        **{name: functools.partial(noted, name) for name in PYTHON_2},
        **{name: functools.partial(listed, name) for name in gave_lists},
    }


def as_it_was(module: Any, note: Note) -> Any:
    is_covered = getattr(module, "__name__", "") in ("numpy", "scipy", "scipy.optimize")
    return OlderModule(module, note) if isinstance(module, ModuleType) and is_covered else module


class OlderModule(ModuleType):
    def __init__(self, module: ModuleType, note: Note) -> None:
        super().__init__(module.__name__)
        self._module, self._note = module, note

    def offers(self, name: str) -> bool:
        """Whether `import *` gave this name."""
        is_old = name in NUMPY or (self.__name__ == "scipy" and name in np.__all__)
        return name in self._module.__all__ or (is_old and not hasattr(builtins, name))

    def __getattr__(self, name: str) -> Any:
        if not hasattr(self._module, name):
            return self._dropped(name)
        value = as_it_was(getattr(self._module, name), self._note)
        if self.__name__ == "scipy.optimize" and name in MINIMIZERS:
            value = functools.partial(_minimize, value, self._note)
        elif self.__name__ == "numpy" and name in LENIENT:
            value = functools.partial(LENIENT[name], value, self._note)
        setattr(self, name, value)
        return value

    def _dropped(self, name: str) -> Any:
        replacement = NUMPY.get(name)
        if self.__name__ == "scipy" and not name.startswith("_") and not replacement:
            homes = {"np": np, "np.random": np.random}
            replacement = next((f"{k}.{name}" for k, v in homes.items() if hasattr(v, name)), None)
        if replacement is None:
            return getattr(self._module, name)
        self._note(f"{self.__name__}.{name} has been dropped. Today it is {replacement}.")
        return todays(replacement)


def _minimize(minimize: Any, note: Note, *arguments: Any, **options: Any) -> Any:
    """Older versions flattened the start and the gradient."""

    def flat(value: Any) -> Any:
        if np.ndim(value) < 2:
            return value
        note("Today SciPy's optimizers need the start and the gradient flat: use .ravel().")
        return np.asarray(value).ravel()

    def flattening(function: Any) -> Any:
        def call(*inputs: Any) -> Any:
            result = function(*inputs)
            return tuple(map(flat, result)) if isinstance(result, tuple | list) else flat(result)

        return call if callable(function) else function

    changes = {"fun": flattening, "x0": flat, "jac": flattening, "fprime": flattening}
    changes |= {"func": flattening, "f": flattening}
    first = [change(each) for change, each in zip([flattening, flat], arguments, strict=False)]
    options = {k: changes[k](v) if k in changes else v for k, v in options.items()}
    return minimize(*first, *arguments[2:], **options)


def _array(array: Any, note: Note, *arguments: Any, **options: Any) -> Any:
    try:
        return array(*arguments, **options)
    except ValueError as error:
        if "inhomogeneous" not in str(error) or arguments[1:] or options:
            raise
    note("Today np.array refuses pieces of different shapes: keep them in a list.")
    pieces = np.empty(len(arguments[0]), object)
    for i, piece in enumerate(arguments[0]):
        pieces[i] = piece
    return pieces


def _sum(total: Any, note: Note, *arguments: Any, **options: Any) -> Any:
    if arguments and isinstance(arguments[0], Iterator):
        note("Today np.sum takes no generator: use Python's own sum.")
        return sum(arguments[0])
    return total(*arguments, **options)


def _reshape(reshape: Any, note: Note, *arguments: Any, **options: Any) -> Any:
    if "newshape" in options and arguments:
        note("Today np.reshape has no keyword newshape: give the shape by its position.")
        arguments = (*arguments, options.pop("newshape"))
    return reshape(*arguments, **options)


LENIENT: dict[str, Callable[..., Any]] = {
    "array": _array,
    "asarray": _array,
    "sum": _sum,
    "reshape": _reshape,
}


def _takes_an_array_for_a_number() -> bool:
    return np.lib.NumpyVersion(np.__version__) < "2.4.0"


def one_number(value: Any, note: Note) -> Any:
    """Older versions took an array of one element wherever a number belongs."""
    if not (isinstance(value, np.ndarray) and value.size == 1 and value.ndim):
        return value
    if not _takes_an_array_for_a_number():
        note("Today NumPy takes no array of one element for a number: use .item().")
    return value.item()
