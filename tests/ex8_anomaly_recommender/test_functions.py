"""ex8's functions, against Octave, SciPy, scikit-learn and what must hold of any data."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal
from sklearn.metrics import f1_score

from coursekit import BadInput, unroll
from ex8_anomaly_recommender import (
    checkCostFunction,
    cofiCostFunc,
    estimateGaussian,
    multivariateGaussian,
    normalizeRatings,
    selectThreshold,
    train_recommender,
    visualizeFit,
)
from ex8_anomaly_recommender.training import sparse_cost
from tests.oracle import octave

sizes = st.integers(1, 7)


def random_ratings(movies, users, features, seed=0):
    """Some ratings are 0, and Y is not 0 where there is none."""
    rng = np.random.default_rng(seed)
    Y, R = rng.integers(-2, 3, (movies, users)), rng.integers(0, 2, (movies, users))
    return rng.normal(size=(movies + users) * features), Y.astype(float), R.astype(float)


@pytest.mark.parametrize(("m", "n", "features"), [(30, 4, 3), (5, 8, 2), (9, 1, 1)])
def test_against_octave(m, n, features, needs_octave):
    rng = np.random.default_rng(m)
    yval = np.arange(50) % 5 == 0
    X, Xval = rng.normal(size=(m, n)), rng.normal(0, 0.4 + yval[:, None], (50, n))
    params, Y, R = random_ratings(m, n, features)
    code = f"""out = anomalies_by_loops(X, Xval, yval);
        [out.J, out.grad] = ratings_by_loops(params, Y, R, {features}, 0.7)"""
    theirs = octave(code, X=X, Xval=Xval, yval=yval * 1.0, params=params, Y=Y, R=R)
    mu, sigma2 = estimateGaussian(X)
    pval = multivariateGaussian(Xval, mu, sigma2)
    epsilon, F1 = selectThreshold(yval, pval)
    J, grad = cofiCostFunc(params, Y, R, n, m, features, 0.7)
    ours = {"mu": mu, "sigma2": sigma2, "pval": pval, "epsilon": epsilon, "F1": F1, "J": J}
    for name, value in {**ours, "grad": grad}.items():
        assert_allclose(value, theirs[name], rtol=1e-10, err_msg=name)


@given(sizes, st.integers(0, 99))
def test_densities_against_scipy(n, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(30, n)) @ (np.eye(n) + rng.random((n, n)) / 2) * 3.0 ** np.arange(n)
    mu, sigma2 = estimateGaussian(X)
    for Sigma2 in (sigma2, np.atleast_2d(np.cov(X.T))):
        assert_allclose(multivariateGaussian(X, mu, Sigma2), multivariate_normal(mu, Sigma2).pdf(X))


def test_the_density_is_finite_where_the_determinant_is_not():
    variances = np.repeat([1e200, 1e-200], 2)
    assert_allclose(multivariateGaussian([[0] * 4], [0] * 4, variances), (2 * np.pi) ** -2)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 20)), min_size=1, max_size=12))
def test_no_threshold_has_a_better_f1(examples):
    yval, pval = np.array(examples).T
    epsilon, F1 = selectThreshold(yval, pval)
    scores = [2 * yval @ (pval < each) / max(yval.sum() + sum(pval < each), 1) for each in pval]
    assert_allclose(F1, max(scores))
    assert_allclose(F1, f1_score(yval, pval < epsilon, zero_division=0))


def test_the_lessons_worked_examples():
    mu, sigma2 = estimateGaussian([[2], [4], [4], [6]])
    assert multivariateGaussian([[4], [8]], mu, sigma2).round(3).tolist() == [0.282, 0.005]
    assert selectThreshold([1, 0, 1, 0, 0], [0.01, 0.02, 0.05, 0.2, 0.3])[1] == pytest.approx(0.8)
    for lambda_, cost, gradient in [(0, 1.5, [-2, -1, -3, 2]), (1, 6.5, [-1, 1, -1, 3])]:
        J, grad = cofiCostFunc([1, 2, 2, 1], [[3, 0], [5, 1]], [[1, 0], [1, 1]], 2, 2, 1, lambda_)
        assert (J, grad.tolist()) == (cost, gradient)


@given(sizes, sizes, sizes, st.floats(0, 10), st.integers(0, 99))
def test_the_sparse_cost_is_the_textbook_one(movies, users, features, lambda_, seed):
    params, Y, R = random_ratings(movies, users, features, seed)
    textbook = cofiCostFunc(params, Y, R, users, movies, features, lambda_)
    for ours, theirs in zip(sparse_cost(Y, R, features, lambda_)(params), textbook, strict=True):
        assert_allclose(ours, theirs, atol=1e-10)


@pytest.mark.parametrize("method", ["CG", "L-BFGS-B"])
def test_training_is_the_same_with_either_cost(method):
    _, Y, R = random_ratings(90, 70, 3)  # More ratings than fit in one batch.
    sparse, dense = (
        train_recommender(Y, R, 3, 2, iterations=5, seed=4, cost_function=cost, method=method)
        for cost in (None, cofiCostFunc)
    )
    assert_allclose(sparse.costs, dense.costs)
    J, _ = cofiCostFunc(unroll([sparse.X, sparse.Theta]), Y, R, 70, 90, 3, 2)
    assert_allclose(sparse.costs[5], J)


def test_the_gradient_check_notices_a_small_error():
    def slightly_wrong(*arguments):
        J, grad = cofiCostFunc(*arguments)
        return J, grad * (1 + 1e-6)

    assert checkCostFunction(1.5, rng=0).relative_difference < 1e-9
    assert checkCostFunction(1.5, cost_function=slightly_wrong, rng=0).relative_difference > 1e-7


def test_a_constant_feature_has_the_variance_0_and_no_density():
    X = [[1, 0.1], [2, 0.1], [3, 0.1]]  # The mean of these tenths is not 0.1.
    mu, sigma2 = estimateGaussian(X)
    assert sigma2[1] == 0
    with pytest.raises(BadInput, match="column 1 of X has the variance 0"):
        multivariateGaussian(X, mu, sigma2)


def test_a_movie_without_ratings_is_predicted_the_mean_of_all():
    R = [[1, 1, 0], [0, 0, 0], [0, 0, 1]]
    Ynorm, Ymean = normalizeRatings([[5, 3, 9], [0, 0, 0], [0, 0, 1]], R)
    assert (Ynorm.tolist(), Ymean.tolist()) == ([[1, -1, 0], [0, 0, 0], [0, 0, 0]], [4, 3, 1])
    X, Theta, _ = train_recommender(Ynorm, R, 2, 0.5, seed=0)
    assert_allclose(X[1] @ Theta.T + Ymean[1], 3, atol=1e-6)


@pytest.mark.parametrize(
    ("function", "arguments", "said"),
    [
        (estimateGaussian, ([[1, np.inf]],), "NaN or infinity"),
        (multivariateGaussian, ([[1, 2]], [0], [1, 1]), "mu has length 1"),
        (multivariateGaussian, ([[1, 2]], [0, 0], [1, 1, 1]), "2 variances or a 2×2 matrix"),
        (multivariateGaussian, ([[1, 2]], [0, 0], [1, -1]), "negative variance"),
        (multivariateGaussian, ([[1, 2]], [0, 0], [[1, 0.5], [0, 1]]), "not symmetric"),
        (multivariateGaussian, ([[1, 2]], [0, 0], [[1, 3], [3, 9]]), "follows from the others"),
        (selectThreshold, ([0.1, 0.2], [0, 1]), "yval must hold only zeros and ones"),
        (selectThreshold, ([0, 1], [0.1]), "2 rows but pval has 1"),
        (visualizeFit, ([[1, 2, 3]], [0] * 3, [1] * 3), "2 columns"),
        (cofiCostFunc, ([1] * 3, [[1, 2]], [[1, 1]], 1, 2, 1, 0), "num_users is passed first"),
        (cofiCostFunc, ([1] * 4, [[1, 2]], [[1, 1]], 2, 1, 1, 0), "has length 4"),
        (cofiCostFunc, ([1] * 3, [[1, 1]], [[1, 2]], 2, 1, 1, 0), "R must hold only zeros"),
        (cofiCostFunc, ([1] * 3, [[1, 2]], [[1, 1]], 2, 1, 1, -1), "lambda_ must be"),
        (normalizeRatings, ([[1, 2]], [[1]]), "but R has"),
        (normalizeRatings, ([[1, 2]], [[0, 0]]), "no ratings"),
    ],
)
def test_bad_input(function, arguments, said):
    with pytest.raises(BadInput, match=said):
        function(*arguments)
