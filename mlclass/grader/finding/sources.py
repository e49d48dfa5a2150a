"""The text of a learner's files. A script is one cell, and a notebook is several."""

import json
import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from coursekit import BadInput

MAX_BYTES = {".py": 2**20, ".m": 2**20, ".ipynb": 2**26}

PYLAB = "import numpy, matplotlib, numpy as np, matplotlib.pyplot as plt; from pylab import *"
NOT_PYTHON = re.compile(r"\s*%%(?!(time|capture|prun)\b)")  # Such a cell defines nothing.
MAGICS = {  # Each becomes one line of Python, so that the lines keep their numbers.
    r"(?m)^%run +(?:-i +)?(?:\./)?(\w+)(?:\.py|\.ipynb)? *$": r"from \1 import *",
    r"(?m)^%pylab\b.*": PYLAB,
    r"(?m)^( *)%time +": r"\1",
    r"(?m)^( *)(%%?(?:time|timeit|capture|prun|matplotlib|pdb|debug)\b|![a-z]).*": r"\1pass",
}


class Cell(NamedTuple):
    number: int | None  # None for a script. A notebook's count from the top, text cells included.
    text: str
    is_code: bool = True


def read_cells(path: Path) -> list[Cell]:
    if path.stat().st_size > MAX_BYTES[path.suffix]:
        raise BadInput(f"{path.name} is larger than {MAX_BYTES[path.suffix] >> 20} MB")
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if "\0" in text:
        raise BadInput(f"{path.name} is not UTF-8 text. Save it again in that encoding")
    if path.suffix != ".ipynb":
        return [Cell(None, text)]
    try:
        notebook = json.loads(text)
        # Before 2015, the cells lay in a worksheet and called their code "input".
        cells = notebook["cells"] if "cells" in notebook else notebook["worksheets"][0]["cells"]
        return [
            _cell(number, "".join(cell.get("source") or cell.get("input", "")), cell["cell_type"])
            for number, cell in enumerate(cells, start=1)
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadInput(
            f"{path.name} is cut off or damaged. Open it in Jupyter, and save it again"
        ) from None


def _cell(number: int, text: str, kind: str) -> Cell:
    """Other magics are left to fail as syntax errors, in statements that nothing needs."""
    text = textwrap.dedent(text.replace("\r\n", "\n"))
    if kind != "code" or NOT_PYTHON.match(text):
        return Cell(number, text, is_code=False)
    for magic, python in MAGICS.items():
        text = re.sub(magic, python, text)
    return Cell(number, text)


def cell_name(path: Path, cell: Cell) -> str:
    """What tracebacks call it."""
    return str(path) if cell.number is None else f"{path}, cell {cell.number}"
