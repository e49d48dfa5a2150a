"""Week 2: softmax and the network for ten digits."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax

from c2w1_dense.lesson.data import labelled_digits
from c2w2_softmax import my_softmax
from c2w2_softmax.lesson.networks import digit_network
from mlclass.models import Adam, SparseCategoricalCrossentropy


def test_softmax_gives_the_courses_values():
    expected = [0.0320586, 0.08714432, 0.23688282, 0.64391426]
    np.testing.assert_allclose(my_softmax([1, 2, 3, 4]), expected, atol=5e-9, rtol=0)


@given(st.lists(st.floats(-1e4, 1e4), min_size=1, max_size=12))
def test_softmax_is_scipys_at_any_size_and_leaves_z_alone(logits):
    z = np.array(logits)
    np.testing.assert_allclose(my_softmax(z), softmax(logits), atol=1e-15)
    assert z.tolist() == logits


@pytest.mark.parametrize(("z", "cause"), [(np.eye(2), "must be a vector"), ([1, np.nan], "NaN")])
def test_softmax_refuses_what_is_not_a_vector_of_numbers(z, cause):
    with pytest.raises(ValueError, match=cause):
        my_softmax(z)


@pytest.mark.parametrize("seed", range(3))
def test_the_network_lands_in_the_accepted_ranges(seed):
    X, y = labelled_digits()
    model = digit_network(10, seed)
    model.compile(loss=SparseCategoricalCrossentropy(from_logits=True), optimizer=Adam(0.001))
    assert model.fit(X, y, epochs=40, verbose=0).history["loss"][-1] < 0.08
    digits = model.predict(X).argmax(axis=1)
    assert np.sum(digits != y) <= 60
    assert digits[1015] == 2
