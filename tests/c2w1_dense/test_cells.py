"""What the course's cells ask of Keras, beyond a plain fit."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special

from mlclass.models import (
    Adam,
    BinaryCrossentropy,
    Dense,
    Input,
    Normalization,
    Sequential,
    l2,
    relu,
    softmax,
    tf,
)
from tests.c2w1_dense import cells

X = np.random.default_rng(0).normal(size=(20, 3))
y = X[:, 0] > 0


@pytest.fixture(autouse=True)
def _restore_the_defaults():
    yield
    tf.random.set_seed(None)
    tf.keras.backend.set_floatx("float32")


def network(*first, **options):
    model = Sequential([*first, Dense(4, relu, name="hidden"), Dense(1, "sigmoid")], **options)
    model.compile("adam", "binary_crossentropy")
    return model


def losses(model, X=X, **options):
    return model.fit(X, y, epochs=2, batch_size=8, verbose=0, **options).history["loss"]


@pytest.mark.parametrize("cell", cells.CELLS)
def test_a_cell_gives_what_it_gives_under_keras(cell):
    ours, keras = cells.results(cells.OURS, cell), json.loads(cells.RECORDED.read_bytes())[cell]
    assert ours.keys() == keras.keys()
    for name, values in ours.items():
        assert values.shape == np.shape(keras[name]), name
        np.testing.assert_allclose(values, keras[name], rtol=0, atol=1e-5, err_msg=name)


def test_lr_is_the_learning_rate():
    adam = Adam(lr=0.02)
    assert adam.learning_rate == 0.02
    adam.lr = 0.5
    assert adam.learning_rate == 0.5


def test_the_global_seed_repeats_a_run_and_a_models_own_seed_comes_first():
    def runs(seed):
        tf.random.set_seed(seed)
        return losses(network()), losses(network()), losses(network(seed=3))

    first, again, other = runs(0), runs(0), runs(1)
    assert first == again
    assert first[1] != first[0] != other[0]
    assert first[2] == other[2]


def test_set_floatx_decides_the_dtype_of_later_models():
    earlier = network()
    tf.keras.backend.set_floatx("float64")
    assert (earlier.predict(X).dtype, network().predict(X).dtype) == (np.float32, np.float64)


@given(st.lists(st.integers(1, 4), min_size=1, max_size=3), st.sampled_from([0, -1]))
def test_softmax_is_scipys_along_any_axis(shape, axis):
    z = 500 * np.random.default_rng(0).normal(size=shape)
    np.testing.assert_allclose(softmax(z, axis), special.softmax(z, axis), atol=1e-12)


def test_a_tensors_sum_is_a_plain_number():
    assert round(np.sum(softmax([1, 2, 3])), 6) == 1


def test_weights_follow_the_training_and_cannot_be_written_to():
    model = network(Input((3,)))
    W, _ = model.get_layer("hidden").weights
    before = W.numpy()
    losses(model)
    assert np.array_equal(W, model.get_weights()[0])
    assert not np.array_equal(W, before)
    with pytest.raises(ValueError, match="read-only"):
        W[0, 0] = 1


def test_a_models_trainable_freezes_and_frees_every_layer():
    model = network()
    model.trainable = False
    with pytest.raises(ValueError, match="no layer is trainable"):
        losses(model)
    model.trainable = True
    assert [layer.trainable for layer in model.layers] == [True, True]


def test_a_penalty_may_be_set_on_a_layer_later():
    model = network()
    before = model.evaluate(X, y)
    model.get_layer(index=0).kernel_regularizer = l2(2)
    assert model.evaluate(X, y) == pytest.approx(before + 2 * np.sum(model.weights[0] ** 2))


def test_accuracy_on_logits_cuts_at_a_probability_of_one_half_for_each_label():
    model = Sequential([Input((1,)), Dense(2)])
    model.set_weights([[[1, -1]], [0, 0]])
    model.compile(loss=BinaryCrossentropy(from_logits=True), metrics=["accuracy"])
    assert model.evaluate([[0.2], [-3]], [[1, 0], [1, 1]])[1] == 3 / 4


def test_verbose_makes_predict_and_evaluate_speak(capsys):
    model = network()
    model.predict(X)
    loss = model.evaluate(X, y)
    assert capsys.readouterr().out == ""
    model.predict(X, verbose=1)
    model.evaluate(X, y, verbose=1)
    assert capsys.readouterr().out == f"Rows predicted: 20\nloss: {loss:.4f}\n"


def test_normalization_keeps_small_differences_and_survives_a_constant_column():
    norm, data = Normalization(), [[1.7e9, 5], [1.7e9 + 2, 5]]
    norm.adapt(data)
    assert norm(data).tolist() == [[-1, 0], [1, 0]]


@pytest.mark.parametrize("columns", [["a", "b", "c"], [0, 1, 2], [2.5, ("x", 1), None]])
def test_reordered_columns_are_refused_wherever_they_are_given(columns):
    table = pd.DataFrame(X, columns=columns)
    moved, model, norm = table.iloc[:, [1, 0, 2]], network(), Normalization()
    losses(model, table)
    losses(model, X)
    norm.adapt(table)
    assert np.array_equal(model.predict(table), model.predict(X))
    for call in [
        lambda: model.predict(moved),
        lambda: model.evaluate(moved, y),
        lambda: losses(model, moved),
        lambda: losses(network(), table, validation_data=(moved, y)),
        lambda: model.layers[0](moved),
        lambda: Sequential([model.layers[0], Dense(2)]).predict(moved),
        lambda: norm(moved),
        lambda: losses(network(norm), moved),
    ]:
        with pytest.raises(ValueError, match="same order"):
            call()


def test_a_pickled_model_goes_on_training_as_the_original_does():
    model = network(seed=0)
    losses(model)
    restored = pickle.loads(pickle.dumps(model))
    assert losses(restored) == losses(model)


def test_the_weights_alone_restore_a_model_with_its_normalization():
    norm = Normalization()
    norm.adapt(X + 5)
    model, rebuilt = network(norm), network(Input((3,)), Normalization())
    rebuilt.set_weights(model.get_weights())
    assert np.array_equal(rebuilt.predict(X), model.predict(X))


BAD = {
    "no layers have the name 'L9'.*hidden": lambda: network().get_layer("L9"),
    "2 layers have the name": lambda: network(Dense(2, name="hidden")).get_layer("hidden"),
    "no layers have the index 2": lambda: network().get_layer(index=2),
    "takes 2 columns, but gets 3": lambda: Sequential([Dense(1), Dense(3), Dense(1, input_dim=2)])(
        X
    ),
    "different widths": lambda: Dense(1, input_dim=2, input_shape=(3,)),
    "needs the number of features": Input,
    "only one of them": lambda: Adam(0.1, lr=0.2),
    "call its adapt": lambda: network(Input((3,)), Normalization()).predict(X),
    "axis must be -1": lambda: Normalization(axis=0),
    "Normalization cannot stand here": lambda: network(Dense(2), Normalization()),
    "metrics must be": lambda: network().compile(loss="binary_crossentropy", metrics=["auc"]),
    "accuracy is for classes": lambda: network().compile(loss="mse", metrics=["accuracy"]),
    "unknown activation": lambda: Dense(1, np.tanh),
    "can only be 0": lambda: tf.autograph.set_verbosity(3),
}


@pytest.mark.parametrize("cause", BAD)
def test_an_error_names_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        BAD[cause]()


def test_a_missing_part_of_tensorflow_is_named_with_what_there_is():
    with pytest.raises(AttributeError, match=r"no Dropout.*Dense"):
        tf.keras.layers.Dropout(0.5)
