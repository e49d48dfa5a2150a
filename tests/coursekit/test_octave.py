"""Octave's conventions, fmincg and the digits, against Octave's own output."""

import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize, rosen, rosen_der

from coursekit import OctaveRandom, fmincg, load_digits, roll, unroll
from coursekit.data.bundle import bundled_arrays, recorded_values
from coursekit.reports.checks import below, near, printed
from tests.oracle import octave

shapes = st.lists(st.tuples(st.integers(1, 5), st.integers(1, 5)), min_size=1, max_size=4)


def test_unrolling_goes_column_by_column():
    assert unroll([[[1, 2], [3, 4]], [[5, 6]]]).tolist() == [1, 3, 2, 4, 5, 6]


@given(shapes)
def test_rolling_undoes_unrolling(shapes):
    vector = np.arange(sum(rows * columns for rows, columns in shapes))
    matrices = roll(vector[:, None], shapes)
    assert [matrix.shape for matrix in matrices] == shapes
    assert np.array_equal(unroll(matrices), vector)


@pytest.mark.parametrize("seed", [0, 1, 42])
def test_random_numbers_are_octaves(seed):
    recorded = recorded_values(__package__, "octave")["rand"][str(seed)]
    assert OctaveRandom(seed).rand(2, 3).tolist() == recorded["rand_2x3"]
    assert OctaveRandom(seed).randperm(10).tolist() == recorded["randperm_10"]


def test_so_they_are_for_other_seeds(needs_octave):
    seeds = [7, 123456, 2**31 + 5]
    out = octave(
        "for i = 1:3; rand('state', seeds(i)); out.u(i, :) = [rand(1, 700), randperm(40)]; end",
        seeds=np.array(seeds, dtype=float),
    )
    for seed, numbers in zip(seeds, out["u"], strict=True):
        rng = OctaveRandom(seed)
        assert np.array_equal(np.append(rng.rand(1, 700), rng.randperm(40)), numbers)


def test_the_digits_are_the_courses():
    digest = hashlib.sha256(
        bundled_arrays("coursekit.data", "mnist_5000")["images"].tobytes()
    ).hexdigest()
    assert digest == "2913c6b6527114b7307e1086335a7665e3f94c74aba3d67525e6f116bf5ae20f"
    X, y = load_digits()
    assert (X.shape, y[0], y[500], y[-1]) == ((5000, 400), 10, 1, 9)
    assert X.min() == pytest.approx(-0.13196323019852493, abs=1e-14)
    assert X.max() == pytest.approx(1.1276882991588886, abs=1e-14)
    assert X.sum() == pytest.approx(262678.26015968, abs=1e-7)


def rosenbrock(x):
    return rosen(x), rosen_der(x)


def soft_distance(x):
    offset = x - [30, -20, 5]
    return np.sum(np.sqrt(1 + offset**2)), offset / np.sqrt(1 + offset**2)


@pytest.mark.parametrize(
    "run", recorded_values(__package__, "octave")["fmincg"], ids=lambda run: run["function"]
)
def test_fmincg_evaluates_the_points_that_octaves_does(run):
    function, points, costs = globals()[run["function"]], [], []

    def watched(x):
        points.append(x.copy())
        return function(x)

    result = minimize(
        watched,
        run["points_evaluated"][0],
        jac=True,
        method=fmincg,
        options={"maxiter": run["maxiter"]},
        callback=lambda intermediate_result: costs.append(intermediate_result.fun),
    )
    np.testing.assert_allclose(points, run["points_evaluated"], atol=1e-6)
    np.testing.assert_allclose(costs, run["costs"], atol=1e-7)
    assert (result.nfev, result.fun) == (len(points), costs[-1])


def test_fmincg_follows_scipys_conventions():
    seen = []

    def stop_at_three(x):
        seen.append(x)
        if len(seen) == 3:
            raise StopIteration

    stopped = minimize(rosen, [-1.2, 1], jac=rosen_der, method=fmincg, callback=stop_at_three)
    assert (stopped.nit, stopped.status, stopped.success) == (3, 99, False)
    assert np.array_equal(stopped.x, seen[-1])

    done = minimize(lambda x, c: (c * x @ x, 2 * c * x), [1.0, 2], (3,), jac=True, method=fmincg)
    assert done.success
    with pytest.raises(ValueError, match="needs the gradient"):
        minimize(rosen, [0, 0], method=fmincg)


def test_fmincg_steps_back_from_a_cost_that_is_not_finite():
    def barrier(x):
        return (np.nan, x) if x[0] <= 0 else (x[0] - np.log(x[0]), 1 - 1 / x)

    assert minimize(barrier, [50.0], jac=True, method=fmincg).x == pytest.approx([1], abs=1e-6)


@given(st.integers(0, 10**6), st.integers(1, 6))
def test_fmincg_solves_quadratics_and_never_climbs(seed, n):
    rng, costs = np.random.default_rng(seed), []
    root, b = rng.normal(size=(n, n)), rng.normal(size=n)
    A = root @ root.T + np.eye(n)
    result = minimize(
        lambda x: (x @ A @ x / 2 - b @ x, A @ x - b),
        np.zeros(n),
        jac=True,
        method=fmincg,
        callback=lambda intermediate_result: costs.append(intermediate_result.fun),
    )
    np.testing.assert_allclose(result.x, np.linalg.solve(A, b), atol=1e-6)
    assert costs == sorted(costs, reverse=True)


def test_a_check_fails_on_a_wrong_value_a_wrong_shape_or_nan():
    assert printed(0.287629, 6, "course").check("", 0.2876294).passed is True
    assert printed(0.287629, 6, "course").check("", 0.2876296).passed is False
    assert near([1, 1], 0.1, "Octave").check("", 1).passed is False
    assert below(1, "course").check("", np.nan).passed is False
    assert below(1, "course").unless(True, "other data").check("", 0).passed is None
