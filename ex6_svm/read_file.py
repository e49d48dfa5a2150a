"""readFile.m"""

from pathlib import Path

from coursekit.data.course_files import data_folders, find
from coursekit.errors import BadInput


def readFile(filename: Path | str) -> str:
    """Return the text of a file. One that is not at that path is looked for among the data files.

    Mail comes in many encodings. What is not UTF-8 becomes �, which processEmail drops as it does
    any letter outside ASCII.
    """
    path = Path(filename).expanduser()
    if not path.exists():
        path = find(str(filename), data_folders()) or path
    try:
        text = path.read_text("utf-8-sig", errors="replace")
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}") from None
    if "\0" in text:
        raise BadInput(f"{path} is not plain text. Save it as text in UTF-8.")
    return text
