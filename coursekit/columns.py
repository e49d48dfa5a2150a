"""A model reads a table's columns by position, so it must notice when a DataFrame's have moved."""

from typing import Any

from coursekit.errors import BadInput


def column_names(X: Any) -> list[str] | None:
    """A DataFrame's column names, as text whatever their type. An array has none."""
    return [str(name) for name in X.columns] if hasattr(X, "columns") else None


def require_fitted_columns(X: Any, fitted: list[str] | None, name: str = "X") -> None:
    """Refuse a DataFrame whose columns are not `fitted`, the `column_names` that `fit` saw.

    The caller checks how many columns there are.
    """
    given = column_names(X)
    if given is None or fitted is None:
        return
    if (_is_numbered(given) or _is_numbered(fitted)) and set(given).isdisjoint(fitted):
        return  # One of the two is an array that pandas has numbered, and says nothing of order.
    for new, old in zip(given, fitted, strict=False):
        if new != old:
            raise BadInput(
                f"{name} has the column {new!r} where fit had {old!r}: "
                "give the same columns, in the same order"
            )


def _is_numbered(names: list[str]) -> bool:
    return names == [str(number) for number in range(len(names))]
