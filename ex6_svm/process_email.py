"""processEmail.m"""

from collections.abc import Callable, Sequence

import numpy as np

from coursekit.arrays import Array
from ex6_svm.get_vocab_list import getVocabList
from ex6_svm.porter_stemmer import porterStemmer
from ex6_svm.split_email import splitEmail


def processEmail(
    email_contents: str,
    *,
    vocabList: Sequence[str] | None = None,
    stemmer: Callable[[str], str] = porterStemmer,
) -> Array:
    """Return word_indices: for each word of the message, the number of its stem in the vocabulary.

    splitEmail(email_contents) gives the words, porterStemmer(word) the stem of one, and
    getVocabList() the list of stems. Their numbers count from 1, so vocabList[0] has number 1.

    Keep the order of the message, and its repeats. Leave out stems that are not in the vocabulary.
    word_indices is a list or a flat array of whole numbers, and may be empty.

    Options: `vocabList` and `stemmer` replace getVocabList() and porterStemmer.
    """
    vocabList = getVocabList() if vocabList is None else vocabList
    index_of = {stem: index for index, stem in enumerate(vocabList, start=1)}

    words = splitEmail(email_contents)
    stems = [stemmer(word) for word in words]
    word_indices = [index_of[stem] for stem in stems if stem in index_of]
    return np.array(word_indices, dtype=int)
