"""Moved columns are noticed, whatever their names are made of."""

import numpy as np
import pandas as pd
import pytest

from coursekit.columns import column_names, require_fitted_columns
from coursekit.errors import BadInput

NAMES = {
    "text": ["a", "b", "c"],
    "numbered": range(3),
    "years": [2021, 2022, 2023],
    "mixed": ["age", 0, 1.5],
    "missing": ["a", np.nan, "c"],
    "dates": pd.date_range("2020-01-01", periods=3),
    "two levels": pd.MultiIndex.from_tuples([("a", 1), ("a", 2), ("b", 1)]),
}


def frame(names):
    return pd.DataFrame(np.eye(3), columns=names)


@pytest.mark.parametrize("kind", NAMES)
def test_only_the_same_order_is_taken(kind):
    table = frame(NAMES[kind])
    moved = table.iloc[:, [0, 2, 1]]
    require_fitted_columns(table.copy(), column_names(table))
    for fitted, given in [(table, moved), (moved, table)]:
        with pytest.raises(BadInput, match=r"X has the column .* where fit had"):
            require_fitted_columns(given, column_names(fitted))


@pytest.mark.parametrize("unnamed", [np.eye(3), frame(None)], ids=["array", "numbered"])
def test_a_table_without_names_is_read_by_position(unnamed):
    named = frame(NAMES["text"])
    require_fitted_columns(unnamed, column_names(named))
    require_fitted_columns(named, column_names(unnamed))
    with pytest.raises(BadInput, match="X_val has the column 'x' where fit had 'a'"):
        require_fitted_columns(frame(list("xyz")), column_names(named), "X_val")
