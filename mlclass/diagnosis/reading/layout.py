"""Where a file's table starts, and what separates its cells."""

import csv
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from mlclass.diagnosis.reading.table import folded

Rows: TypeAlias = Sequence[list[str]]

SEPARATORS = "\t;|,"  # The comma is last, and loses a tie: it may be a decimal comma.


def split_lines(lines: Sequence[str], separator: str) -> Rows:
    return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))


def find_separator(lines: Sequence[str]) -> str:
    """The one that cuts the most lines into the same number of cells."""

    def agreeing_rows(separator: str) -> int:
        widths = Counter(len(row) for row in split_lines(lines, separator) if len(row) > 1)
        return max(widths.values(), default=0)

    return max(SEPARATORS, key=agreeing_rows)


def find_header(rows: Rows, target: str) -> int:
    """The first row that is mostly filled, or one soon after it that names the target.

    A title fills a cell or two. A header may have gaps, such as above a column of row numbers.
    """
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    usual, _ = Counter(count for count in filled if count).most_common(1)[0]
    first_full = next(i for i, count in enumerate(filled) if count >= usual)
    candidates = [i for i in range(first_full + 1) if filled[i] >= usual / 2]
    with_target = [i for i in candidates if folded(target) in map(folded, rows[i])]
    return with_target[-1] if with_target else next(i for i in candidates if filled[i] > usual / 2)
