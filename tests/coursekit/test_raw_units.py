"""Features of very different sizes, and arguments as they come from Octave."""

import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy.optimize import minimize
from scipy.sparse import csc_array

from c2w3_advice import fit_polynomial
from coursekit import BadInput, OctaveRandom, fmincg
from coursekit.examples import with_ones
from ex1_linear import normalEqn
from ex2_logistic import costFunction, fminunc, predict, sigmoid
from ex5_bias_variance import linearRegCostFunction, plotFit, polyFeatures, trainLinearReg


def features(seed, offset=3):
    rng = np.random.default_rng(seed)
    Z = rng.normal(size=(40, 3)) + offset
    return Z, (Z - offset) @ rng.normal(size=3) + rng.normal(size=40)


def fitted(Z, y):
    return with_ones(Z) @ np.linalg.lstsq(with_ones(Z), y, rcond=None)[0]


@pytest.mark.parametrize("sizes", [(1, 1, 1), (1e4, 1e-3, 1), (1e-3, 1e-3, 1e4), (1e6, 1e-6, 1)])
@pytest.mark.parametrize("unit", [1e-9, 1e-3])
def test_fmincg_claims_success_only_at_the_minimum(sizes, unit):
    Z, y = features(0, offset=30)
    X, y = with_ones(Z * sizes), y * unit
    result = minimize(lambda t: linearRegCostFunction(X, y, t, 0), [0] * 4, jac=True, method=fmincg)
    assert result.success == (result.fun < 1.00001 * np.mean((fitted(Z, y) - y) ** 2) / 2)


@pytest.mark.parametrize("sizes", [(1e-6, 1, 1), (1e6, 1e-5, 1e2)])
def test_fminunc_finds_the_same_probabilities_in_any_units(sizes):
    Z, scores = features(0)

    def probabilities(X):
        return sigmoid(X @ fminunc(lambda t: costFunction(t, X, scores > 0), np.zeros(4))[0])

    expected = probabilities(with_ones(Z))
    assert probabilities(with_ones(Z * sizes)) == pytest.approx(expected, abs=2e-3)


def test_classes_that_a_plane_divides_have_no_minimum_and_are_no_error():
    Z, scores = features(1)
    theta, J = fminunc(lambda t: costFunction(t, with_ones(Z), scores > 0), np.zeros(4))
    assert J < 1e-5
    assert np.array_equal(predict(theta, with_ones(Z)), scores > 0)


@pytest.mark.parametrize("train", [normalEqn, lambda X, y: trainLinearReg(X, y, 0)])
def test_no_power_of_a_large_feature_is_lost(train):
    x = np.linspace(1000, 3000, 30)
    X, y = with_ones(polyFeatures(x, 5)), np.sin(x / 400)
    assert X @ train(X, y) == pytest.approx(np.polynomial.Polynomial.fit(x, y, 5)(x), abs=1e-7)


def test_features_of_moderate_size_that_hardly_vary():
    Z, y = features(2, offset=3000)
    X = with_ones(Z * [1e-4, 2e-3, 5e-4])
    assert X @ trainLinearReg(X, y, 0) == pytest.approx(fitted(Z, y), abs=1e-7)


def test_the_ends_of_a_fit_may_be_bytes():
    x, _ = plotFit(np.uint8(2), np.uint8(250), [0], [1], [0, 1], 1, ax=Figure().subplots())
    assert (x[0], x[-1]) == (-13, 275)


def test_flat_values_and_sizes_that_are_doubles():
    assert fit_polynomial([0, 1, 2], [0, 1, 4], 2).predict([3]) == pytest.approx([9])
    assert OctaveRandom(1).rand(2.0, 3.0).shape == (2, 3)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sigmoid(None), "it is None"),
        (lambda: normalEqn(csc_array(np.eye(2)), [1, 2]), "sparse"),
        (lambda: normalEqn(np.eye(2), np.ma.masked_equal([1, -99], -99)), "masked"),
        (lambda: predict([1, 2], [[1, 2], [1]]), "rectangular"),
        (lambda: plotFit(0, 1, [0], [0], [0, 1], 1), "sigma contains 0"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(BadInput, match=words):
        call()
