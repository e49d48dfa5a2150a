"""The words on which processEmail is graded. Every tokenizer and Porter stemmer agrees on them."""

from ex6_svm.lesson.stand_in_mail import vocabulary

VOCABULARY = vocabulary()
# So that the grader need not import a stemmer. Any other word here is its own stem.
STEMS = {"dogs": "dog", "jumped": "jump", "offers": "offer", "clicking": "click", "lazy": "lazi"}
UNKNOWN = ["lazy", "tick", "foxtrot"]  # The vocabulary has "ticket" and "fox".
COURSES_ENDS = ["aa", "zip"]
SAMPLE = "the winner jumped"


def stem(word: str) -> str:
    return STEMS.get(word, word)


def is_plain(message: str) -> bool:
    return set(message.lower().split()) <= {*VOCABULARY, *STEMS, *UNKNOWN, *COURSES_ENDS}


def files() -> dict[str, str]:
    lines = (f"{index}\t{stem}\n" for index, stem in enumerate(VOCABULARY, start=1))
    return {"vocab.txt": "".join(lines), "emailSample1.txt": SAMPLE}
