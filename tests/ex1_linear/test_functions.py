import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from coursekit import BadInput
from coursekit.data.bundle import recorded_values
from coursekit.data.course_files import Origin
from coursekit.examples import with_ones
from ex1_linear import (
    DivergenceWarning,
    computeCost,
    featureNormalize,
    gradientDescent,
    gradientDescentMulti,
    load_data,
    normalEqn,
    plotData,
)
from ex1_linear.divergence import largest_stable_rate
from ex1_linear.grading.tasks import TASKS
from ex1_linear.lesson import stand_ins
from tests.oracle import octave

TOWNS, PROFITS = with_ones(np.array([1.0, 2, 3])), np.array([2.0, 3, 5])
problems = st.tuples(st.integers(0, 10**6), st.integers(8, 40), st.integers(1, 5))


def problem(seed, m, n):
    rng = np.random.RandomState(seed)
    return with_ones(rng.randn(m, n)), rng.randn(m), rng.randn(n + 1)


@pytest.mark.parametrize("task", TASKS[1:], ids=lambda task: task.name)
def test_the_last_case_is_that_of_the_courses_grader(task):
    result, *_ = task.solve(task.cases[-1]).values()
    result = result[0] if task.name == "featureNormalize" else result
    assert_allclose(result, recorded_values(__package__, "octave")[task.name], rtol=1e-9)


def test_the_script_gives_the_courses_numbers(mlclass, course_file):
    course_file("ex1data2.txt")
    result = mlclass("run", "ex1", "--data-dir", course_file("ex1data1.txt").parent)
    assert "17 passed, 0 failed, 0 not compared" in result.text


def test_against_plain_loops_in_octave(needs_octave):
    shapes = [(1, 1), (2, 4), (9, 1), (30, 6)]
    cases = [problem(seed, *shape) for seed, shape in enumerate(shapes)]
    code = "; ".join(
        f"[out.theta{i}, out.costs{i}] = descent_by_loops(X{i}, y{i}, t{i}, 0.05, 7); "
        f"out.exact{i} = pinv(X{i}' * X{i}, 1e-9) * X{i}' * y{i}"
        for i in range(len(cases))
    )
    variables = {
        f"{name}{i}": case[j] for i, case in enumerate(cases) for j, name in enumerate("Xyt")
    }
    out = octave(code, **variables)
    for i, (X, y, start) in enumerate(cases):
        theta, costs = gradientDescentMulti(X, y, start, 0.05, 7)
        assert_allclose(theta, out[f"theta{i}"], rtol=1e-10)
        assert_allclose(costs, out[f"costs{i}"], rtol=1e-10)
        assert_allclose(normalEqn(X, y), out[f"exact{i}"], rtol=1e-8)


def test_the_lessons_example():
    assert computeCost(TOWNS, PROFITS, [0, 1]) == 1
    theta, costs = gradientDescent(TOWNS, PROFITS, [0, 1], 0.15, 1)
    assert_allclose([*theta, *costs], [0.2, 1.45, 0.335 / 6])
    assert_allclose(normalEqn(TOWNS, PROFITS), [1 / 3, 3 / 2])


@given(problems)
def test_below_the_limit_descent_falls_towards_the_normal_equation(sizes):
    X, y, start = problem(*sizes)
    kept = start.copy()
    _, costs = gradientDescent(X, y[:, None], start, 0.99 * largest_stable_rate(X), 20)
    assert np.all(np.diff(costs) <= 1e-12)
    assert computeCost(X, y, normalEqn(X, y)) <= costs[-1] + 1e-12
    assert_allclose(start, kept)


@given(problems)
def test_normalizing_changes_no_prediction(sizes):
    X, y, _ = problem(*sizes)
    X[:, 1] = 1e8 * X[:, 1] + 5e7
    normalized = with_ones(featureNormalize(X[:, 1:])[0])
    assert_allclose(normalized @ normalEqn(normalized, y), X @ normalEqn(X, y), atol=1e-6)


def test_a_diverging_rate_warns_and_an_overflow_is_refused():
    with pytest.warns(DivergenceWarning, match="below 0.3606") as caught:
        _, costs = gradientDescent(TOWNS, PROFITS, [0, 1], 0.37, 50)
    assert costs[-1] > 100
    assert caught[0].filename == __file__
    for alpha in (3, 1e308):
        with pytest.raises(BadInput, match=r"overflowed at step.*below 0\.3606"):
            gradientDescent(TOWNS, PROFITS, [0, 1], alpha, 5000)


def test_rounding_at_the_minimum_is_not_taken_for_divergence():
    with warnings.catch_warnings(action="error"):
        for steps in range(1000, 1010):
            gradientDescent(TOWNS, PROFITS, [0, 1], 0.35, steps)


def test_no_steps_give_a_copy_and_an_empty_history():
    start = np.array([0.0, 1])
    theta, costs = gradientDescent(TOWNS, PROFITS, start, 0.1, 0)
    assert (theta is start, theta.tolist(), costs.shape) == (False, [0, 1], (0,))


def test_a_repeated_feature_shares_its_weight():
    assert_allclose(normalEqn(TOWNS[:, [0, 1, 1]], PROFITS), [1 / 3, 3 / 4, 3 / 4])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: featureNormalize(TOWNS), "column 0 of X is constant"),
        (lambda: computeCost(TOWNS[:, 1:], PROFITS, [0, 1]), "column of ones"),
        (lambda: computeCost(TOWNS, PROFITS[:2], [0, 1]), "3 rows but y has 2"),
        (lambda: gradientDescent(TOWNS, PROFITS, [0, 1], -0.1, 5), "alpha must be"),
        (lambda: gradientDescent(TOWNS, PROFITS, [0, 1], 0.1, 2.5), "num_iters must be"),
        (lambda: gradientDescent(TOWNS, 1e200 * PROFITS, [0, 1], 0.1, 2), "too large"),
        (lambda: normalEqn(TOWNS, [1, np.nan, 2]), r"y\[1\]"),
        (lambda: plotData(TOWNS, PROFITS), "x must be a vector"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(BadInput, match=message):
        call()


def test_the_courses_file_is_known_when_a_spreadsheet_has_saved_it(course_file, tmp_path):
    text = course_file("ex1data1.txt").read_text().replace(",", ";").replace(".", ",")
    (tmp_path / "ex1data1.txt").write_text(f"population;profit\n{text}", encoding="utf-8-sig")
    assert load_data(folder=tmp_path).provenance.origin is Origin.COURSE


def test_the_lesson_holds_on_the_stand_ins():
    houses = stand_ins.houses()
    values = recorded_values("ex1_linear.lesson", "octave_on_stand_ins")["ex1data2.txt"]
    assert 1.25 < values["largest_stable_rate"] < 1.35
    assert largest_stable_rate(with_ones(houses["X"])) < 1e-6
    assert abs(values["slow_price"] - values["exact_price"]) > 1000
    assert abs(values["fast_price"] - values["exact_price"]) < 0.01
    assert values["exact_theta"][2] < 0
