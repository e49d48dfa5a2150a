"""Week 1: the hand-written layers, the course's model and the data."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from c2w1_dense import load_data, my_dense, my_dense_v, my_sequential, my_sequential_v
from c2w1_dense.lesson.data import labelled_digits
from ex4_nn import sigmoid
from mlclass.models import Adam, BinaryCrossentropy, Dense, Input, Sequential

W, B = [[0.1, 0.2, 0.3], [0.4, 0.5, 0.6]], [0.1, 0.2, 0.3]


@pytest.fixture(scope="module")
def zeros_and_ones():
    X, y = labelled_digits()
    return X[:1000], y[:1000, None].astype(np.uint8)  # As the course loads its labels.


def course_model(seed):
    return Sequential(
        [
            Input(shape=(400,)),
            Dense(25, activation="sigmoid"),
            Dense(15, activation="sigmoid"),
            Dense(1, activation="sigmoid"),
        ],
        name="my_model",
        seed=seed,
    )


def test_the_layers_give_the_courses_values():
    expected = [[0.54735762, 0.57932425, 0.61063923], [0.62010643, 0.67699586, 0.72908792]]
    np.testing.assert_allclose(my_dense([0.1, 0.2], W, B, sigmoid), expected[0], atol=5e-9, rtol=0)
    for b in B, [B]:
        A_out = my_dense_v([[0.1, 0.2], [0.7, 0.8]], W, b, sigmoid)
        np.testing.assert_allclose(A_out, expected, atol=5e-9, rtol=0)


@given(*[st.integers(1, 5)] * 3)
def test_the_loop_equals_the_matrix_product(m, n, units):
    rng = np.random.default_rng(0)
    A, W, b = (rng.normal(size=shape) for shape in [(m, n), (n, units), units])
    by_loop = [my_dense(a, W, b, np.tanh) for a in A]
    np.testing.assert_allclose(by_loop, my_dense_v(A, W, b, np.tanh), atol=1e-12)


def test_weights_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match=r"shape \(3, 2\).* need \(2, 3\)"):
        my_dense([1, 2], np.transpose(W), B, sigmoid)
    with pytest.raises(ValueError, match="1 units of b"):
        my_dense_v([[1, 2]], W, [1], sigmoid)


def test_the_summary_has_the_courses_parameter_counts(capsys):
    course_model(0).summary()
    title, _, *lines = capsys.readouterr().out.splitlines()
    assert "my_model" in title
    assert [line.split()[-1] for line in lines] == ["10,025", "390", "16", "10,431", "10,431"]


@pytest.mark.parametrize("seed", range(10))
def test_the_courses_model_code_lands_in_the_accepted_ranges(zeros_and_ones, seed):
    X, y = zeros_and_ones
    model = course_model(seed)
    model.compile(loss=BinaryCrossentropy(), optimizer=Adam(0.001))
    history = model.fit(X, y, epochs=20)

    assert history.history["loss"][-1] < 0.05
    assert model.predict(X[0].reshape(1, 400)) < 0.06
    assert model.predict(X[500].reshape(1, 400)) > 0.94
    p = model.predict(X)
    assert np.sum((p >= 0.5) != y) <= 3

    [layer1, layer2, layer3] = model.layers
    weights = [*layer1.get_weights(), *layer2.get_weights(), *layer3.get_weights()]
    np.testing.assert_allclose(my_sequential(X[0], *weights), p[0], atol=1e-6)
    np.testing.assert_allclose(my_sequential_v(X, *weights), p, atol=1e-6)


def test_load_data_gives_the_zeros_and_then_the_ones():
    data = load_data()
    assert (data.X.shape, data.y.tolist()) == ((1000, 400), [0] * 500 + [1] * 500)
    assert "X (1000, 400), y (1000,)" in repr(data)
    with pytest.raises(ValueError, match="choose from zeros_and_ones"):
        load_data("digits")
