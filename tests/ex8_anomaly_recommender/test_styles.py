"""ex8 as people write it: right in many ways, untouched, or wrong only at an edge."""

import pytest

from tests.ex7_kmeans_pca.test_styles import named, verdicts
from tests.solutions import graded, octave, python

# Unrolled by rows, with loops, and thresholds that start just above the lowest density.
FROM_A_NOTEBOOK = """
import numpy as np

def estimateGaussian(X):
    return np.mean(X, axis=0), np.var(X, axis=0)

def selectThreshold(yval, pval):
    bestEpsilon, bestF1 = 0, 0
    for epsilon in np.linspace(1.01 * min(pval), max(pval), 1000):
        flags = pval < epsilon
        tp = np.sum((flags == yval) & (yval == 1))
        fp = np.sum((flags == 1) & (yval == 0))
        fn = np.sum((flags == 0) & (yval == 1))
        prec, rec = tp / (tp + fp), tp / (tp + fn)
        F1 = 2 * prec * rec / (prec + rec)
        if F1 > bestF1:
            bestF1, bestEpsilon = F1, epsilon
    return bestEpsilon, bestF1

def cofiCostFunc(params, Y, R, num_users, num_movies, num_features, lambda_=0.0):
    X = params[: num_movies * num_features].reshape(num_movies, num_features)
    Theta = params[num_movies * num_features :].reshape(num_users, num_features)
    X_grad, Theta_grad = np.zeros(X.shape), np.zeros(Theta.shape)
    J = np.sum(np.square((X.dot(Theta.T) - Y) * R)) / 2 + lambda_ / 2 * np.sum(np.square(params))
    for i in range(R.shape[0]):
        who = np.where(R[i, :] == 1)[0]
        X_grad[i, :] = (X[i, :] @ Theta[who].T - Y[i, who]) @ Theta[who] + lambda_ * X[i, :]
    for j in range(R.shape[1]):
        what = np.where(R[:, j] == 1)[0]
        Theta_grad[j, :] = (X[what] @ Theta[j] - Y[what, j]) @ X[what] + lambda_ * Theta[j, :]
    return J, np.concatenate([X_grad.ravel(), Theta_grad.ravel()])
"""

# Columns, F1 first, a small number against 0 / 0, and R as a mask.
WITH_COLUMNS = """
import numpy as np

def getGaussianParams(points, full=True):
    mu = np.mean(points, axis=0)
    spread = (points - mu).T.dot(points - mu) / float(len(points))
    return mu, spread if full else np.diag(spread)

def score(flags, truth):
    assert flags.shape == truth.shape
    hits = float(np.sum(flags[:, 0] * truth[:, 0]))
    P, R = hits / (flags.sum() + 1e-7), hits / (truth.sum() + 1e-7)
    return 2 * P * R / (P + R + 1e-7)

def selectThreshold(truth, densities):
    best = max((score((densities <= e).reshape(-1, 1), truth), e) for e in np.linspace(np.min(densities), np.max(densities), 1000))
    return best

def cofiCostFunc(params, Y, R, nu, nm, nf, lam=0.0):
    X, Theta = np.split(params.reshape(-1, nf), [nm])
    E = X @ Theta.T - Y
    E[~R] = 0
    return (E[R] @ E[R] + lam * params @ params) / 2, np.vstack([E @ Theta, E.T @ X]).flatten() + lam * params
"""

# snake_case, np.matrix, pval first, and no counts of users and movies.
WITH_MATRICES = """
import numpy as np

def estimate_gaussian(X):
    X = np.matrix(X)
    return X.mean(axis=0).T, X.var(axis=0).T

def select_threshold(pval, yval):
    best_epsilon = best_f1 = 0
    for epsilon in np.arange(pval.min(), pval.max(), (pval.max() - pval.min()) / 1000):
        tp, fp, fn = (np.sum(np.logical_and((pval < epsilon) == p, yval == y)).astype(float) for p, y in [(1, 1), (1, 0), (0, 1)])
        if (f1 := 2 * tp / (2 * tp + fp + fn)) > best_f1:
            best_epsilon, best_f1 = epsilon, f1
    return best_epsilon, best_f1

def cofi_cost_func(params, Y, R, num_features, rate):
    split = Y.shape[0] * num_features
    X, Theta = np.matrix(params[:split].reshape(-1, num_features)), np.matrix(params[split:].reshape(-1, num_features))
    error = np.multiply(X * Theta.T - Y, R)
    J = np.sum(np.power(error, 2)) / 2 + rate / 2 * np.sum(np.power(params, 2))
    return J, np.concatenate((np.ravel(error * Theta + rate * X), np.ravel(error.T * X + rate * Theta)))
"""

UNTOUCHED = """
import numpy as np

def estimateGaussian(X):
    m, n = X.shape
    return np.zeros(n), np.zeros(n)

def selectThreshold(yval, pval):
    bestEpsilon = 0
    bestF1 = 0
    F1 = 0
    for epsilon in np.linspace(1.01 * min(pval), max(pval), 1000):
        if F1 > bestF1:
            bestF1 = F1
            bestEpsilon = epsilon
    return bestEpsilon, bestF1

def cofiCostFunc(params, Y, R, num_users, num_movies, num_features, lambda_=0.0):
    X = params[: num_movies * num_features].reshape(num_movies, num_features)
    Theta = params[num_movies * num_features :].reshape(num_users, num_features)
    J = 0
    X_grad, Theta_grad = np.zeros(X.shape), np.zeros(Theta.shape)
    return J, np.concatenate([X_grad.ravel(), Theta_grad.ravel()])
"""

UNTOUCHED_IN_OCTAVE = {
    "estimateGaussian.m": """function [mu sigma2] = estimateGaussian(X)
        [m, n] = size(X);
        mu = zeros(n, 1);
        sigma2 = zeros(n, 1);
    end""",
    "selectThreshold.m": """function [bestEpsilon bestF1] = selectThreshold(yval, pval)
        bestEpsilon = 0; bestF1 = 0; F1 = 0;
        step = (max(pval) - min(pval)) / 1000;
        for epsilon = min(pval):step:max(pval)
            if F1 > bestF1
                bestF1 = F1;
                bestEpsilon = epsilon;
            end
        end
    end""",
    "cofiCostFunc.m": """function [J, grad] = cofiCostFunc(params, Y, R, users, movies, ...
                                                   features, lambda)
        X = reshape(params(1:movies * features), movies, features);
        Theta = reshape(params(movies * features + 1:end), ...
                        users, features);
        J = 0;
        X_grad = zeros(size(X));
        Theta_grad = zeros(size(Theta));
        grad = [X_grad(:); Theta_grad(:)];
    end""",
}


@pytest.mark.parametrize("code", [FROM_A_NOTEBOOK, WITH_COLUMNS, WITH_MATRICES], ids=range(3))
def test_right_in_python(code, tmp_path):
    assert verdicts(graded(tmp_path, code, exercise="ex8")) == {("passed", None)}


def test_right_in_octave(tmp_path, needs_octave):
    files = octave("ex8", "mean(X)'", "sum(X) / m", "sum(miss(:) .^ 2)", "sum(miss(R) .^ 2)")
    assert verdicts(graded(tmp_path, files, exercise="ex8")) == {("passed", None)}


def test_untouched_in_python(tmp_path):
    parts = graded(tmp_path, UNTOUCHED, exercise="ex8")
    assert {part.status for part in parts.values()} == {"missing"}


def test_untouched_in_octave(tmp_path, needs_octave):
    parts = graded(tmp_path, UNTOUCHED_IN_OCTAVE, exercise="ex8")
    assert {part.status for part in parts.values()} == {"missing"}


def test_the_lessons_first_step_earns_the_cost_alone(tmp_path):
    code = python(
        "ex8",
        "J += lam",
        "J += 0",
        'np.r_[dX.ravel("F"), dTheta.ravel("F")]',
        "np.zeros_like(params)",
    )
    parts = graded(tmp_path, code, exercise="ex8", strict=True)
    assert (parts["Cost"].status, parts["Gradient"].status) == ("passed", "missing")


@pytest.mark.parametrize(
    ("mistake", "code", "edits"),
    [
        ("y-unmasked", None, ["(X @ Theta.T - Y) * R", "X @ Theta.T * R - Y"]),
        (
            "undefined-f1",
            FROM_A_NOTEBOOK,
            [
                "        prec, rec =",
                "        tp, fp, fn = int(tp), int(fp), int(fn)\n        prec, rec =",
            ],
        ),
    ],
    ids=["y-unmasked", "undefined-f1"],
)
def test_an_edge_is_named_and_costs_no_points(mistake, code, edits, tmp_path):
    parts = graded(
        tmp_path, code.replace(*edits) if code else python("ex8", *edits), exercise="ex8"
    )
    assert set(named(parts).values()) == {mistake}
    assert sum(part.score for part in parts.values()) == 100
