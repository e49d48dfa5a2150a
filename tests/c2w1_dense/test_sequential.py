"""The Keras subset: its gradients, its behaviour and its errors."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, softmax
from sklearn.metrics import log_loss, mean_squared_error

from c2w1_dense.keras.objective import Objective
from ex4_nn import computeNumericalGradient, nnCostFunction
from mlclass.models import (
    L2,
    SGD,
    Adam,
    BinaryCrossentropy,
    Dense,
    Input,
    MeanSquaredError,
    Sequential,
    SparseCategoricalCrossentropy,
)

X = np.random.default_rng(0).normal(size=(21, 3))
LABELS = np.arange(21) % 4
YES_OR_NO = np.random.default_rng(1).integers(2, size=(21, 4))
G = {
    "linear": lambda Z: Z,
    "sigmoid": expit,
    "relu": lambda Z: np.where(Z > 0, Z, 0),
    "softmax": lambda Z: softmax(Z, axis=1),
}
LOGITS = SparseCategoricalCrossentropy(from_logits=True)
PAIRINGS = [
    *((last, MeanSquaredError(), YES_OR_NO) for last in G),
    ("sigmoid", BinaryCrossentropy(), YES_OR_NO),
    ("softmax", SparseCategoricalCrossentropy(), LABELS),
    *((last, BinaryCrossentropy(from_logits=True), YES_OR_NO) for last in ["linear", "relu"]),
    *((last, LOGITS, LABELS) for last in ["linear", "relu"]),
]


def network(last="linear", loss=LOGITS, *, hidden="relu", l2=0, optimizer=None, **options):
    layers = [Dense(5, hidden, kernel_regularizer=L2(l2)), Dense(4, last)]
    model = Sequential([Input(shape=(3,)), *layers], **{"seed": 0, "dtype": "float64"} | options)
    model.compile(loss=loss, optimizer=optimizer or Adam(learning_rate=0.01))
    return model


def losses(model, X=X, y=LABELS, **options):
    return model.fit(X, y, **{"epochs": 3, "batch_size": 8, "verbose": 0} | options).history["loss"]


def same(arrays, others):
    return all(np.array_equal(a, b) for a, b in zip(arrays, others, strict=True))


@pytest.mark.parametrize(("hidden", "pairing"), list(product(G, PAIRINGS)))
def test_the_gradient_of_every_pairing_matches_finite_differences(hidden, pairing):
    last, loss, y = pairing
    objective = Objective(network(last, loss, hidden=hidden, l2=0.1).layers, loss, float)
    objective.params += 0.05  # Biases of 0 can put a ReLU exactly on its bend.
    Y = loss.targets(y, 4)
    scores, gradient = objective.scores_and_gradient(X, Y)
    assert objective.scores(X, Y) == pytest.approx(scores)

    def cost(params):
        objective.params[:] = params
        return objective.scores(X, Y)[0]

    numerical = computeNumericalGradient(cost, objective.params.copy())
    np.testing.assert_allclose(gradient, numerical, atol=1e-8)


@given(st.lists(st.tuples(st.integers(1, 6), st.sampled_from(list(G))), min_size=1, max_size=4))
def test_any_stack_predicts_by_the_lectures_formula(stack):
    model = Sequential([Input((3,)), *(Dense(*layer) for layer in stack)], dtype="float64")
    rng = np.random.default_rng(0)
    weights = [rng.normal(size=array.shape) for array in model.get_weights()]
    model.set_weights(weights)
    A = X
    for (_, activation), W, b in zip(stack, weights[::2], weights[1::2], strict=True):
        A = G[activation](A @ W + b)
    np.testing.assert_allclose(model.predict(X), A, atol=1e-12)


def test_evaluate_gives_scikit_learns_losses_plus_the_penalty():
    model = network("softmax", SparseCategoricalCrossentropy(), l2=0.3)
    penalty = 0.3 * np.sum(model.get_weights()[0] ** 2)
    assert model.evaluate(X, LABELS) == pytest.approx(log_loss(LABELS, model.predict(X)) + penalty)
    model = network("sigmoid", BinaryCrossentropy())
    p = model.predict(X)
    assert model.evaluate(X, YES_OR_NO) == pytest.approx(log_loss(YES_OR_NO.ravel(), p.ravel()))
    model.compile(loss=MeanSquaredError(), optimizer=SGD())
    assert model.evaluate(X, YES_OR_NO) == pytest.approx(mean_squared_error(YES_OR_NO, p))


def test_one_step_of_gradient_descent_by_hand():
    model = Sequential([Input((1,)), Dense(1)])
    model.set_weights([[[2]], [1]])
    model.compile(loss=MeanSquaredError(), optimizer=SGD(0.1))
    assert losses(model, [[1], [2]], [2, 2], epochs=1) == [5]  # The errors are 1 and 3.
    W, b = model.get_weights()
    assert [W.item(), b.item()] == pytest.approx([2 - 0.1 * 7, 1 - 0.1 * 4])


def test_weights_start_within_glorots_limit_and_biases_at_zero():
    W, b = Sequential([Input((400,)), Dense(200)], seed=0).get_weights()
    assert [W.min(), W.max()] == pytest.approx([-0.1, 0.1], rel=1e-3)
    assert not b.any()


@given(st.integers(0, 4), st.integers(1, 30))
def test_a_second_fit_goes_on_from_the_first(first, batch_size):
    whole, halves = network(), network()
    in_parts = [losses(halves, epochs=n, batch_size=batch_size) for n in (first, 4 - first)]
    assert losses(whole, epochs=4, batch_size=batch_size) == in_parts[0] + in_parts[1]
    assert same(whole.get_weights(), halves.get_weights())


def test_the_seed_decides_the_run_and_the_shuffle_matters():
    assert losses(network()) == losses(network())
    assert losses(network()) != losses(network(seed=1))
    assert losses(network()) != losses(network(), shuffle=False)


def test_models_that_share_an_optimizer_do_not_share_its_memory():
    shared = Adam(0.01)
    first, second, alone = network(optimizer=shared), network(optimizer=shared), network()
    for model in first, second, alone:
        losses(model)
    assert losses(first) == losses(second) == losses(alone)


def test_validation_loss_is_measured_after_each_epoch_and_printed(capsys):
    model = network(l2=0.1)
    history = model.fit(X, LABELS, epochs=2, validation_data=(X[:5], LABELS[:5])).history
    assert history["val_loss"][1] == model.evaluate(X[:5], LABELS[:5]) != history["val_loss"][0]
    line = f"Epoch 2/2 - loss: {history['loss'][1]:.4f} - val_loss: {history['val_loss'][1]:.4f}"
    assert capsys.readouterr().out.splitlines()[1:] == [line]
    losses(model, verbose=0)
    assert not capsys.readouterr().out


def test_a_frozen_layer_stays_put_despite_momentum_and_its_penalty():
    model = network(l2=0.1)
    losses(model)
    hidden, last = model.layers
    hidden.trainable = False
    before = model.get_weights()
    losses(model)
    assert same(hidden.get_weights(), before[:2])
    assert not same(last.get_weights(), before[2:])
    hidden.trainable = True
    losses(model)
    assert not same(hidden.get_weights(), before[:2])


def test_a_reused_layer_keeps_its_weights_and_is_shared():
    old = network()
    before = old.get_weights()
    new = Sequential([old.layers[0], Dense(1)], seed=1)
    assert same(new.get_weights()[:2], before[:2])
    new.compile(loss=MeanSquaredError(), optimizer=Adam())
    losses(new)
    assert same(old.get_weights(), new.get_weights()[:2] + before[2:])
    assert not same(old.get_weights(), before)


def test_without_an_input_the_first_good_data_gives_the_width():
    model = Sequential([Dense(5, "relu"), Dense(4)], seed=0, dtype="float64")
    model.compile(loss=LOGITS, optimizer=Adam(0.01))
    assert model.get_weights() == []
    with pytest.raises(ValueError, match="X has 3 rows but y has 21"):
        losses(model, X.T)
    assert losses(model) == losses(network())


def test_nothing_that_goes_in_or_comes_out_is_tied_to_the_model():
    model = network()
    inputs = [X.copy(), LABELS.copy(), *model.get_weights()]
    copies = [array.copy() for array in inputs]
    model.set_weights(inputs[2:])
    losses(model, *inputs[:2])
    assert same(inputs, copies)


def test_float32_is_the_default_throughout():
    model = Sequential([Dense(4)])
    model.compile(loss=LOGITS, optimizer=Adam())
    losses(model)
    assert {a.dtype.name for a in [model.predict(X), *model.get_weights()]} == {"float32"}


@pytest.mark.parametrize("y", [LABELS.astype(np.uint8), LABELS[:, None], 1.0 * LABELS, [*LABELS]])
def test_labels_may_be_bytes_a_column_floats_or_a_list(y):
    assert losses(network(), y=y) == losses(network())


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("last", "loss", "y", "expected"),
    [
        ("linear", LOGITS, [1], 2000),
        ("softmax", SparseCategoricalCrossentropy(), [1], 2000),
        ("linear", BinaryCrossentropy(from_logits=True), [[0, 1]], 1000),
        ("sigmoid", BinaryCrossentropy(), [[0, 1]], 1000),
    ],
)
def test_logits_of_a_thousand_give_the_exact_loss(last, loss, y, expected, dtype):
    model = Sequential([Input((1,)), Dense(2, last)], dtype=dtype)
    model.set_weights([[[1000, -1000]], [0, 0]])
    model.compile(loss=loss, optimizer=Adam())
    assert losses(model, [[1]], y, epochs=1) == [expected]
    assert np.isfinite(model.predict([[1]])).all()


def test_adams_memory_of_a_dead_unit_ends_at_zero_and_not_at_a_slow_denormal():
    adam, gradient = Adam(), np.ones(1, np.float32)
    adam.restart(gradient)
    adam.step(gradient)
    for _ in range(1000):
        adam.step(0 * gradient)
    assert adam.m == 0


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("rate", [10, 1e30])
def test_divergence_is_an_error_and_training_can_go_on_after_it(rate, dtype):
    model = network(loss=MeanSquaredError(), optimizer=SGD(rate), dtype=dtype)
    with pytest.raises(ValueError, match=r"diverged in epoch 1.*learning rate"):
        losses(model, y=YES_OR_NO, batch_size=4)
    model.compile(loss=MeanSquaredError(), optimizer=SGD(0.01))
    first, *_, last = losses(model, y=YES_OR_NO)
    assert last < first < 2


def frozen():
    model = network()
    for layer in model.layers:
        layer.trainable = False
    return model


BAD = {
    "takes 3 columns, but gets 2": lambda: network().predict(X[:, :2]),
    "takes 5 columns, but gets 3": lambda: Sequential([Input((3,)), network().layers[1]]),
    "one row for each example": lambda: network().predict(X[0]),
    "X has no rows": lambda: network().predict(X[:0]),
    r"0\.\.3, but y contains 4": lambda: losses(network(), y=LABELS + 1),
    "y contains -1": lambda: losses(network(), y=LABELS - 1),
    "y contains 0.5": lambda: losses(network(), y=LABELS / 2),
    "one-hot": lambda: losses(network(), y=np.eye(4)[LABELS]),
    "use BinaryCrossentropy": lambda: LOGITS.targets([0, 0], units=1),
    "from 0 to 1": lambda: losses(network("sigmoid", BinaryCrossentropy()), y=2 * YES_OR_NO),
    "a column of y for each": lambda: losses(network(loss=MeanSquaredError())),
    "X contains NaN": lambda: losses(network(), np.where(X > 1, np.nan, X)),
    "y contains NaN": lambda: losses(network(), y=np.where(LABELS, LABELS, np.nan)),
    "NaN or infinity": lambda: network(dtype="float32").predict(1e60 * X),
    r"first at X\[0, 2\]": lambda: network(hidden="sigmoid").predict([[1, 2, np.inf]]),
    "overflows": lambda: network(dtype="float32").predict(3.4e38 * np.sign(X)),
    "validation_data.* rows": lambda: losses(network(), validation_data=(X[:2], LABELS)),
    "call compile": lambda: Sequential([Dense(4)]).fit(X, LABELS),
    "no layer is trainable": lambda: losses(frozen()),
    "batch_size": lambda: losses(network(), batch_size=0),
    "unknown activation 'tanh'": lambda: Dense(3, activation="tanh"),
    "softmax output .* from_logits=True": lambda: network("softmax"),
    "expects a softmax output": lambda: network(loss=SparseCategoricalCrossentropy()),
    "expects a sigmoid output": lambda: network(loss=BinaryCrossentropy()),
    "loss must be an object": lambda: network(loss="hinge"),
    "optimizer must be": lambda: network(optimizer=Adam),
    "learning_rate": lambda: Adam(-1),
    "kernel_regularizer": lambda: Dense(3, kernel_regularizer=0.1),
    "dtype": lambda: network(dtype="int32"),
    "one or more Dense": lambda: Sequential([]).predict(X),
    "after an optional Input": lambda: Sequential([Dense(1), Input((3,))]),
    "appears twice": lambda: Sequential([Dense(3)] * 2),
    "no weights yet": lambda: Sequential([Dense(1)]).summary(),
    "must have the shapes": lambda: network().set_weights([a.T for a in network().get_weights()]),
}


@pytest.mark.parametrize("cause", BAD)
def test_an_error_names_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        BAD[cause]()


@given(st.lists(st.integers(1, 6), min_size=1, max_size=3), st.floats(0, 5))
def test_backpropagation_equals_ex4s_cost_function(hidden, lambda_):
    m, K = len(X), 4
    # ex4 sums the loss over the K outputs where Keras averages, and its penalty is λ/2m.
    penalty = L2(lambda_ / (2 * m * K))
    layers = [Dense(units, "sigmoid", kernel_regularizer=penalty) for units in [*hidden, K]]
    model = Sequential([Input((3,)), *layers], seed=0, dtype="float64")
    model.set_weights([array + 0.3 for array in model.get_weights()])  # Biases other than 0.
    objective = Objective(layers, BinaryCrossentropy(), float)

    [J], gradient = objective.scores_and_gradient(X, np.eye(K)[LABELS])
    J_ex4, gradient_ex4 = nnCostFunction(objective.params, 3, hidden, K, X, LABELS + 1, lambda_)
    np.testing.assert_allclose(K * np.r_[J, gradient], np.r_[J_ex4, gradient_ex4], atol=1e-12)
