"""The part of processEmail.m that the course supplies."""

import re

from coursekit.errors import BadInput

REPLACEMENTS = {  # In this order. All but the first add no space, so $100 ends as one word.
    r"<[^<>]+>": " ",
    r"[0-9]+": "number",
    r"https?://\S*": "httpaddr",
    r"(?<!\S)\S+@\S+": "emailaddr",
    r"\$+": "dollar",
}
SEPARATORS = " \n\r@$/#.-:&*+=[]?!(){},'\">_<;%"


def splitEmail(email_contents: str) -> list[str]:
    """Return the words of a message, in lower case, without HTML tags and punctuation.

    Which number, link or address it holds hardly matters, so each kind becomes one fixed word.
    """
    if not isinstance(email_contents, str):
        raise BadInput(
            f"email_contents must be the text of a message, not {type(email_contents).__name__}. "
            "readFile gives that of a file."
        )
    text = email_contents.lower()
    for pattern, word in REPLACEMENTS.items():
        text = re.sub(pattern, word, text, flags=re.ASCII)
    pieces = re.split(f"[{re.escape(SEPARATORS)}]", text)
    return [word for piece in pieces if (word := re.sub("[^a-z0-9]", "", piece))]
