"""fmincg's options, and the trainers at every scale."""

from collections import deque

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import OptimizeWarning, minimize, rosen, rosen_der

from coursekit import BadInput, fmincg
from coursekit.octave.optimizing import minimize_cost
from ex5_bias_variance import learningCurve, linearRegCostFunction, trainLinearReg

METHODS = [fmincg, "BFGS", "CG", "L-BFGS-B"]
HOUSES = np.array([[1, 2104], [1, 1600], [1, 2400], [1, 1416], [1, 3000]])
PRICES = np.array([399900, 329900, 369000, 232000, 539900])


def least_squares(X, y, lambda_=0):
    penalty = np.sqrt(lambda_) * np.eye(X.shape[1])[1:]
    return np.linalg.lstsq(np.vstack([X, penalty]), np.append(y, 0 * penalty[:, 0]), rcond=None)[0]


def examples(seed, m, x_powers, y_power):
    rng = np.random.default_rng(seed)
    features = rng.uniform(1, 3, (m, len(x_powers)))
    y = 1 + features @ rng.normal(size=len(x_powers)) + rng.normal(size=m) * (seed % 2)
    return np.column_stack([np.ones(m), features * 10.0 ** np.array(x_powers)]), y * 10.0**y_power


def on_rosenbrock(**arguments):
    return minimize(rosen, [-1.2, 1], jac=rosen_der, method=fmincg, **arguments)


def test_house_prices():
    assert trainLinearReg(HOUSES, PRICES, 0) == pytest.approx([26780.86, 165.0946], rel=1e-6)
    _, error_val = learningCurve(HOUSES, PRICES, HOUSES, PRICES, 0)
    thetas = [least_squares(HOUSES[:i], PRICES[:i]) for i in range(1, 6)]
    assert error_val == pytest.approx([np.mean((HOUSES @ t - PRICES) ** 2) / 2 for t in thetas])


@given(
    st.integers(0, 10**6),
    st.sampled_from([1, 2, 8, 40]),
    st.lists(st.integers(-3, 4), min_size=1, max_size=4),
    st.integers(-9, 9),
    st.sampled_from([0, 1]),
)
def test_trainLinearReg_reaches_the_minimum_at_every_scale(seed, m, x_powers, y_power, lambda_):
    X, y = examples(seed, m, x_powers, y_power)
    error = X @ (trainLinearReg(X, y, lambda_) - least_squares(X, y, lambda_))
    assert np.abs(error).max() < 1e-6 * np.abs(y).max()


@given(st.integers(0, 10**6), st.integers(-3, 4), st.integers(-9, 9))
def test_so_does_fmincg_alone_for_a_line(seed, x_power, y_power):
    X, y = examples(seed, 9, [x_power], y_power)
    result = minimize(
        lambda theta: linearRegCostFunction(X, y, theta, 0), [0, 0], jac=True, method=fmincg
    )
    assert result.success
    assert np.abs(X @ (result.x - least_squares(X, y))).max() < 1e-6 * np.abs(y).max()


@pytest.mark.parametrize("size", [1e-40, 1e-12, 1e30])
@pytest.mark.parametrize("method", METHODS)
def test_the_size_of_a_cost_does_not_matter(size, method):
    def cost(x):
        return size * (x[0] - 5) ** 2, 2 * size * (x - 5)

    assert minimize_cost(cost, np.zeros(1), method=method, iterations=50) == pytest.approx([5])
    assert not minimize(cost, [0], jac=True, method=fmincg, options={"maxiter": 0}).success


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("spoil", [np.negative, np.flip])
def test_a_wrong_gradient_is_an_error(method, spoil):
    def wrong(*arguments):
        J, grad = linearRegCostFunction(*arguments)
        return J, spoil(grad)

    X, y = np.array([[1, 1], [1, -2], [1, 0.5]]), np.array([-1, 6, 1])
    with pytest.raises(BadInput, match="gradient"):
        trainLinearReg(X, y, 0, cost_function=wrong, method=method)


@pytest.mark.parametrize("method", METHODS)
def test_a_fit_that_only_rounding_stops_is_no_error(method):
    def single_precision(x):
        return float(np.float32(1e4 + 1e3 * np.sum((x - 1 / 3) ** 4))), 4e3 * (x - 1 / 3) ** 3

    found = minimize_cost(single_precision, np.array([2.0, -1]), method=method, iterations=200)
    assert found == pytest.approx([1 / 3, 1 / 3], abs=0.05)


def test_gtol_stops_it_early_and_outranks_tol():
    result = on_rosenbrock(tol=1e-12, options={"gtol": 0.5})
    assert result.success
    assert 1e-3 < np.abs(result.jac).max() <= 0.5
    assert on_rosenbrock(tol=0.5).nit == result.nit


def test_what_it_cannot_use_is_not_passed_over():
    with pytest.warns(OptimizeWarning, match="MaxIter was taken for maxiter"):
        assert on_rosenbrock(options={"MaxIter": 3}).nit == 3
    with pytest.warns(OptimizeWarning, match="Unknown solver options: maxitr, disp") as caught:
        on_rosenbrock(options={"maxitr": 3, "disp": True})
    assert caught[0].filename == __file__
    with pytest.warns(RuntimeWarning, match="Hessian"):
        on_rosenbrock(hess=lambda x: np.eye(2))
    with pytest.raises(BadInput, match="bounds"):
        on_rosenbrock(bounds=[(0, 1), (0, 1)])


def test_a_callback_needs_no_signature():
    points = deque()
    on_rosenbrock(callback=max)
    assert on_rosenbrock(callback=points.append, options={"maxiter": 4}).nit == len(points) == 4
