"""Week 3: the measures, the splits and the generated data."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from c2w3_advice import choose_threshold, eval_cat_err, eval_mse, precision_recall_f1
from c2w3_advice.lesson import data
from c2w3_advice.lesson.confusion import commonest_confusions, confusion_matrix
from c2w3_advice.lesson.regression import fit_linear, fit_polynomial
from c2w3_advice.splits import split_in_three, split_rows


def pairs_of(first, second):
    pairs = st.lists(st.tuples(first, second), min_size=1, max_size=30)
    return pairs.map(lambda rows: [np.array(column) for column in zip(*rows, strict=True)])


BITS, CLASSES, NUMBERS = st.integers(0, 1), st.integers(0, 3), st.floats(-1e6, 1e6)


@given(pairs_of(NUMBERS, NUMBERS))
def test_the_squared_error_is_half_of_scikit_learns_even_for_a_column(pair):
    y, yhat = pair
    assert eval_mse(y[:, None], yhat) == pytest.approx(metrics.mean_squared_error(y, yhat) / 2)


@given(pairs_of(CLASSES, CLASSES))
def test_errors_and_confusions_are_counted_as_by_scikit_learn(pair):
    y, yhat = pair
    assert eval_cat_err(y, yhat[:, None]) == pytest.approx(metrics.zero_one_loss(y, yhat))
    matrix = metrics.confusion_matrix(y, yhat, labels=range(4))
    assert np.array_equal(confusion_matrix(y, yhat, 4), matrix)
    np.fill_diagonal(matrix, 0)
    sizes = [len(group.rows) for group in commonest_confusions(y, yhat)]
    assert sizes == sorted(matrix[matrix > 0], reverse=True)


@given(pairs_of(BITS, BITS))
def test_precision_recall_and_f1_are_scikit_learns(pair):
    *expected, _ = metrics.precision_recall_fscore_support(*pair, average="binary", zero_division=0)
    assert precision_recall_f1(*pair) == pytest.approx(expected)


@given(pairs_of(BITS, st.integers(0, 5)), st.permutations(range(7)))
def test_the_first_of_the_best_thresholds_is_chosen(pair, thresholds):
    y, scores = pair
    F1 = np.round([metrics.f1_score(y, scores >= t, zero_division=0) for t in thresholds], 10)
    expected = thresholds[F1.argmax()], F1.max()
    assert choose_threshold(y, scores, thresholds) == pytest.approx(expected)


@given(st.integers(5, 300), st.sampled_from([0.2, 0.3, 0.33, 0.4, 0.5]), st.integers(0, 99))
def test_rows_are_split_as_by_scikit_learn(n, fraction, seed):
    expected = train_test_split(range(n), test_size=fraction, random_state=seed)
    assert [rows.tolist() for rows in split_rows(n, fraction, seed)] == expected


def test_the_generated_data_is_the_courses():
    assert data.quadratic(18, 2).y.sum() == pytest.approx(14909.6455792, abs=1e-7)
    assert data.quadratic(40, 5).y.sum() == pytest.approx(31495.0817588, abs=1e-7)
    assert split_rows(18, 0.33, 1)[1].tolist() == [6, 3, 13, 2, 14, 7]
    assert data.blobs().X[0] == pytest.approx([-1.59710575, 1.05306415], abs=1e-8)
    assert [len(y) for _, y in split_in_three(data.blobs(), 0.5, 0.2)] == [400, 320, 80]


@pytest.mark.parametrize("shape", [(40, 3), (10, 30)])
@pytest.mark.parametrize("lambda_", [0.01, 10])
def test_the_linear_fit_is_ridge_regression(shape, lambda_):
    rng = np.random.default_rng(0)
    X, y = rng.normal(5, size=shape), rng.normal(100, size=shape[0])
    ours, theirs = fit_linear(X, y, lambda_), Ridge(lambda_).fit(X, y)
    np.testing.assert_allclose([*ours.w, ours.b], [*theirs.coef_, theirs.intercept_], rtol=1e-7)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: eval_mse([1, 2], [1]), "rows"),
        (lambda: eval_mse([1, np.nan], [1, 2]), "NaN"),
        (lambda: precision_recall_f1([1, 2], [1, 0]), "zeros and ones"),
        (lambda: choose_threshold([1], [0.5], []), "thresholds"),
        (lambda: fit_polynomial([[1], [1]], [1, 2], 2), "two different values"),
        (lambda: fit_polynomial([[1], [2]], [1, 2], 2, -1), "lambda_"),
        (lambda: split_rows(2, 0.9, 1), "leaves none"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
