"""The text of a learner's files. A script is one cell, and a notebook is several."""

import json
import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from coursekit.errors import BadInput

MAX_BYTES = {".py": 2**20, ".m": 2**20, ".ipynb": 2**26}
MODULE_PREFIX = "submission_"  # A learner's modules are numbered, since their names may repeat.


class Cell(NamedTuple):
    label: str  # Empty for a script, or such as ", cell 3". It follows the file's name.
    text: str


def read_cells(path: Path) -> list[Cell]:
    if path.stat().st_size > MAX_BYTES[path.suffix]:
        raise BadInput(f"{path.name} is larger than {MAX_BYTES[path.suffix] >> 20} MB")
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if "\0" in text:
        raise BadInput(f"{path.name} is not UTF-8 text. Save it again in that encoding")
    if path.suffix != ".ipynb":
        return [Cell("", text)]
    try:
        return [
            Cell(f", cell {number}", _as_python("".join(cell["source"])))
            for number, cell in enumerate(json.loads(text)["cells"], start=1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadInput(
            f"{path.name} is cut off, damaged, or in a format from before 2015. "
            "Open it in Jupyter, and save it again"
        ) from None


def _as_python(cell: str) -> str:
    """Other magics are left to fail as syntax errors, in statements that nothing needs."""
    cell = textwrap.dedent(cell.replace("\r\n", "\n"))
    return re.sub(r"(?m)^%run +(?:\./)?(\w+)(?:\.py)? *$", r"from \1 import *", cell)


def plain_name(name: str) -> str:
    """What nnCostFunction and nn_cost_function have in common."""
    return name.replace("_", "").lower()
