"""Kernels that are linear or Gaussian on most pairs of rows, but not on all."""

import numpy as np
import pytest
from sklearn.svm import SVC

from ex6_svm import gaussianKernel, linearKernel, svmPredict, svmTrain
from ex6_svm.solver.kernels import Gaussian, PairByPair, recognized
from ex6_svm.svm_predict import scores

X = np.random.default_rng(0).normal(size=(60, 2))
y = X[:, 0] + X[:, 1] ** 2 > 0.8


def test_one_that_differs_on_a_single_row():
    def scaled_at(row):
        def weight(x):
            return 0.2 if x[0] == row[0] else 1

        return lambda a, b: weight(a) * weight(b) * gaussianKernel(a, b, 1)

    kernel = next(k for k in map(scaled_at, X) if isinstance(recognized(k, X), Gaussian))
    K = np.array([[kernel(a, b) for b in X] for a in X])
    expected = SVC(kernel="precomputed", tol=1e-6).fit(K, y).decision_function(K)
    assert scores(svmTrain(X, y, 1, kernel, 1e-6), X) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    "kernel",
    [lambda a, b: min(linearKernel(a, b), 50), lambda a, b: max(gaussianKernel(a, b, 3), 0.01)],
)
def test_one_that_differs_only_on_new_rows(kernel):
    model, far = svmTrain(X, y, 1, kernel), 20 * X[:5]
    assert not isinstance(model.kernel, PairByPair)
    K = np.array([[kernel(a, b) for b in model.X] for a in far])
    assert scores(model, far) == pytest.approx(K @ (model.alphas * model.y) + model.b)


def test_one_that_only_calls_ours_is_not_asked_about_each_row():
    calls = []

    def kernel(a, b):
        calls.append(1)
        return gaussianKernel(a, b, 1)

    svmPredict(svmTrain(X, y, 1, kernel), X)
    assert len(calls) < len(X)


def test_a_row_is_like_itself_however_narrow_the_gaussian():
    np.testing.assert_allclose(Gaussian(5e3).against(1e6 * X)(1e6 * X), np.eye(60), atol=1e-12)
