"""Turn what a user passes into a checked array, or say what is wrong with it."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coursekit.errors import BadInput

Array: TypeAlias = NDArray[Any]


def as_numbers(values: ArrayLike, name: str) -> Array:
    """Return `values` as float64. An array that already is one is not copied."""
    try:
        array = np.asarray(values)
        if array.dtype.kind == "c":
            raise TypeError("it is complex")
        if array is not values:  # Conversion would hide these.
            if values is None:
                raise TypeError("it is None")
            if hasattr(values, "toarray"):
                raise TypeError("it is sparse, so call its toarray()")
            if hasattr(values, "filled") and np.ma.is_masked(values):
                raise TypeError("some of its entries are masked")
        return array.astype(float, copy=False)
    except (TypeError, ValueError) as error:
        raise BadInput(f"{name} must be a rectangular array of real numbers: {error}") from None


def as_floats(values: ArrayLike, name: str) -> Array:
    """As `as_numbers`, but float32, in which the second course's networks compute, stays."""
    is_single = getattr(values, "dtype", None) == np.float32
    return np.asarray(values) if is_single else as_numbers(values, name)


def require_finite(values: Array, name: str) -> None:
    finite = np.isfinite(values)
    if not finite.all():
        index = ", ".join(str(i) for i in np.unravel_index(np.argmin(finite), finite.shape))
        raise BadInput(f"{name} contains NaN or infinity, first at {name}[{index}]")


def as_matrix(values: ArrayLike, name: str = "X", *, check_finite: bool = True) -> Array:
    """Return an (m, n) float array with at least one row and one column."""
    matrix = as_numbers(values, name)
    if matrix.ndim != 2:
        raise BadInput(
            f"{name} must be a matrix with one row for each example, not of shape {matrix.shape}"
        )
    if matrix.size == 0:
        raise BadInput(f"{name} has no {'columns' if len(matrix) else 'rows'}")
    if check_finite:
        require_finite(matrix, name)
    return matrix


def as_rows(values: ArrayLike, name: str = "X") -> Array:
    """As `as_matrix`, but a flat array is one example."""
    return as_matrix(np.atleast_2d(as_numbers(values, name)), name)


def flatten(values: Array, name: str) -> Array:
    """Return a column or a row as a flat array, of any dtype."""
    if sum(length != 1 for length in values.shape) > 1:
        raise BadInput(f"{name} must be a vector, not of shape {values.shape}")
    if values.size == 0:
        raise BadInput(f"{name} has no rows")
    return values.ravel()


def as_vector(values: ArrayLike, name: str = "y") -> Array:
    """Return a flat float array. Octave's columns, of shape (m, 1), are accepted too."""
    vector = flatten(as_numbers(values, name), name)
    require_finite(vector, name)
    return vector


def require_same_rows(X: Array, y: Array, names: tuple[str, str] = ("X", "y")) -> None:
    if len(X) != len(y):
        raise BadInput(f"{names[0]} has {len(X)} rows but {names[1]} has {len(y)}")


def as_examples(
    X: ArrayLike, y: ArrayLike, names: tuple[str, str] = ("X", "y")
) -> tuple[Array, Array]:
    """Return X as an (m, n) matrix and y as m values."""
    X, y = as_matrix(X, names[0]), as_vector(y, names[1])
    require_same_rows(X, y, names)
    return X, y


def require_same_columns(X: Array, other: Array, names: tuple[str, str]) -> None:
    if X.shape[1] != other.shape[1]:
        raise BadInput(f"{names[0]} has {X.shape[1]} columns but {names[1]} has {other.shape[1]}")


def as_theta(theta: ArrayLike, X: Array) -> Array:
    """Return a flat float array with one parameter for each column of X."""
    theta = as_vector(theta, "theta")
    if len(theta) != X.shape[1]:
        raise BadInput(
            f"theta has length {len(theta)} but X has {X.shape[1]} columns, "
            "counting its column of ones"
        )
    return theta


def require_binary(values: Array, name: str) -> None:
    others = values[(values != 0) & (values != 1)]
    if others.size:
        raise BadInput(f"{name} must hold only zeros and ones, not {others[0]:g}")


def as_indices(values: Array, count: int, name: str, *, if_zero: str) -> Array:
    """Return Octave's labels or indices as integers. `if_zero` is for those who count from 0."""
    others = values[(values < 1) | (values > count) | (values != np.floor(values))]
    if others.size:
        advice = f". {if_zero}" if others[0] == 0 else ""
        raise BadInput(
            f"{name} must hold whole numbers from 1 to {count}, not {others[0]:g}{advice}"
        )
    return values.astype(int)


def as_labels(y: ArrayLike, K: int, name: str = "y") -> Array:
    advice = "Labels count from 1: the digit 0 is label 10"
    return as_indices(as_vector(y, name), K, name, if_zero=advice)


def as_number(value: Any, name: str) -> float:
    number = as_numbers(value, name)
    if number.size != 1 or not np.isfinite(number.item()):
        raise BadInput(f"{name} must be a finite number, not {value!r}")
    return float(number.item())


def as_count(value: Any, name: str, *, least: int = 1) -> int:
    """Return a whole number. Octave has only doubles, so 25.0 is as good as 25."""
    number = as_numbers(value, name)
    if number.size != 1 or not number.item().is_integer() or number.item() < least:
        raise BadInput(f"{name} must be a whole number of at least {least}, not {value!r}")
    return int(number.item())


def as_nonnegative(value: Any, name: str) -> float:
    number = as_numbers(value, name)
    if number.size != 1 or not 0 <= number.item() < np.inf:
        raise BadInput(f"{name} must be a finite number that is not negative, not {value!r}")
    return float(number.item())
