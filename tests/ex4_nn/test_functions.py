import tracemalloc
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursekit import OctaveRandom, load_digits, roll, unroll
from coursekit.data.bundle import recorded_values
from ex4_nn import (
    checkNNGradients,
    computeNumericalGradient,
    debugInitializeWeights,
    displayData,
    load_data,
    nnCostFunction,
    predict,
    randInitializeWeights,
    sigmoid,
    sigmoidGradient,
)
from ex4_nn.lesson.example_loop import gradient_by_loop
from ex4_nn.lesson.training import initial_weights, train_network
from ex4_nn.network import one_hot, theta_shapes
from tests.oracle import octave

OCTAVE = recorded_values("ex4_nn.lesson", "octave")


@pytest.fixture(scope="module")
def digits():
    return load_digits()


def random_network(seed, depth=None):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(1, 7, depth or rng.integers(3, 6)).tolist()
    params = rng.normal(size=sum(rows * columns for rows, columns in theta_shapes(sizes)))
    m = rng.integers(1, 9)
    return params, sizes, rng.normal(size=(m, sizes[0])), rng.integers(1, sizes[-1] + 1, m)


def cost(params, sizes, X, y, lambda_):
    return nnCostFunction(params, sizes[0], sizes[1:-1], sizes[-1], X, y, lambda_)


def test_the_courses_figures(course_file, digits):
    given = load_data("ex4weights", folder=course_file("ex4weights.mat").parent)
    Thetas = given.Theta1, given.Theta2
    X, y = digits
    recorded = OCTAVE["course_weights"]
    assert np.mean(predict(*Thetas, X) == y) == 0.9752
    for lambda_, printed in {0: 0.287629, 1: 0.383770, 3: 0.576051}.items():
        J, grad = nnCostFunction(unroll(Thetas), 400, 25, 10, X, y, lambda_)
        values = recorded["by_lambda"][str(lambda_)]
        assert round(J, 6) == printed
        assert pytest.approx(values["cost"], abs=1e-12) == J
        assert np.linalg.norm(grad) == pytest.approx(values["gradient_norm"], abs=1e-12)
        entries = grad[recorded["gradient_indices"]]
        np.testing.assert_allclose(entries, values["gradient_entries"], atol=1e-14)


@pytest.mark.parametrize("run", OCTAVE["training"], ids=lambda run: f"seed {run['seed']}")
def test_training_follows_octave_step_by_step(run, digits):
    initialize = partial(randInitializeWeights, rng=OctaveRandom(run["seed"]))
    initial = initial_weights([400, run["hidden"], 10], initialize)
    Thetas, costs = train_network(initial, *digits, run["lambda_"], 50)
    np.testing.assert_allclose(costs, run["costs"], rtol=0, atol=1e-5)
    assert np.mean(predict(*Thetas, digits[0]) == digits[1]) == run["accuracy"]


def test_random_networks_against_octave_loops(needs_octave):
    networks = [random_network(seed) for seed in range(12)]
    code, variables = "", {}
    for i, network in enumerate(networks):
        variables |= {f"{n}{i}": np.array(x, float) for n, x in zip("psXy", network, strict=True)}
        code += f"[out.J{i}, out.g{i}, out.p{i}] = network_by_loops(p{i}, s{i}, X{i}, y{i}, {i});"
    out = octave(code, **variables)
    for i, (params, sizes, X, y) in enumerate(networks):
        J, grad = cost(params, sizes, X, y, i)
        assert pytest.approx(out[f"J{i}"], rel=1e-11) == J
        np.testing.assert_allclose(grad, out[f"g{i}"], atol=1e-11)
        assert np.all(predict(*roll(params, theta_shapes(sizes)), X) == out[f"p{i}"])


@pytest.mark.parametrize("lambda_", [0, 3])
def test_the_gradient_check(lambda_):
    check = checkNNGradients(lambda_)
    assert check.relative_difference < 1e-9
    recorded = OCTAVE["checkNNGradients"][str(lambda_)]["gradient"]
    np.testing.assert_allclose(check.analytical, recorded, atol=1e-14)


def test_the_gradient_check_notices_a_gradient_that_is_slightly_off():
    def slightly_off(*arguments):
        J, grad = nnCostFunction(*arguments)
        return J, grad * 1.000001

    assert checkNNGradients(cost_function=slightly_off).relative_difference > 1e-9


@given(st.integers(0, 10**6), st.floats(0, 10))
def test_the_gradient_is_the_costs_slope_and_inputs_stay_as_they_were(seed, lambda_):
    params, sizes, X, y = random_network(seed)
    params.flags.writeable = X.flags.writeable = y.flags.writeable = False
    numerical = computeNumericalGradient(lambda p: cost(p, sizes, X, y, lambda_), params)
    np.testing.assert_allclose(cost(params, sizes, X, y, lambda_)[1], numerical, atol=1e-6)


@given(st.integers(0, 10**6))
def test_the_loop_over_examples_equals_the_vectorized_form(seed):
    params, sizes, X, y = random_network(seed, depth=3)
    looped = gradient_by_loop(*roll(params, theta_shapes(sizes)), X, one_hot(y, sizes[-1]))
    np.testing.assert_allclose(looped, cost(params, sizes, X, y, 0)[1], atol=1e-12)


def test_columns_and_small_integers_are_accepted():
    params, sizes, X, y = random_network(3)
    J, grad = cost(params[:, None], sizes, X, y.astype(np.uint8)[:, None], np.array([[2]]))
    assert type(J) is float
    assert np.array_equal(grad, cost(params, sizes, X, y, 2)[1])
    assert sigmoid(np.uint8(2)) == pytest.approx(1 / (1 + np.e**-2))


def test_saturated_outputs_give_a_finite_cost():
    # Both outputs have z = 1000, so the wrong one costs 1000.
    J, grad = nnCostFunction([0, 0, 1000, 1000, 0, 0], 1, 1, 2, [[0]], [1], 0)
    assert (J, np.isfinite(grad).all()) == (1000, True)


def test_the_examples_are_not_copied(digits):
    params = np.zeros(10285)
    tracemalloc.start()
    nnCostFunction(params, 400, 25, 10, *digits, 1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < digits[0].nbytes / 2


def test_the_small_functions():
    slopes = OCTAVE["sigmoidGradient"]
    np.testing.assert_allclose(sigmoidGradient(slopes["z"]), slopes["value"], atol=1e-15)
    assert sigmoidGradient(0) == 0.25
    weights = recorded_values("tests.coursekit", "octave")["rand"]["42"][
        "randInitializeWeights_3_2"
    ]
    np.testing.assert_allclose(randInitializeWeights(3, 2, rng=42), weights, atol=1e-16)
    np.testing.assert_allclose(debugInitializeWeights(2, 1), np.sin([[1, 3], [2, 4]]) / 10)
    assert predict(np.zeros((2, 2)), np.zeros((3, 3)), [[5]]).tolist() == [1]


def test_each_image_is_rolled_by_columns_and_scaled_by_itself():
    grid = displayData([[1, 2, 3, 4], [0, 0, -10, 5]])
    assert grid[1:3].tolist() == [[-1, 0.25, 0.75, -1, 0, -1, -1], [-1, 0.5, 1, -1, 0, 0.5, -1]]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"nn_params": np.zeros(16)}, "length 16, but matrices of 3×3 and 2×4 need 17"),
        ({"y": [0, 1]}, "the digit 0 is label 10"),
        ({"y": [1, 3]}, "from 1 to 2, not 3"),
        ({"y": [1, 2, 1]}, "X has 2 rows but y has 3"),
        ({"X": [[1, 2], [np.nan, 0]]}, r"NaN or infinity, first at X\[1, 0\]"),
        ({"X": [[1, 2], [np.inf, 0]]}, "NaN or infinity"),
        ({"X": np.zeros((0, 2)), "y": []}, "no rows"),
        ({"X": np.zeros((2, 3))}, "3 columns but input_layer_size is 2"),
        ({"lambda_": -1}, "not negative"),
    ],
)
def test_bad_input_is_named(change, said):
    sizes = {"input_layer_size": 2, "hidden_layer_size": 3, "num_labels": 2}
    good = {"nn_params": np.ones(17), "X": np.eye(2), "y": [1, 2], "lambda_": 0}
    with pytest.raises(ValueError, match=said):
        nnCostFunction(**sizes, **good | change)
