"""From a message to its features, against Octave."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.stem import PorterStemmer, SnowballStemmer

from coursekit import BadInput
from coursekit.data.bundle import recorded_values
from coursekit.data.course_files import Origin
from data import make_ex6_values
from ex6_svm import (
    emailFeatures,
    getVocabList,
    load_data,
    porterStemmer,
    processEmail,
    readFile,
    splitEmail,
)
from ex6_svm.grading import plain_words, tasks
from ex6_svm.lesson import stand_in_mail
from ex6_svm.lesson.data import read_vocabulary
from tests.oracle import octave

OCTAVE = recorded_values(__package__, "octave")


def test_the_stems_are_the_courses():
    assert {word: porterStemmer(word) for word in OCTAVE["stems"]} == OCTAVE["stems"]


@pytest.mark.parametrize("made_up", OCTAVE["texts"])
def test_odd_texts_are_split_as_the_course_splits_them(made_up):
    # The course's stemmer fails on these two, and drops them.
    words = [word for word in splitEmail(made_up["text"]) if word not in ("ies", "aed")]
    assert " ".join(map(porterStemmer, words)) == made_up["stems"]


def test_random_texts_are_split_as_octave_splits_them(needs_octave):
    pieces = [*"aB7$@<>/:.,'_|~ \n\t", "http://", "https", "word", " "]
    text = "".join(np.random.default_rng(0).choice(pieces, 4000))
    assert splitEmail(text) == octave("out.words = email_words(text)", text=text)["words"].split()


@pytest.mark.parametrize("name", OCTAVE["samples"])
def test_the_courses_samples(name, course_file):
    vocabList = getVocabList(folder=course_file("vocab.txt").parent)
    indices = processEmail(readFile(course_file(f"{name}.txt")), vocabList=vocabList)
    assert indices.tolist() == OCTAVE["samples"][name]


def test_our_samples_indices_are_octaves(needs_octave):
    recorded = recorded_values("ex6_svm.lesson", "recorded")["stand-in"]["word_indices"]
    ours = processEmail(stand_in_mail.SAMPLES["emailSample1.txt"], vocabList=plain_words.VOCABULARY)
    assert ours.tolist() == make_ex6_values.word_indices([]) == recorded


def test_the_courses_grader_gets_its_values():
    kernel, _, _, features = (task.solve(task.cases[-1]) for task in tasks.TASKS)
    assert kernel.sim == pytest.approx(OCTAVE["grader"]["gaussianKernel"])
    assert (np.flatnonzero(features.x) + 1).tolist() == OCTAVE["grader"]["emailFeatures_ones_at"]


@given(st.lists(st.integers(1, 1899)))
def test_features_mark_the_words_that_occur(indices):
    x = emailFeatures(np.reshape(indices, (-1, 1)))
    assert x.tolist() == [float(index in indices) for index in range(1, 1900)]


def test_every_stemmer_agrees_on_the_words_that_are_graded():
    cases = [*tasks.TASKS[2].cases, *tasks.fresh_message(np.random.default_rng(0))]
    words = " ".join(case.email_contents for case in cases).lower().split()
    words += stand_in_mail.stems_by_kind()[-1][-1000:]
    modes = ["NLTK_EXTENSIONS", "MARTIN_EXTENSIONS", "ORIGINAL_ALGORITHM"]
    for stemmer in [*map(PorterStemmer, modes), SnowballStemmer("english")]:
        assert list(map(stemmer.stem, words)) == list(map(plain_words.stem, words))
    vocabulary = plain_words.VOCABULARY
    assert (len(set(vocabulary)), vocabulary[0], vocabulary[-1]) == (1899, "about", "zoo")


@pytest.mark.parametrize(
    "text",
    [
        "1\table\n2\tnull\n",
        "\ufeff1 able\r\n\r\n2  null",
        'Our stems\nindex;stem\n"2";"null"\n"1";"able"\n;\n',
    ],
)
def test_a_vocabulary_as_people_save_it(tmp_path, text):
    (tmp_path / "vocab.txt").write_bytes(text.encode())
    assert getVocabList(folder=tmp_path) == ["able", "null"]


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (b"", "no line with the number 1"),
        (b"1 able\n3 zoo", "no line with the number 2"),
        (b"1 able\n1 zoo", "line 2"),
        ("1 able".encode("utf-16"), "Save it as text in UTF-8"),
    ],
)
def test_a_vocabulary_that_cannot_be_used(tmp_path, contents, words):
    (tmp_path / "vocab.txt").write_bytes(contents)
    with pytest.raises(BadInput, match=words):
        read_vocabulary(tmp_path / "vocab.txt")


def test_a_message_gives_the_same_words_in_any_common_encoding(tmp_path):
    for encoding in ["utf-8", "utf-8-sig", "cp1252"]:
        (tmp_path / "mail.txt").write_bytes("Café prices\r\nfrom £5".encode(encoding))
        assert splitEmail(readFile(tmp_path / "mail.txt")) == ["caf", "prices", "from", "number"]


def test_the_courses_files_are_known_when_saved_again(course_file, tmp_path):
    for name in ["vocab.txt", "emailSample1.txt"]:
        (tmp_path / name).write_bytes(course_file(name).read_bytes().replace(b"\n", b"\r\n"))
        assert load_data(name, folder=tmp_path).provenance.origin is Origin.COURSE


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: emailFeatures([0, 1]), "from 1 to 1899, not 0"),
        (lambda: emailFeatures([2.5]), "not 2.5"),
        (lambda: processEmail(b"text"), "not bytes"),
        (lambda: readFile("no such message.txt"), "cannot be read"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(BadInput, match=words):
        call()
