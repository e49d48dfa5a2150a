"""Solutions in the styles of public repositories: notebooks, library ports and the course's files."""

import json
from pathlib import Path

import pytest

from ex6_svm import getVocabList, porterStemmer
from mlclass import check
from tests.ex6_svm.mistakes import NO_NLTK
from tests.solutions import graded, octave, python

KERNEL, SEARCH = "Gaussian kernel", "Choosing C and sigma"
WORDS, FEATURES = "Words to indices", "Indices to features"

UTILS = (
    (Path(__file__).parent / "course_trainer.py").read_text()
    + """
from os.path import join

def getVocabList():
    return list(np.genfromtxt(join('Data', 'vocab.txt'), dtype=object)[:, 1].astype(str))

class PorterStemmer:
    def stem(self, word):
        return word.removesuffix('s').removesuffix('ed').removesuffix('ing')
"""
)

NOTEBOOK = [
    "import os, re\nimport numpy as np\nfrom scipy.io import loadmat\nimport utils\n%matplotlib inline",
    "data = loadmat(os.path.join('Data', 'ex6data1.mat'))\nX, y = data['X'], data['y'][:, 0]",
    "def gaussianKernel(x1, x2, sigma):\n    sim = 0\n    sim = np.exp(-np.sum((x1 - x2) ** 2) / (2 * sigma**2))\n    return sim",
    """def dataset3Params(X, y, Xval, yval):
    C = 1
    sigma = 0.3
    # mine
    values = np.array([0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30])
    errors = np.zeros([8, 8])
    for i in np.arange(8):
        for j in np.arange(8):
            model = utils.svmTrain(X, y, values[i], gaussianKernel, args=(values[j],))
            errors[i, j] = np.mean(utils.svmPredict(model, Xval) != yval)
    best = np.unravel_index(np.argmin(errors, axis=None), errors.shape)
    C, sigma = values[best[0]], values[best[1]]
    # end
    return C, sigma""",
    """def processEmail(email_contents, verbose=True):
    vocabList = utils.getVocabList()
    word_indices = []
    words = [w for w in re.split('[ .,:!?]', email_contents.lower()) if len(w) > 0]
    stemmer = utils.PorterStemmer()
    for word in words:
        word = stemmer.stem(word)
        # mine
        try:
            word_indices.append(vocabList.index(word))
        except ValueError:
            pass
        # end
    if verbose:
        print(' '.join(words))
    return word_indices""",
    "def emailFeatures(word_indices):\n    n = 1899\n    x = np.zeros(n)\n    # mine\n    x[word_indices] = 1\n    # end\n    return x",
]

LIBRARY_PORT = """
import re
import numpy as np
import pandas as pd
from nltk import PorterStemmer
from sklearn import svm

def gaussian_kernel(x1, x2, sigma=0.1):
    x1, x2 = x1.flatten(), x2.flatten()
    return np.exp(-np.power(np.linalg.norm(x1 - x2), 2) / float(2 * sigma**2))

def dataset3_params(X, y, Xval, yval, vals):
    top = 0
    for sigma in vals:
        for C in vals:
            score = svm.SVC(C=C, gamma=1 / (2 * sigma**2)).fit(X, y.ravel()).score(Xval, yval)
            if score >= top:
                top, best = score, (C, sigma, score)
    return best

def process_email(text):
    table = pd.read_csv('/home/student/ex6/vocab.txt', sep='\\t', header=None)
    vocab = dict(zip(table[1], table[0]))
    stems = [PorterStemmer().stem(word) for word in re.split(r'\\W+', text.lower())]
    return np.array([vocab[stem] for stem in stems if stem in vocab])

def email_features(word_indices):
    x = np.zeros((1899, 1))
    for i in word_indices:
        x[int(i) - 1] = 1
    return x
"""

PASSED_VOCABULARY = """
import numpy as np

def processEmail(text, vocabulary):
    stems = [word.removesuffix('s').removesuffix('ed').removesuffix('ing') for word in text.lower().split()]
    return [int(vocabulary[stem]) for stem in stems if stem in vocabulary]

def emailFeatures(word_indices, vocabulary):
    return np.array([i + 1 in word_indices for i in range(len(vocabulary))])
"""


def notebook(cells):
    cells = [{"cell_type": "code", "metadata": {}, "outputs": [], "source": each} for each in cells]
    return {"exercise6.ipynb": json.dumps({"cells": cells, "nbformat": 4}), "utils.py": UTILS}


def statuses(parts):
    return [part.status for part in parts.values()]


def test_a_notebook_with_a_random_trainer(tmp_path):
    parts = graded(tmp_path, notebook(NOTEBOOK), exercise="ex6")
    assert [(part.score, part.mistake) for part in parts.values()] == 4 * [(25, None)]


def test_the_same_notebook_untouched(tmp_path):
    cells = [
        cell.split("# mine")[0] + "pass" + cell.split("# end")[1] if "# mine" in cell else cell
        for cell in NOTEBOOK
    ]
    cells[2] = "def gaussianKernel(x1, x2, sigma):\n    sim = 0\n    return sim"
    assert statuses(graded(tmp_path, notebook(cells), exercise="ex6")) == 4 * ["missing"]


def test_a_port_to_libraries(tmp_path):
    parts = graded(tmp_path, LIBRARY_PORT, exercise="ex6")
    assert [(part.score, part.mistake) for part in parts.values()] == 4 * [(25, None)]


def test_a_vocabulary_that_is_passed_in(tmp_path):
    parts = graded(tmp_path, PASSED_VOCABULARY, exercise="ex6")
    assert (parts[WORDS].score, parts[FEATURES].score) == (25, 25)


def test_octave_files_get_our_trainer_and_vocabulary(tmp_path, needs_octave):
    theirs = {
        "svmTrain.m": "function model = svmTrain(varargin)\n  error('slow');\nend\n",
        "vocab.txt": "1\taa\n",
    }
    parts = graded(tmp_path, octave("ex6") | theirs, exercise="ex6")
    assert [(part.score, part.mistake) for part in parts.values()] == 4 * [(25, None)]


def test_octave_files_need_not_come_with_the_supplied_ones(tmp_path, needs_octave):
    parts = graded(tmp_path, octave("ex6", without="getVocabList|dataset3Params"), exercise="ex6")
    assert parts[WORDS].score == 25


def test_the_script_runs_on_a_learners_functions(mlclass, no_drawing):
    Path("work.py").write_text(python("ex6"))
    run = mlclass("run", "ex6", "--submission", "work.py")
    assert "12 passed, 0 failed, 3 not compared" in run.text


def test_untouched_octave_starters(tmp_path, needs_octave):
    files = octave(
        "ex6",
        "  sim = exp(",
        "  % exp(",
        "  word_indices = [word_indices;",
        "  % [",
        "  x(word_indices) = 1;",
        "",
    )
    files["dataset3Params.m"] = (
        "function [C, sigma] = dataset3Params(X, y, Xval, yval)\n  C = 1;\n  sigma = 0.3;\nend\n"
    )
    assert statuses(graded(tmp_path, files, exercise="ex6")) == 4 * ["missing"]


def checked(name, text, *, strict):
    namespace = {}
    exec(text, namespace)
    (part,) = check(namespace[name], exercise="ex6", strict=strict).parts
    return part.score, part.mistake


@pytest.mark.parametrize(
    ("pair", "strict", "score"),
    [
        ("1, 0.1", False, 25),
        ("0.3, 0.1", False, 25),
        ("3, 0.1", False, 25),
        ("10, 0.1", False, 0),
        ("1, 0.1", True, 0),
    ],
)
def test_constants_count_as_they_do_in_the_course_but_not_in_a_workspace(pair, strict, score):
    text = f"def dataset3Params(X, y, Xval, yval):\n    return {pair}\n"
    assert checked("dataset3Params", text, strict=strict)[0] == score


@pytest.mark.parametrize("loop", ["i, C", "j, s"])
def test_a_search_that_stops_early_is_found_out(loop):
    edits = (
        f"{loop} in enumerate(steps)",
        f"{loop} in enumerate(steps[:-1])",
        "np.zeros((8",
        "np.ones((8",
    )
    assert checked("dataset3Params", python("ex6", *edits), strict=True) == (0, "search-incomplete")


def test_a_workspace_counts_words_from_one():
    text = python("ex6", "(stem) + 1", "(stem)", *NO_NLTK)
    assert checked("processEmail", text, strict=False) == (25, None)
    assert checked("processEmail", text, strict=True) == (0, "words-from-zero")


def test_a_notebook_may_have_read_another_vocabulary_already(tmp_path, monkeypatch):
    (tmp_path / "vocab.txt").write_text("1 aa\n2 dog\n3 offer\n4 the\n5 zip\n")
    monkeypatch.setenv("MLCLASS_DATA", str(tmp_path))
    vocabList = getVocabList()

    def processEmail(text):
        stems = map(porterStemmer, text.split())
        return [vocabList.index(stem) + 1 for stem in stems if stem in vocabList]

    assert check(processEmail, strict=True).passed
    assert checked("processEmail", python("ex6"), strict=True) == (25, None)
    vocabList.pop()
    assert not check(processEmail, strict=True).passed
