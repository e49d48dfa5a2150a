import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression

from coursekit import BadInput
from coursekit.data.bundle import recorded_values
from coursekit.examples import with_ones
from ex2_logistic import (
    costFunction,
    costFunctionReg,
    fminunc,
    load_data,
    mapFeature,
    plotData,
    plotDecisionBoundary,
    predict,
    sigmoid,
)
from ex2_logistic.grading.tasks import TASKS
from ex2_logistic.lesson import stand_ins
from tests.ex2_logistic import solution
from tests.oracle import octave

OCTAVE = recorded_values(__package__, "octave")
THETA, X, Y = np.array([-1.0, 1]), np.array([[1.0, 1], [1, 3]]), np.array([0, 1])


def problem(seed, m, n):
    rng = np.random.RandomState(seed)
    return rng.randn(n + 1), with_ones(rng.randn(m, n)), rng.randint(0, 2, m).astype(float)


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_the_last_case_is_that_of_the_courses_grader(task):
    recorded = OCTAVE[task.name]
    for name, result in task.solve(task.cases[-1]).items():
        result = result[0] if task.name == "sigmoid" else result
        assert_allclose(result, recorded[name] if isinstance(recorded, dict) else recorded)


def test_the_script_gives_the_courses_numbers(mlclass, course_file):
    course_file("ex2data2.txt")
    result = mlclass("run", "ex2", "--data-dir", course_file("ex2data1.txt").parent)
    assert "17 passed, 0 failed, 0 not compared" in result.text


def test_the_courses_microchips_reach_newtons_minimum(course_file):
    data = load_data("ex2data2", folder=course_file("ex2data2.txt").parent)
    X = mapFeature(*data.X.T)
    theta, _ = fminunc(lambda theta: costFunctionReg(theta, X, data.y, 1), np.zeros(28))
    assert_allclose(theta, OCTAVE["theta_at_1"], atol=2e-3)


def test_against_plain_loops_in_octave(needs_octave):
    cases = [problem(seed, *shape) for seed, shape in enumerate([(1, 1), (2, 4), (9, 2), (30, 6)])]
    code = "; ".join(
        f"[out.J{i}, out.grad{i}, out.p{i}] = logistic_by_loops(t{i}, X{i}, y{i}, 0.7)"
        for i in range(len(cases))
    )
    variables = {
        f"{name}{i}": case[j] for i, case in enumerate(cases) for j, name in enumerate("tXy")
    }
    out = octave(code + "; out.mapped = mapped_features(X2(:, 2:3))", **variables)
    for i, (theta, X, y) in enumerate(cases):
        J, grad = costFunctionReg(theta, X, y, 0.7)
        assert_allclose([J, *grad], [out[f"J{i}"], *out[f"grad{i}"]], rtol=1e-10)
        assert_allclose(predict(theta, X), out[f"p{i}"])
    assert_allclose(mapFeature(*cases[2][1][:, 1:].T), out["mapped"])


def test_the_lessons_example():
    J, grad = costFunction(THETA, X, Y)
    assert_allclose([J, *grad], [0.410, 0.190, 0.071], atol=5e-4)
    J, grad = costFunctionReg(THETA, X, Y, 4)
    assert_allclose([J, *grad], [1.410, 0.190, 2.071], atol=5e-4)
    assert predict(THETA, X).tolist() == [1, 1]
    assert mapFeature(2, 3).tolist() == [OCTAVE["mapFeature_2_3"]]


@given(st.integers(0, 10**6), st.integers(1, 20), st.integers(1, 4), st.floats(0, 10))
def test_the_gradient_is_the_slope_of_the_cost(seed, m, n, lambda_):
    theta, X, y = problem(seed, m, n)
    slopes = [
        (
            costFunctionReg(theta + d, X, y, lambda_)[0]
            - costFunctionReg(theta - d, X, y, lambda_)[0]
        )
        / 2e-6
        for d in 1e-6 * np.eye(n + 1)
    ]
    assert_allclose(costFunctionReg(theta[:, None], X, y == 1, lambda_)[1], slopes, atol=1e-6)


def test_the_cost_is_finite_where_h_rounds_to_0_or_1():
    assert costFunction([0, -1000], X, Y)[0] == 1500
    assert sigmoid([-1e4, 1e4]).tolist() == [0, 1]


@pytest.mark.parametrize("seed", range(5))
def test_fminunc_steps_back_from_the_nan_of_a_textbook_cost(seed):
    rng = np.random.RandomState(seed)
    scores = rng.uniform(30, 100, (100, 2))
    y = (scores.sum(axis=1) + rng.normal(0, 10, 100) > 125).astype(float)
    theta, _ = fminunc(lambda t: solution.costFunction(t, with_ones(scores), y), np.zeros(3))
    peer = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-10).fit(scores, y)
    assert_allclose(theta, [*peer.intercept_, *peer.coef_[0]], rtol=1e-3)


def test_the_lesson_holds_on_the_stand_in():
    chips = stand_ins.microchips()
    X, y = mapFeature(*chips["X"].T), chips["y"]
    fits = [
        fminunc(lambda t, k=k: costFunctionReg(t, X, y, k), np.zeros(28))[0] for k in (0, 1, 100)
    ]
    none, some, much = (np.mean(predict(theta, X) == y) for theta in fits)
    assert none > some > 0.8 > 0.65 > much
    assert np.abs(fits[0]).max() > 100
    assert np.abs(sigmoid(X @ fits[2]) - 0.5).max() < 0.15


@pytest.mark.parametrize("degree", [1, 2, 6])
def test_the_boundary_is_drawn_where_the_score_is_0(degree):
    _, X, y = problem(0, 30, 2)
    X, ax = mapFeature(*X[:, 1:].T, degree=degree), Figure().subplots()
    theta = np.append([0.5, 1, 0], np.zeros(X.shape[1] - 3))  # Upright, which has no slope.
    plotDecisionBoundary(theta, X, y, ax=ax)
    assert_allclose(ax.collections[0].get_paths()[0].vertices[:, 0], -0.5)
    assert [len(line.get_xdata()) for line in ax.lines[:2]] == [y.sum(), 30 - y.sum()]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: costFunction(THETA, X, [1, 2]), "only zeros and ones"),
        (lambda: costFunction([0, 0], [[1, np.inf], [1, 3]], Y), r"X\[0, 1\]"),
        (lambda: costFunction(X, Y, THETA), "X must be a matrix"),
        (lambda: costFunctionReg(THETA, X, Y, -1), "lambda_ must be"),
        (lambda: predict([1, 2, 3], X), "column of ones"),
        (lambda: sigmoid("one"), "real numbers"),
        (lambda: mapFeature([1, 2], [1]), "X1 has 2 rows"),
        (lambda: fminunc(lambda theta: (np.nan, theta), [0]), "NaN or infinite"),
        (lambda: plotData(with_ones(X), Y), "two columns"),
        (lambda: plotDecisionBoundary(THETA, X, Y), "result of mapFeature"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(BadInput, match=message):
        call()


def test_a_file_with_other_labels_is_refused(tmp_path):
    (tmp_path / "ex2data1.txt").write_text("1,2,1\n3,4,2\n")
    with pytest.raises(BadInput, match=r"ex2data1\.txt: the last column must hold only zeros"):
        load_data(folder=tmp_path)


def test_the_script_runs_on_a_textbook_solution(mlclass, no_drawing):
    result = mlclass("run", "ex2", "--submission", solution.__file__)
    assert ("17 passed, 0 failed" in result.text, result.err) == (True, "")
