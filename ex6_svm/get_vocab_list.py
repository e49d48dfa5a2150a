"""getVocabList.m"""

from pathlib import Path

from ex6_svm.lesson.data import load_data


def getVocabList(*, folder: Path | str | None = None) -> list[str]:
    """Return the stems of vocab.txt in order, or without that file those of our stand-in for it.

    Stem number i is vocabList[i - 1]. `load_data("vocab")` tells which vocabulary this is.
    """
    return list(load_data("vocab", folder=folder).vocabList)
