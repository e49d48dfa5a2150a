"""Keep text harmless and legible, whoever wrote it and whatever the terminal can show."""

import codecs
import io
import re
import sys
import unicodedata

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
UNDECODED = re.compile("[\udc80-\udcff]+")
SPELLINGS = dict(
    zip(
        "λεθΔΣ×·−′±≤≥÷√",
        "lambda epsilon theta Delta sum x * - ' +/- <= >= / sqrt".split(),  # noqa: SIM905
        strict=True,
    )
)


def printable(text: str) -> str:
    """Write out the characters that a terminal would obey, or that no encoding can hold."""
    return CONTROL.sub(lambda match: ascii(match[0])[1:-1], with_accents(text))


def with_accents(text: str) -> str:
    """In an ASCII locale, those of arguments and file names arrive as undecoded bytes."""
    keep = "surrogateescape"
    return UNDECODED.sub(lambda match: match[0].encode(errors=keep).decode(errors=keep), text)


def spell_out_what_cannot_be_encoded() -> None:
    """In an ASCII locale, print "lambda" for λ and "e" for é, in place of failing."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell_out")


def encodable(text: str, encoding: str) -> str:
    """The text as it will be printed, so that a table's columns can be measured."""
    return text.encode(encoding, "spell_out").decode(encoding)


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return SPELLINGS.get(character) or unaccented or "?", error.start + 1


codecs.register_error("spell_out", _spell_out)
