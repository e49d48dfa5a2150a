import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.io import savemat
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from coursekit import BadInput, fmincg, load_digits
from coursekit.data.bundle import recorded_values
from coursekit.examples import with_ones
from coursekit.octave.optimizing import minimize_cost
from ex2_logistic import costFunctionReg
from ex3_one_vs_all import load_data, lrCostFunction, oneVsAll, predict, predictOneVsAll
from ex3_one_vs_all.grading import steps
from ex3_one_vs_all.grading.tasks import TASKS
from tests.oracle import octave

OCTAVE = recorded_values(__package__, "octave")


def problem(seed, m, n, K):
    rng = np.random.RandomState(seed)
    return rng.randn(m, n), rng.permutation(m) % K + 1


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_the_last_case_is_that_of_the_courses_grader(task):
    recorded = OCTAVE[task.name]
    for name, result in task.solve(task.cases[-1]).items():
        wanted = recorded[name] if isinstance(recorded, dict) else recorded
        assert_allclose(result, wanted, atol=1e-5 if task.name == "oneVsAll" else 0)


def test_the_script_gives_the_courses_numbers_from_the_file_of_ex4(mlclass, course_file):
    result = mlclass("run", "ex3", "--data-dir", course_file("ex4weights.mat").parent)
    assert "97.52" in result.text
    assert "4 passed, 0 failed, 0 not compared" in result.text


@pytest.mark.parametrize("label", ["1", "5"])
def test_training_follows_octave_where_that_meets_no_nan(label):
    X, y = load_digits()
    X, costs = with_ones(X), []
    minimize_cost(
        lambda theta: lrCostFunction(theta, X, y == int(label), 0.1),
        np.zeros(401),
        method=fmincg,
        iterations=20,
        callback=lambda intermediate_result: costs.append(intermediate_result.fun),
    )
    assert_allclose(costs, OCTAVE["first_costs"][label], atol=1e-6)


def test_against_newtons_method_in_octave(needs_octave):
    X, y = problem(0, 19, 3, 4)
    code = "for k = 1:4; out.all_theta(k, :) = logistic_minimum(X, y == k, 0.6); end"
    assert_allclose(
        oneVsAll(X, y, 4, 0.6), octave(code, X=with_ones(X), y=y)["all_theta"], atol=1e-6
    )


def test_against_scikit_learn():
    X, y = problem(1, 60, 4, 5)
    peer = OneVsRestClassifier(LogisticRegression(C=1 / 2.5, tol=1e-10)).fit(X, y)
    all_theta = oneVsAll(X, y[:, None], 5, 2.5)
    assert_allclose(with_ones(X) @ all_theta.T, peer.decision_function(X), atol=1e-5)
    assert_allclose(predictOneVsAll(all_theta, X), peer.predict(X))


@given(st.integers(0, 10**6), *[st.integers(1, 6)] * 4)
def test_predictions_are_the_lectures(seed, m, n, hidden, K):
    rng = np.random.RandomState(seed)
    X, Theta1, Theta2 = rng.randn(m, n), rng.randn(hidden, n + 1), rng.randn(K, hidden + 1)
    assert_allclose(predict(Theta1, Theta2, X), steps.forward_pass(Theta1, Theta2, X))
    assert_allclose(predictOneVsAll(Theta1, X), steps.most_sure(Theta1, X))


@given(st.integers(0, 10**6), st.integers(1, 9), st.floats(0, 10), st.sampled_from([1, 1000]))
def test_the_cost_is_that_of_ex2(seed, m, lambda_, scale):
    X, y = problem(seed, m, 3, 2)
    arguments = scale * X[0], X, y == 1, lambda_
    assert_allclose(np.hstack(lrCostFunction(*arguments)), np.hstack(costFunctionReg(*arguments)))


def test_the_lessons_network():
    Theta1, Theta2 = [[-10, 20, 20], [-30, 20, 20]], [[10, -20, 20], [-10, 20, -20]]
    assert predict(Theta1, Theta2, [[0, 0], [0, 1], [1, 0], [1, 1]]).tolist() == [1, 2, 2, 1]


def test_the_first_maximum_wins_and_large_scores_do_not_tie():
    assert predictOneVsAll([[0, 1], [0, 2], [0, 2]], [[0], [100]]).tolist() == [1, 2]


def test_a_label_without_examples_is_never_predicted():
    X, y = problem(2, 20, 2, 3)
    all_theta = oneVsAll(X, y, 4, 1)
    assert np.isfinite(all_theta).all()
    assert 4 not in predictOneVsAll(all_theta, X)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: oneVsAll([[1], [2]], [0, 1], 2, 1), "Labels count from 1"),
        (lambda: oneVsAll([[1], [2]], [1, 3], 2, 1), "from 1 to 2, not 3"),
        (lambda: oneVsAll([[1], [np.nan]], [1, 2], 2, 1), r"X\[1, 0\]"),
        (lambda: lrCostFunction([0], [[np.nan]], [1], 1), r"X\[0, 0\]"),
        (lambda: predictOneVsAll([[0, 1]], [[1, 5]]), "without its column of ones"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(BadInput, match=message):
        call()


def test_other_examples_under_the_name_of_ex4(mlclass, tmp_path):
    X, y = problem(3, 12, 6, 3)
    savemat(tmp_path / "ex4data1.mat", {"X": X, "y": y[:, None]})
    assert_allclose(load_data(folder=tmp_path).X, X)
    result = mlclass("run", "ex3", "--data-dir", tmp_path)
    assert (result.status, "do not fit this data" in result.text) == (0, True)
