"""How small and how large a table may be."""

from coursekit.errors import BadInput

MIN_ROWS, MAX_ROWS = 20, 500_000
MAX_COLUMNS, MAX_ENCODED_COLUMNS = 1_000, 3_000
MAX_CELLS, MAX_ENCODED_CELLS = 12_000_000, 40_000_000
MAX_MEGABYTES = 250
MIN_CLASS_ROWS, MAX_CLASSES = 5, 50
LARGEST_NUMBER = 1e50  # The variance of a squared error takes fourth powers.


def require_at_most(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise BadInput(
            f"the table has {count:,} {what}, and the limit is {limit:,}. Diagnose a part of it."
        )


def require_not_too_large(rows: int, columns: int) -> None:
    require_at_most(MAX_ROWS, rows, "rows")
    require_at_most(MAX_COLUMNS, columns, "columns")
    require_at_most(MAX_CELLS, rows * columns, "cells")
