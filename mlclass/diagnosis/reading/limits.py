"""How small and how large a table may be."""

from coursekit.errors import BadInput

MIN_ROWS, MAX_ROWS = 20, 500_000
MAX_COLUMNS = 1_000
MAX_CELLS = 12_000_000
MAX_MEGABYTES = 250
MIN_CLASS_ROWS, MAX_CLASSES = 5, 50
LARGEST_NUMBER = 1e50  # The variance of a squared error takes fourth powers.


def require_not_too_large(rows: int, columns: int) -> None:
    for count, limit, what in [
        (rows, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        (rows * columns, MAX_CELLS, "cells"),
    ]:
        if count > limit:
            raise BadInput(
                f"the table has {count:,} {what}, and the limit is {limit:,}. "
                "Diagnose a part of it."
            )
