"""Ask Octave for the expected values of ex1, ex2 and ex3 on our stand-ins.

Run `python -m data.make_ex1_to_ex3_values`, with GNU Octave installed.
"""

from typing import Any

from coursekit import load_digits, unroll
from data.recording import record
from ex1_linear.lesson.data import FOOD_TRUCKS, HOUSES
from ex1_linear.script import RATES
from ex2_logistic.lesson.data import ADMISSIONS, MICROCHIPS
from ex3_one_vs_all.lesson.data import WEIGHTS
from tests.oracle import octave

ON_FOOD_TRUCKS = r"""X = [ones(rows(X), 1), X];
    out.cost_at_zeros = regression_by_loops(X, y, [0; 0], 0);
    out.cost_at_test_theta = regression_by_loops(X, y, [-1; 2], 0);
    [out.theta, costs] = descent_by_loops(X, y, [0; 0], 0.01, 1500);
    out.last_cost = costs(end);
    out.profits = 10000 * [1 3.5; 1 7] * out.theta;
    out.exact_theta = X \ y"""

ON_HOUSES = rf"""out.mu = mean(X); out.sigma = std(X);
    N = [ones(rows(X), 1), (X - out.mu) ./ out.sigma];
    house = [1, ([1650 3] - out.mu) ./ out.sigma];
    out.first_normalized = N(1, 2:3);
    out.theta = descent_by_loops(N, y, [0; 0; 0], 0.01, 400);
    out.slow_price = house * out.theta;
    out.fast_price = house * descent_by_loops(N, y, [0; 0; 0], 0.1, 400);
    out.costs_after_50 = [];
    for alpha = {RATES}
      [~, costs] = descent_by_loops(N, y, [0; 0; 0], alpha, 50);
      out.costs_after_50(end + 1) = costs(end);
    end
    out.largest_stable_rate = 2 / max(eig(N' * N / rows(N)));
    out.exact_theta = [ones(rows(X), 1), X] \ y;
    out.exact_price = [1 1650 3] * out.exact_theta"""

ON_ADMISSIONS = """X = [ones(rows(X), 1), X];
    [out.cost_at_zeros, out.gradient_at_zeros] = logistic_by_loops([0; 0; 0], X, y, 0);
    theta = [-24; 0.2; 0.2];
    [out.cost_at_test_theta, out.gradient_at_test_theta] = logistic_by_loops(theta, X, y, 0);
    [out.theta, out.least_cost, labels] = logistic_minimum(X, y, 0);
    out.probability = 1 / (1 + exp(-[1 45 85] * out.theta));
    out.accuracy = 100 * mean(labels == y)"""

ON_MICROCHIPS = """X = mapped_features(X);
    [out.cost_at_zeros, grad] = logistic_by_loops(zeros(28, 1), X, y, 1);
    out.gradient_at_zeros = grad(1:5);
    [out.cost_at_ones, grad] = logistic_by_loops(ones(28, 1), X, y, 10);
    out.gradient_at_ones = grad(1:5);
    [~, out.least_cost_at_1, labels] = logistic_minimum(X, y, 1);
    out.accuracy_at_1 = 100 * mean(labels == y);
    [~, ~, labels] = logistic_minimum(X, y, 100);
    out.accuracy_at_100 = 100 * mean(labels == y)"""


def ex3_values() -> dict[str, Any]:
    X, y = load_digits()
    code = """[~, ~, labels] = network_by_loops(params, [400 25 10], X, y, 0);
        out.network_accuracy = 100 * mean(labels == y)"""
    return octave(code, params=unroll(WEIGHTS.stand_in().values()), X=X, y=y)


if __name__ == "__main__":
    questions = {
        "ex1_linear": {FOOD_TRUCKS: ON_FOOD_TRUCKS, HOUSES: ON_HOUSES},
        "ex2_logistic": {ADMISSIONS: ON_ADMISSIONS, MICROCHIPS: ON_MICROCHIPS},
    }
    by_package = {
        package: {file.name: octave(code, **file.stand_in()) for file, code in by_file.items()}
        for package, by_file in questions.items()
    }
    for package, values in {**by_package, "ex3_one_vs_all": ex3_values()}.items():
        record(package, values, __file__)
