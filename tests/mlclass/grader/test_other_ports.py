"""Other ports' arguments and results are accepted, and hide no mistake."""

import pytest

from tests.solutions import failures, graded, judged, python

RATINGS = """
import numpy as np

def cofiCostFunc(params, Y, R, users, movies, n, lam):
    X, T = params[: movies * n].reshape(movies, n), params[movies * n :].reshape(users, n)
    E = (X @ T.T - Y) * R
    J, A, B = (E**2).sum() / 2, E @ T, E.T @ X
    reg_J, reg_A, reg_B = J + lam / 2 * params @ params, A + lam * X, B + lam * T
    return reg_J, np.append(reg_A, reg_B)
"""
RETURNED = "reg_J, np.append(reg_A, reg_B)"

CURVES = """
import numpy as np

def fit(X, y, lam):
    return np.linalg.solve(X.T @ X + lam * np.diag(np.arange(X.shape[1]) > 0), X.T @ y)

def error(X, y, theta):
    return np.mean((X @ theta - y) ** 2) / 2

def learningCurve(X, y, Xval, yval, lam):
    sizes = range(1, len(y) + 1)
    thetas = {i: fit(X[:i], y[:i], lam) for i in sizes}
    train = [error(X[:i], y[:i], thetas[i]) for i in sizes]
    return sizes, train, [error(Xval, yval, thetas[i]) for i in sizes]

def validationCurve(X, y, Xval, yval, lambdas):
    thetas = [fit(X, y, lam) for lam in lambdas]
    train, val = [error(X, y, t) for t in thetas], [error(Xval, yval, t) for t in thetas]
    return train, val
"""

WORDS = """
import nltk
import pandas as pd

def processEmail(text):
    index = pd.read_csv("vocab.txt", header=None, delim_whitespace=True, index_col=1)[0]
    stems = map(nltk.PorterStemmer().stem, nltk.word_tokenize(text.lower()))
    return [index[stem] for stem in stems if stem in index]
"""


@pytest.mark.parametrize(
    ("old", "new", "points"),
    [
        (RETURNED, "reg_J, reg_A, reg_B", 70),
        (RETURNED, f"J, np.append(A, B), {RETURNED}", 70),
        (RETURNED, "J, A, B, reg_J, reg_A, reg_B", 70),
        (RETURNED, "reg_J, reg_A, B", 60),
        (RETURNED, "2 * J, A, B, reg_J, reg_A, reg_B", 50),
    ],
)
def test_a_cost_and_its_gradients_in_another_layout(old, new, points):
    parts = judged(RATINGS.replace(old, new), "ex8")
    assert sum(part.score for part in parts.values()) == points


def test_strict_grading_asks_for_one_gradient(tmp_path):
    source = RATINGS.replace(RETURNED, "reg_J, reg_A, reg_B").replace(", n)", ", n, order='F')")
    assert failures(graded(tmp_path, source, strict=True))["Gradient"] == "other-results"


@pytest.mark.parametrize(
    ("returned", "status"),
    [("train, val", "passed"), ("train, val, lambdas", "passed"), ("val, train", "wrong")],
)
def test_curves_with_their_axes_elsewhere(returned, status):
    parts = judged(CURVES.replace("return train, val", f"return {returned}"), "ex5")
    assert (parts["Learning curve"].status, parts["Validation curve"].status) == ("passed", status)


def test_words_need_no_download_and_no_older_pandas(tmp_path):
    assert graded(tmp_path, WORDS)["Words to indices"].status == "passed"


def test_a_cost_carried_over_from_ex3_is_no_attempt_at_it(tmp_path):
    helper = "\n\ndef lrCostFunction(theta, X, y, lam):\n    return X @ theta - y\n"
    assert {part.exercise for part in graded(tmp_path, python("ex4") + helper).values()} == {"ex4"}


def test_no_convention_excuses_a_slip():
    inverted = python("ex1", "np.linalg.pinv(X.T @ X)", "(X.T @ X) ** -1")
    assert judged(inverted, "ex1")["Normal equation"].status == "wrong"
    assert judged(RATINGS.replace("users, movies,", "movies, users,"), "ex8")["Cost"].score == 0
