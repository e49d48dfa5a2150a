"""A slip in one line is shown at that line, on one screen."""

import pytest

from mlclass import check
from mlclass.exercises import EXERCISES
from tests.mlclass.grader.test_styles import notebook
from tests.solutions import HERE, defined_by, edited, graded, octave

NETWORK = "ex4", "nnCostFunction"

# By exercise, function and file: the right text, and the slip.
SLIPS = {
    (*NETWORK, "solution"): [
        ("np.eye(K)[y - 1]", "1 - np.eye(K)[y - 1]"),
        ("np.c_[np.ones(m), X]", "np.c_[X, np.ones(m)]"),
        ('(K, hidden + 1, order="F")', "(K, hidden + 1)"),
        ("np.ones(m), sigmoid(z2)]", "np.ones(m), z2]"),
        ("h = sigmoid(a2", "h = sigmoidGradient(a2"),
        ("np.log(1 - h)", "(1 - np.log(h))"),
        ("J += lam", "J = lam"),
        ("np.sum(T2[:, 1:] ** 2)", "np.sum(T2[1:] ** 2)"),
        ("d3 = h - Y", "d3 = (h - Y) / m"),
        ("d3 @ T2[:, 1:]", "d3 @ T2[:, :-1]"),
        ("sigmoidGradient(z2)", "sigmoidGradient(a2[:, 1:])"),
        ("R1[:, 0] = R2[:, 0] = 0", "R1[0, 0] = R2[0, 0] = 0"),
    ],
    (*NETWORK, "styles/in_columns"): [
        ("A3 = sigmoid(Z3)", "A3 = Z3"),
        ("Z3 = B @ A2", "Z3 = -B @ A2"),
        ("cost = -1 / m", "cost = 1 / m"),
        ("lam / (2 * m)", "lam / 2 * m"),
        ("back * A2 * (1 - A2)", "back * A2"),
        ("Theta1_grad[:, 1:] + lam", "lam"),
    ],
    (*NETWORK, "styles/with_helpers"): [
        ("np.insert(expit(z2), 0, 1)", "expit(np.insert(z2, 0, 1))"),
        ("propagate(X[t]", "propagate(X[0]"),
        ("D1 = np.zeros_like", "D1 = np.ones_like"),
        ("in range(m)", "in range(1, m)"),
        ("in range(K)", "in range(K - 1)"),
        ("total += ", "total = "),
        ("- (1 - target[k])", "+ (1 - target[k])"),
        ("D1 += ", "D1 = "),
        ("D2 += ", "D2 -= "),
        ("range(1, W.shape[1])", "range(2, W.shape[1])"),
    ],
    ("ex5", "linearRegCostFunction", "styles/looped"): [
        ("range(1, n)", "range(2, n)"),
        ("theta[j] ** 2", "theta[j] ** 3"),
    ],
    ("ex1", "gradientDescent", "solution"): [("theta - alpha * slope", "theta - slope")],
    ("ex1", "gradientDescentMulti", "solution"): [("np.dot(X, theta) - y", "np.dot(X, theta) + y")],
    ("ex1", "featureNormalize", "solution"): [("mu = np.mean", "mu = np.median")],
    ("ex7", "findClosestCentroids", "solution"): [("X - centroids[k]", "X + centroids[k]")],
    ("ex8", "cofiCostFunc", "solution"): [("X @ Theta.T - Y", "X @ Theta.T + Y")],
}

RUNNING_MINIMUM = """import numpy as np
def findClosestCentroids(X, centroids):
    idx = np.zeros(len(X), dtype=int)
    for i in range(len(X)):
        least = np.inf
        for k in range(len(centroids)):
            d = np.sum((X[i] - centroids[k]) ** 2)
            if d < least:
                least = d
                idx[i] = k + 1
    return idx
"""


def first_failure(source, exercise, function, right, slip):
    report = check(defined_by(edited(source, right, slip))[function], exercise=exercise)
    return next(part for part in report.parts if part.status != "passed")


def text_of(exercise, file):
    return (HERE / EXERCISES[exercise] / f"{file}.py").read_text()


def assert_shows(part, source, right):
    assert source.count(right) == 1
    line = source[: source.index(right)].count("\n") + 1
    assert part.line == line, part.message
    assert len(part.message.splitlines()) <= 40
    assert part.message.count("For the input") == (0 if part.mistake else 1)


@pytest.mark.parametrize(
    ("exercise", "function", "file", "right", "slip"),
    [(*where, *slip) for where, slips in SLIPS.items() for slip in slips],
)
def test_a_slip_is_shown_at_its_line(exercise, function, file, right, slip):
    source = text_of(exercise, file)
    assert_shows(first_failure(source, exercise, function, right, slip), source, right)


@pytest.mark.parametrize(
    ("right", "slip"), [("X[i] - ", "X[i] + "), ("range(len(cen", "range(1, len(cen")]
)
def test_so_is_one_that_acts_only_through_an_if(right, slip):
    part = first_failure(RUNNING_MINIMUM, "ex7", "findClosestCentroids", right, slip)
    assert_shows(part, RUNNING_MINIMUM, right)


@pytest.mark.parametrize(
    ("right", "slip", "words"),
    [
        ("sigmoid(z2)]", "tanh(z2)]", "agree up to z2 (`z2`, line 8). a2 should follow; `a2`"),
        ("d3 = h - Y", "d3 = h + Y", "agree up to h (`h`, line 10). delta3 should follow; `d3`"),
    ],
)
def test_in_octave_too(right, slip, words, tmp_path, needs_octave):
    files = octave("ex4", right, slip)
    part = next(part for part in graded(tmp_path, files).values() if part.status == "wrong")
    assert_shows(part, files["nnCostFunction.m"], slip)
    assert words in part.message


def test_a_helper_in_another_cell_of_a_notebook(tmp_path):
    source = edited(text_of("ex4", "styles/with_helpers"), "W2.dot(a2)", "W2.dot(a2**2)")
    parts = graded(tmp_path, {"ex4.ipynb": notebook(*source.split("\n\n\n"))})
    assert "z3 should follow; `z3` on line 5 differs" in parts["Cost"].message
    assert (parts["Cost"].file, parts["Cost"].line) == ("ex4.ipynb", 5)


def test_a_right_count_is_not_blamed_for_the_slice_that_it_bounds():
    source = edited(text_of("ex4", "solution"), ', order="F"', "")
    report = check(defined_by(source)["nnCostFunction"], strict=True)
    part = next(part for part in report.parts if part.status != "passed")
    assert part.mistake == "row-by-row"
    assert_shows(part, source, "T1 = params[:cut]")


def test_a_penalty_is_not_taken_for_the_cost():
    source = text_of("ex4", "styles/in_columns")
    message = first_failure(source, *NETWORK, "(first + second)", "(first - second)").message
    assert "penalty should follow; `reg` on line 32 differs" in message
    assert "expected penalty" in message


def test_no_line_is_given_where_two_loops_could_be_the_short_one():
    source = text_of("ex4", "styles/with_helpers")
    part = first_failure(source, *NETWORK, "range(W.shape[0])", "range(1, W.shape[0])")
    assert (part.status, part.line) == ("wrong", None)
