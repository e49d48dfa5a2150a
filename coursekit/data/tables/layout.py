"""Which rows of a file are not data: a title, the header, a total."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from coursekit.data.tables.rows import Row

SUMMARY = re.compile(r"(grand )?totals?:?|sum:?|average:?|mean:?", re.IGNORECASE)


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def find_header(rows: Sequence[Row], name: str) -> int:
    """The position of the first row that is mostly filled, or of one before it that has `name`.

    A title fills a cell or two. A header may have gaps, such as above a column of row numbers.
    """
    filled = [sum(map(bool, row.cells)) for row in rows]
    usual, _ = Counter(count for count in filled if count).most_common(1)[0]
    first_full = next(i for i, count in enumerate(filled) if count >= usual)
    candidates = [i for i in range(first_full + 1) if filled[i] >= usual / 2]
    with_name = [i for i in candidates if folded(name) in map(folded, rows[i].cells)]
    return with_name[-1] if with_name else next(i for i in candidates if filled[i] > usual / 2)


def summary_rows(columns: Sequence[Sequence[str]]) -> list[int]:
    """The positions of those of the last rows that have a label, such as "Total", of their own."""
    found = []
    for i in range(len(columns[0]))[-5:]:
        first = next((column for column in columns if column[i]), columns[0])
        if SUMMARY.fullmatch(first[i]) and first.count(first[i]) == 1:
            found.append(i)
    return found
