from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursekit import OctaveRandom
from coursekit.data.bundle import recorded_values
from coursekit.examples import Examples, with_ones
from ex4_nn import computeNumericalGradient
from ex5_bias_variance import (
    featureNormalize,
    learningCurve,
    linearRegCostFunction,
    load_data,
    plotFit,
    polyFeatures,
    trainLinearReg,
    validationCurve,
)
from ex5_bias_variance.lesson.averaged_curve import mean_errors_of_random_draws
from ex5_bias_variance.lesson.exact_fit import exact_fit
from tests.oracle import octave

OCTAVE = recorded_values("ex5_bias_variance.lesson", "octave")["course_data"]


def random_examples(rng, m, n):
    return with_ones(rng.normal(size=(m, n))), rng.normal(size=m)


def assert_stable_values_match(actual, recorded):
    is_stable = np.array(recorded["spread"]) < 1e-5
    wanted = np.array(recorded["value"])
    np.testing.assert_allclose(actual[is_stable], wanted[is_stable], rtol=0, atol=1e-4)


def test_the_courses_figures(course_file):
    data = load_data(folder=course_file("ex5data1.mat").parent)
    X, y, Xval, yval, Xtest, ytest, _ = vars(data).values()
    J, grad = linearRegCostFunction(with_ones(X), y, [1, 1], 1)
    assert (round(J, 6), *grad.round(6)) == (303.993192, -15.303016, 598.250744)
    np.testing.assert_allclose(
        trainLinearReg(with_ones(X), y, 0), OCTAVE["linear_theta"], atol=1e-4
    )
    curve = learningCurve(with_ones(X), y, with_ones(Xval), yval, 0)
    np.testing.assert_allclose(curve, [*OCTAVE["linear_learning_curve"].values()], atol=1e-4)

    normalized, mu, sigma = featureNormalize(polyFeatures(X, 8))
    np.testing.assert_allclose([mu, sigma], [OCTAVE["mu"], OCTAVE["sigma"]], rtol=1e-12)
    P, Pval, Ptest = (with_ones((polyFeatures(x, 8) - mu) / sigma) for x in (X, Xval, Xtest))
    np.testing.assert_allclose(normalized[0], OCTAVE["first_normalized_example"][1:], atol=1e-12)
    for lambda_, recorded in OCTAVE["polynomial_learning_curve"].items():
        error_train, error_val = learningCurve(P, y, Pval, yval, float(lambda_))
        assert_stable_values_match(error_train, recorded["train"])
        assert_stable_values_match(error_val, recorded["val"])

    lambdas, error_train, error_val = validationCurve(P, y, Pval, yval)
    assert_stable_values_match(error_train, OCTAVE["validation_curve"]["train"])
    assert_stable_values_match(error_val, OCTAVE["validation_curve"]["val"])
    assert lambdas[error_val.argmin()] == 3
    theta = trainLinearReg(P, y, 3)
    np.testing.assert_allclose(theta, OCTAVE["theta_lambda_3"], atol=1e-4)
    assert round(linearRegCostFunction(Ptest, ytest, theta, 0)[0], 4) == 3.8599


@pytest.mark.parametrize("seed", range(3))
def test_random_shapes_against_octave_loops(seed, needs_octave):
    rng = np.random.default_rng(seed)
    n, lambda_ = rng.integers(1, 5), rng.uniform(0.5, 5)
    X, y = random_examples(rng, rng.integers(8, 13), n)
    Xval, yval = random_examples(rng, rng.integers(1, 20), n)
    theta = rng.normal(size=n + 1)
    lambdas, *by_lambda = validationCurve(X, y, Xval, yval)
    out = octave(
        """[out.J, out.grad] = regression_by_loops(X, y, theta, l);
        [out.a, out.b] = exact_errors(X, y, Xval, yval, 1:rows(X), l);
        [out.c, out.d] = exact_errors(X, y, Xval, yval, rows(X), lambdas);
        out.P = normalized_powers(y, y, 5)""",
        X=X,
        y=y,
        Xval=Xval,
        yval=yval,
        theta=theta,
        l=lambda_,
        lambdas=lambdas,
    )
    J, grad = linearRegCostFunction(X, y, theta, lambda_)
    np.testing.assert_allclose([J, *grad], [out["J"], *out["grad"]], atol=1e-12)
    by_size = learningCurve(X, y, Xval, yval, lambda_)
    np.testing.assert_allclose(by_size, [out["a"], out["b"]], atol=1e-6)
    np.testing.assert_allclose(by_lambda, [out["c"], out["d"]], atol=1e-6)
    np.testing.assert_allclose(featureNormalize(polyFeatures(y, 5))[0], out["P"][:, 1:], atol=1e-11)


@given(st.integers(0, 10**6), st.integers(1, 9), st.integers(0, 4), st.floats(0.1, 100))
def test_training_finds_the_least_squares_solution(seed, m, n, lambda_):
    X, y = random_examples(np.random.default_rng(seed), m, n)
    X.flags.writeable = y.flags.writeable = False
    theta = trainLinearReg(X, y[:, None], lambda_)
    np.testing.assert_allclose(theta, exact_fit(X, y, lambda_), atol=1e-5)
    slope = computeNumericalGradient(lambda t: linearRegCostFunction(X, y, t, lambda_), theta + 1)
    np.testing.assert_allclose(linearRegCostFunction(X, y, theta + 1, lambda_)[1], slope, atol=1e-6)


def test_powers_of_small_integers_do_not_wrap_around():
    assert polyFeatures(np.array([[200]], np.uint8), 3).tolist() == [[200, 4e4, 8e6]]


def test_the_fit_is_drawn_beyond_the_data():
    x, fit = plotFit(0, 10, [1], [2], [3, 4], 1)
    assert (x[0], x[-1], fit[0], fit[-1]) == (-15, 35, -29, 71)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (
            lambda: linearRegCostFunction(np.eye(2), [1, 2], [1], 0),
            "theta has length 1 but X has 2",
        ),
        (lambda: linearRegCostFunction(np.eye(2), [1], [1, 1], 0), "X has 2 rows but y has 1"),
        (lambda: trainLinearReg(np.eye(2), [1, np.nan], 0), r"NaN or infinity, first at y\[1\]"),
        (lambda: trainLinearReg(np.zeros((0, 2)), [], 0), "no rows"),
        (lambda: learningCurve(np.eye(2), [1, 2], np.eye(2), [1, 2], -1), "not negative"),
        (lambda: validationCurve(np.eye(2), [1, 2], np.eye(3), [1, 2, 3]), "Xval has 3"),
        (lambda: featureNormalize([[1, 0.1], [2, 0.1], [3, 0.1]]), "column 1 of X is constant"),
        (lambda: polyFeatures([1], 0), "p must be a whole number"),
    ],
)
def test_bad_input_is_named(call, said):
    with pytest.raises(ValueError, match=said):
        call()


def test_the_averaged_curve_averages_over_every_choice_of_rows():
    # theta = 0 makes each row's error y²/2, so the means are 7/3 and 5 at any size.
    train = Examples(np.ones((3, 1)), np.array([1.0, 2, 3]))
    val = Examples(np.ones((2, 1)), np.array([2.0, 4]))
    average = partial(mean_errors_of_random_draws, train, val, train=lambda X, y: np.zeros(1))
    assert average(3, 5, OctaveRandom(0)) == pytest.approx((7 / 3, 5))
    assert average(1, 4000, OctaveRandom(0)) == pytest.approx((7 / 3, 5), rel=0.05)
