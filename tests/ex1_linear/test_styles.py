"""Ways in which people really write ex1."""

import pytest

from tests.solutions import failures, graded, octave, python

WARM_UP = "import numpy as np\n\ndef warmUpExercise():\n    return np.identity(5, dtype=int)\n"

RIGHT = {
    "matrices": """
def computeCost(X, y, theta):
    return np.sum(np.power(X * theta.T - y, 2)) / (2 * len(X))

def gradientDescent(X, y, theta, alpha, iters):
    moved, costs = np.matrix(np.zeros(theta.shape)), np.zeros(iters)
    for i in range(iters):
        miss = X * theta.T - y
        for j in range(theta.shape[1]):
            moved[0, j] = theta[0, j] - alpha / len(X) * np.sum(np.multiply(miss, X[:, j]))
        theta = moved
        costs[i] = computeCost(X, y, theta)
    return theta, costs
""",
    "columns, theta first, and every theta kept": """
def computeCost(theta, X, y):
    miss = np.dot(X, theta) - y
    return np.dot(miss.T, miss)[0, 0] / (2 * y.size)

def gradientDescent(X, y, theta, alpha, iterations):
    thetas, costs = [], []
    for _ in range(iterations):
        thetas.append(list(theta[:, 0]))
        costs.append(computeCost(theta, X, y))
        theta = theta - alpha / y.size * X.T.dot(X.dot(theta) - y)
    return theta, thetas, costs
""",
    "two parameters, and theta alone": """
def compute_cost(X, y, theta):
    return sum((theta[0] + theta[1] * x - t) ** 2 for (_, x), t in zip(X, y)) / (2 * len(y))

def gradient_descent(X, y, theta, alpha, steps):
    a, b = theta
    for _ in range(steps):
        miss = a + b * X[:, 1] - y
        a, b = a - alpha * miss.mean(), b - alpha * (miss * X[:, 1]).mean()
    return np.array([a, b])
""",
    "costs first, the starting cost too, and NumPy's deviation": """
def computeCost(X, y, theta=[[0], [0]]):
    return np.square(X.dot(theta) - y).mean() / 2

def gradientDescent(X, y, theta, alpha=0.01, num_iters=1500):
    costs = [computeCost(X, y, theta)]
    while len(costs) <= num_iters:
        theta = theta - alpha * ((X @ theta - y)[:, None] * X).mean(axis=0)
        costs.append(computeCost(X, y, theta))
    return costs, theta

def featureNormalize(X):
    return (X - X.mean(0)) / X.std(0), X.mean(0), X.std(0)

def normalEqn(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y.reshape(-1, 1)
""",
}

COURSE_STARTERS = {
    "warmUpExercise": "A = warmUpExercise()\nA = [];",
    "computeCost": "J = computeCost(X, y, theta)\nJ = 0;",
    "gradientDescent": "[theta, costs] = gradientDescent(X, y, theta, alpha, n)\nfor i = 1:n\ncosts(i, 1) = computeCost(X, y, theta);\nend",
    "featureNormalize": "[X, mu, sigma] = featureNormalize(X)\nmu = sigma = zeros(1, columns(X));",
    "computeCostMulti": "J = computeCostMulti(X, y, theta)\nJ = 0;",
    "gradientDescentMulti": "[theta, costs] = gradientDescentMulti(X, y, theta, alpha, n)\nfor i = 1:n\ncosts(i, 1) = computeCostMulti(X, y, theta);\nend",
    "normalEqn": "theta = normalEqn(X, y)\ntheta = zeros(columns(X), 1);",
}  # fmt: skip


def m_files(functions):
    return {f"{name}.m": f"function {text}\nend\n" for name, text in functions.items()}


def assert_full_marks(parts):
    assert {name: part.message for name, part in parts.items() if name in failures(parts)} == {}
    assert sum(part.score for part in parts.values()) == 100


@pytest.mark.parametrize("style", RIGHT)
def test_right_in_python(style, tmp_path):
    assert_full_marks(graded(tmp_path, WARM_UP + RIGHT[style], exercise="ex1"))


def test_right_in_octave(tmp_path, needs_octave):
    assert_full_marks(graded(tmp_path, octave("ex1"), exercise="ex1"))


@pytest.mark.parametrize("written", [[], ["computeCost.m"]])
def test_the_courses_starters_are_not_written(written, tmp_path, needs_octave):
    files = m_files(COURSE_STARTERS) | {name: octave("ex1")[name] for name in written}
    parts = graded(tmp_path, files, exercise="ex1")
    assert [part.status for part in parts.values() if part.status != "missing"] == ["passed"] * len(
        written
    )


def test_strict_grading_holds_to_the_starters_text(tmp_path):
    record = "        history.append(computeCost(X, y, theta))\n"
    edits = record, "", "        gap =", record + "        gap =", ", ddof=1", ""
    assert failures(graded(tmp_path, python("ex1", *edits), exercise="ex1", strict=True)) == {
        "Cost history": "history-before-step",
        "Feature normalization": "population-deviation",
    }


def test_whole_numbers_cut_off(tmp_path):
    edits = "scaled = (X", "scaled = X.copy(); scaled[:] = (X"
    part = graded(tmp_path, python("ex1", *edits), exercise="ex1")["Feature normalization"]
    assert (part.status, part.mistake) == ("passed", "integers-truncated")
