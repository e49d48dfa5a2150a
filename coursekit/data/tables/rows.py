"""Cut a file's text into rows of cells."""

import csv
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from coursekit.errors import BadInput

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = "\t;|,"  # The comma is last, and loses a tie: it may be a decimal comma.
SPACES = " "  # As a separator, any run of spaces and tabs.
LINES_FOR_LAYOUT = 200


class Row(NamedTuple):
    line: int  # Where it starts, counted from 1.
    cells: list[str]  # Without the spaces around them.


class StrayQuote(BadInput):
    """A quotation mark makes one cell of what seem to be several rows."""


def read_lines(path: Path, encoding: str = "utf-8") -> list[str]:
    """An accent may be stored with its letter or after it. Here both become the same."""
    text = path.read_text(encoding).removeprefix("\ufeff").rstrip("\n")
    return unicodedata.normalize("NFC", text).split("\n")


def find_separator(lines: Sequence[str], width: int | None = None) -> str:
    """The one that cuts the most lines into the same number of cells, or into `width` cells."""
    sample = [line for line in lines[:LINES_FOR_LAYOUT] if line.strip()]

    def fitting(separator: str) -> int:
        return sum(sum(map(bool, _cells_of_line(line, separator))) == width for line in sample)

    def agreeing(separator: str) -> int:
        widths = Counter(len(_cells_of_line(line, separator)) for line in sample)
        del widths[1]
        return max(widths.values(), default=0)

    if width and 2 * fitting(best := max(SEPARATORS + SPACES, key=fitting)) > len(sample):
        return best
    best = max(SEPARATORS, key=agreeing)
    if 2 * agreeing(best) < min(len(sample), agreeing(SPACES)):
        return SPACES
    # Columns that are lined up with spaces may have a tab here and there.
    padded = best == "\t" and all("  " in line.strip() for line in sample)
    return SPACES if padded and agreeing(SPACES) >= agreeing(best) else best


def split_rows(lines: Sequence[str], separator: str, quote: str | None = None) -> Iterator[Row]:
    """`quote` encloses cells; with "" nothing does. By default it is ", unless that looks stray."""
    # One more line, which goes missing if a quotation mark is never closed.
    reader = _reader(chain(lines, [""]), separator, '"' if quote is None else quote)
    start = 0
    while start < len(lines):
        try:
            cells = next(reader)
        except csv.Error as error:
            raise StrayQuote(f"line {start + 1}: {error}. Is a quotation mark open?") from None
        end = reader.line_num
        if end > len(lines):
            raise StrayQuote(f"line {start + 1} has a quotation mark that is never closed.")
        if end > start + 1 and quote is None and _look_like_rows(lines, start, end, separator):
            raise StrayQuote(
                f"a quotation mark in line {start + 1} makes one row of lines {start + 1} to "
                f"{end}, which look like {end - start} rows."
            )
        yield Row(start + 1, list(map(str.strip, cells)))
        start = end


def _look_like_rows(lines: Sequence[str], start: int, end: int, separator: str) -> bool:
    """Whether most of these lines, each taken alone, are as wide as a line next to them."""
    neighbours = [*lines[max(start - 1, 0) : start], *lines[end : end + 1]]
    usual = {
        len(_cells_of_line(line, separator)) for line in neighbours if line.count('"') % 2 == 0
    }
    widths = [len(_cells_of_line(line, separator)) for line in lines[start:end] if line.strip()]
    return sum(width > 1 and width in usual for width in widths) > 0.75 * len(widths)


def _cells_of_line(line: str, separator: str) -> list[str]:
    quote = "" if line.count('"') % 2 else '"'
    return next(_reader([line[: csv.field_size_limit() - 1]], separator, quote))


def _reader(lines: Iterable[str], separator: str, quote: str) -> "Reader":
    if separator == SPACES:
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader(
        (line + "\n" for line in lines),
        delimiter=separator,
        skipinitialspace=True,
        quotechar=quote or None,
        quoting=csv.QUOTE_MINIMAL if quote else csv.QUOTE_NONE,
    )
