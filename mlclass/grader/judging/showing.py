"""Small arrays as text that fits a screen."""

import textwrap
from itertools import zip_longest
from typing import Any

import numpy as np

from coursekit.tasks import Values

WIDTH = 100
MAX_ROWS, MAX_IN_AN_INPUT = 6, 60


def as_input(arguments: Values) -> str:
    """As Python, so that a learner can type it in again. Plain numbers share a line."""
    plain = [
        f"{name} = {_literal(value)}" for name, value in arguments.items() if not np.ndim(value)
    ]
    arrays = [f"{name} = {_literal(value)}" for name, value in arguments.items() if np.ndim(value)]
    wrap = textwrap.TextWrapper(WIDTH, "    ", " " * 8, break_on_hyphens=False, max_lines=6)
    return "\n".join(wrap.fill(line) for line in [*arrays, ", ".join(plain)] if line)


def side_by_side(columns: dict[str, Any]) -> str:
    """Each array under its label. Those too wide for that stand one above the other."""
    blocks = [[label, *as_rows(value)] for label, value in columns.items()]
    widths = [max(map(len, block)) + 4 for block in blocks]
    if sum(widths) > WIDTH:
        return "\n".join(f"    {line}" for block in blocks for line in block)
    rows = zip_longest(*blocks, fillvalue="")
    return "\n".join(("    " + "".join(map(str.ljust, row, widths))).rstrip() for row in rows)


def as_rows(value: Any) -> list[str]:
    array = np.asarray(value)
    if array.dtype.kind not in "fiub":
        return textwrap.wrap(repr(array.tolist()), WIDTH - 8, max_lines=MAX_ROWS)
    cells = (
        [
            [_number(x, 5) for x in row]
            for row in array.reshape(len(array) if array.ndim > 1 else 1, -1)[:MAX_ROWS]
        ]
        if array.size
        else [["[]"]]
    )
    width = max(len(cell) for row in cells for cell in row)
    rows = [" ".join(cell.rjust(width) for cell in row) for row in cells]
    if array.ndim < 2:
        return textwrap.wrap(rows[0], WIDTH - 8, max_lines=3, placeholder=" …")
    cut = [
        row if len(row) < WIDTH - 8 else row[: WIDTH - 10].rpartition(" ")[0] + " …" for row in rows
    ]
    return cut + ["…"] * (len(array) > MAX_ROWS)


def _literal(value: Any) -> str:
    if callable(value):
        return str(value.__name__)
    if isinstance(value, str):
        return repr(value)
    if isinstance(value, dict):
        return f"a dict with {len(value)} entries"
    array = np.asarray(value)
    if array.size > MAX_IN_AN_INPUT:
        return f"an array of shape {array.shape}"
    formats: Any = {"float_kind": lambda x: _number(x, 7), "int_kind": str}
    return " ".join(np.array2string(array, separator=", ", formatter=formats).split())


def _number(x: Any, digits: int) -> str:
    return f"{round(float(x), 14) + 0:.{digits}g}"
