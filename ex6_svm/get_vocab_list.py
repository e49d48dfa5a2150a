"""getVocabList.m"""

from pathlib import Path

from ex6_svm.lesson.data import VOCABULARY, load_data


def getVocabList(*, folder: Path | str | None = None) -> list[str]:
    """Return the stems of vocab.txt in order, or without that file those of our stand-in for it.

    Stem number i is vocabList[i - 1]. As in the course, a file in the working folder comes first.
    """
    if folder is None and Path(VOCABULARY.name).is_file():
        folder = Path()
    return list(load_data("vocab", folder=folder).vocabList)
