"""porterStemmer.m"""

from functools import cache, lru_cache
from typing import Any

from coursekit.errors import BadInput


def porterStemmer(word: str) -> str:
    """Return the word's stem in lower case: "includ" for include, includes and including."""
    if not isinstance(word, str):
        raise BadInput(f"word must be text, not {type(word).__name__}")
    return _stem(word)


@lru_cache(100_000)
def _stem(word: str) -> str:
    return str(_stemmer().stem(word))


@cache
def _stemmer() -> Any:
    from nltk.stem.porter import PorterStemmer  # Slow to import.

    # The course follows Porter's own program, which departs a little from his paper.
    return PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS)
