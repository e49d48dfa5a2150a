"""Lists and counts, as they stand in a sentence."""

import re
from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], most: int = 8) -> str:
    words = [str(item) for item in items]
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def quoted(text: str) -> str:
    """A user's name or cell, cut short if it is long."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def words_in(name: str) -> set[str]:
    """Of a column's name, in lower case: YrSold and yr_sold have the same."""
    return {word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", name)}
