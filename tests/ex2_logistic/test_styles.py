"""Ways in which people really write ex2."""

import pytest

from tests.ex1_linear.test_styles import assert_full_marks, m_files
from tests.solutions import graded, judged, octave, python

RIGHT = {
    "matrices, with the gradients apart": """
import numpy as np

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def cost(theta, X, y):
    h = sigmoid(np.matrix(X) * np.matrix(theta).T)
    return np.sum(np.multiply(-y, np.log(h)) - np.multiply(1 - y, np.log(1 - h))) / len(X)

def gradient(theta, X, y):
    miss = sigmoid(np.matrix(X) * np.matrix(theta).T) - np.matrix(y)
    return np.array([np.sum(np.multiply(miss, np.matrix(X)[:, j])) / len(X) for j in range(len(theta))])

def predict(theta, X):
    return [1 if chance >= 0.5 else 0 for chance in sigmoid(X * theta.T)]

def costReg(theta, X, y, rate):
    return cost(theta, X, y) + rate / (2 * len(X)) * np.sum(np.power(theta[1:], 2))

def gradientReg(theta, X, y, rate):
    return gradient(theta, X, y) + rate / len(X) * np.r_[0, theta[1:]]
""",
    "columns, theta last, a constant in the logarithms, and Booleans": """
import numpy as np
from scipy.special import expit

def sigmoid(z):
    return expit(z)

def cost_function_reg(X, y, theta, lambd):
    h, rest = sigmoid(X @ theta), np.vstack([[0], theta[1:]])
    J = -y.T @ np.log(h + 1e-7) - (1 - y).T @ np.log(1 - h + 1e-7) + lambd / 2 * rest.T @ rest
    return J / len(y), ((h - y).T @ X + lambd * rest.T) / len(y)

def cost_function(X, y, theta):
    return cost_function_reg(X, y, theta, 0)

def predict(X, theta):
    return X @ theta >= 0
""",
    "loops, and λ second": """
import numpy as np

def sigmoid(z):
    z = np.array(z)
    g = np.zeros(z.shape)
    for index in np.ndindex(z.shape):
        g[index] = np.exp(z[index]) / (1 + np.exp(z[index]))
    return g

def costFunction(theta, X, y):
    J, grad = 0, np.zeros(theta.shape)
    for x, label in zip(X, y):
        h = sigmoid(x.dot(theta))
        J -= np.log(h if label else 1 - h)
        grad += (h - label) * x
    return J / y.size, grad / y.size

def predict(theta, X, threshold=0.5):
    return np.where(sigmoid(X.dot(theta.T)) < threshold, 0.0, 1.0)

def costFunctionReg(theta, reg, X, y):
    J, grad = costFunction(theta, X, y)
    grad[1:] += reg / y.size * theta[1:]
    return J + reg * (theta @ theta - theta[0] ** 2) / 2 / y.size, grad
""",
}

COURSE_STARTERS = {
    "sigmoid": "g = sigmoid(z)\ng = zeros(size(z));",
    "costFunction": "[J, grad] = costFunction(theta, X, y)\nJ = 0; grad = 0 * theta;",
    "predict": "p = predict(theta, X)\np = zeros(rows(X), 1);",
    "costFunctionReg": "[J, grad] = costFunctionReg(theta, X, y, lambda)\nJ = 0; grad = 0 * theta;",
}


@pytest.mark.parametrize("style", RIGHT)
def test_right_in_python(style, tmp_path):
    assert_full_marks(graded(tmp_path, RIGHT[style], exercise="ex2"))


def test_right_in_octave(tmp_path, needs_octave):
    assert_full_marks(graded(tmp_path, octave("ex2"), exercise="ex2"))


def test_a_sum_without_its_dimension_is_only_remarked_on(tmp_path, needs_octave):
    part = graded(tmp_path, octave("ex2", ".* X, 1)", ".* X)"), exercise="ex2")["Gradient"]
    assert (part.score, part.mistake) == (30, "sum-without-dimension")


def test_the_courses_starters_are_not_written(tmp_path, needs_octave):
    parts = graded(tmp_path, m_files(COURSE_STARTERS), exercise="ex2")
    assert {part.status for part in parts.values()} == {"missing"}


@pytest.mark.parametrize(
    ("name", "mistake", "edits"),
    [
        ("Prediction", "half-gives-0", [">= 0.5", "> 0.5"]),
        ("Prediction", "half-gives-0", ["(chance >= 0.5)", "np.round(chance)"]),
        ("Prediction", "fails-on-one-example", ["    chance =", "    X = X if len(X) > 1 else X.T\n    chance ="]),
        ("Sigmoid", "needs-an-array", ["return 1 / (1", "return np.ones(z.shape) / (1"]),
    ],
)  # fmt: skip
def test_an_edge_costs_points_only_under_strict_grading(name, mistake, edits):
    for strict in (False, True):
        part = judged(python("ex2", *edits), "ex2", strict=strict)[name]
        assert (part.mistake, part.score) == (mistake, 0 if strict else 5)
