"""Each known mistake, made as a learner would make it, gets its own name and costs its own parts."""

import pytest

from mlclass.exercises import EXERCISES, tasks_of
from mlclass.grader.attempt import agrees, cases_of, foretold
from mlclass.grader.matching import explanations
from tests.solutions import failures, graded, octave, python

# fmt: off
J, J_REG, G, G_REG = "Cost", "Regularized cost", "Gradient", "Regularized gradient"
COSTS, GRADIENTS, NETWORK = [J, J_REG], [G, G_REG], [J, J_REG, G, G_REG]
SLOPE, RANDOM = ["Sigmoid gradient"], ["Random initialization"]
LEARNING, VALIDATION = ["Learning curve"], ["Validation curve"]
CURVES = "learningCurve|validationCurve"
DENSE, DENSE_V = ["Dense layer"], ["Vectorized dense layer"]
PRF, THRESHOLD = ["Precision, recall and F1"], ["Choice of threshold"]

# Exercise, mistake, the parts that it costs, and the edits that make it.
IN_PYTHON = [
    ("ex4", "bias-penalized-in-cost", [J_REG], "[:, 1:] ** 2", " ** 2"),
    ("ex4", "first-row-exempted-in-cost", [J_REG], "[:, 1:] ** 2", "[1:] ** 2"),
    ("ex4", "not-divided-by-m", COSTS, "np.log(1 - h)) / m", "np.log(1 - h))"),
    ("ex4", "mean-over-classes", COSTS, "J = np.sum", "J = np.mean", "np.log(1 - h)) / m", "np.log(1 - h))"),
    ("ex4", "labels-not-one-hot", NETWORK, "np.eye(K)[y - 1]", "y.reshape(-1, 1)"),
    ("ex4", "cost-sign", COSTS, "J = np.sum", "J = -np.sum"),
    ("ex4", "penalty-not-halved", [J_REG], "lam / (2 * m)", "lam / m"),
    ("ex4", "penalty-times-m", [J_REG], "lam / (2 * m)", "lam / 2 * m"),
    ("ex4", "no-penalty-in-cost", [J_REG], "J += lam", "unused = lam"),
    ("ex4", "theta-left-out-of-penalty", [J_REG], " + np.sum(T2[:, 1:] ** 2)", ""),
    ("ex4", "whole-product-summed", COSTS, "* np.log(h)", "@ np.log(h).T", "* np.log(1 - h)", "@ np.log(1 - h).T"),
    ("ex4", "whole-product-summed", COSTS, "-Y *", "-Y.T @", "(1 - Y) *", "(1 - Y).T @"),
    ("ex4", "one-minus-y-left-out", COSTS, " - (1 - Y) * np.log(1 - h)", ""),
    ("ex4", "bias-unit-left-out", NETWORK, "np.ones(m)", "np.zeros(m)"),
    ("ex4", "labels-shifted", NETWORK, "[y - 1]", "[y - 2]"),
    ("ex4", "ten-classes-assumed", NETWORK, "np.eye(K)", "np.eye(10)"),
    ("ex4", "classes-counted-from-y", NETWORK, "np.eye(K)", "np.eye(y.max())"),
    ("ex4", "classes-counted-from-y", NETWORK, "np.eye(K)[y - 1]", "1.0 * (y[:, None] == np.unique(y))"),
    ("ex4", "no-penalty-in-gradient", [G_REG], " + lam / m * R1", "", " + lam / m * R2", ""),
    ("ex4", "theta-left-out-of-gradient-penalty", [G_REG], " + lam / m * R2", ""),
    ("ex4", "gradient-penalty-factor", [G_REG], "lam / m * R", "lam * R"),
    ("ex4", "bias-penalized-in-gradient", [G_REG], "R1[:, 0] = R2[:, 0] = 0", "pass"),
    ("ex4", "bias-column-set-to-ones", [G_REG], "R2[:, 0] = 0", "R2[:, 0] = 1"),
    ("ex4", "first-row-exempted", [G_REG], "R1[:, 0] = R2[:, 0]", "R1[0] = R2[0]"),
    ("ex4", "sigmoid-gradient-of-activation", GRADIENTS, "sigmoidGradient(z2)", "sigmoidGradient(a2[:, 1:])"),
    ("ex4", "hidden-slope-left-out", GRADIENTS, " * sigmoidGradient(z2)", ""),
    ("ex4", "output-error-times-slope", GRADIENTS, "d3 = h - Y", "d3 = (h - Y) * h * (1 - h)"),
    ("ex4", "gradient-sign", GRADIENTS, "d3 = h - Y", "d3 = Y - h"),
    ("ex4", "gradient-not-divided-by-m", GRADIENTS, "a1 / m", "a1", "a2 / m", "a2"),
    ("ex4", "mixed-unrolling", GRADIENTS, 'ravel("F")', "ravel()"),
    ("ex4", "mixed-unrolling", GRADIENTS, ', order="F"', ""),
    ("ex4", "changes-input", [G_REG], "T1.copy(), T2.copy()", "T1, T2"),
    ("ex4", "sigmoid-for-its-slope", SLOPE, " * (1 - sigmoid(z))", ""),
    ("ex4", "z-for-sigmoid", SLOPE, "sigmoid(z) * (1 - sigmoid(z))", "z * (1 - z)"),
    ("ex4", "subtraction-inside-sigmoid", SLOPE, "(1 - sigmoid(z))", "sigmoid(1 - z)"),
    ("ex4", "weights-all-zero", RANDOM, "eps = 0.12", "return np.zeros((L_out, L_in + 1))"),
    ("ex4", "epsilon-added", RANDOM, "eps - eps", "eps + eps"),
    ("ex4", "weights-of-one-sign", RANDOM, "2 * eps - eps", "(2 * eps - eps)"),
    ("ex4", "weights-transposed", RANDOM, "(L_out, L_in + 1)", "(L_in + 1, L_out)"),
    ("ex4", "no-bias-column", RANDOM, "L_in + 1", "L_in"),
    ("ex4", "labels-counted-differently", ["Prediction"], "axis=1) + 1", "axis=1)"),
    ("ex4", "labels-counted-differently", ["Prediction"], "[y - 1]", "[y]"),
    ("ex5", "intercept-penalized", [J, G], "[1:]", "[:]"),
    ("ex5", "no-penalty-in-gradient", [G], "grad[1:] += lam / m * theta[1:]", "pass"),
    ("ex5", "penalty-from-lambda", [J], "np.sum(theta[1:] ** 2)", "np.sum(lam**2)"),
    ("ex5", "penalty-not-sum-of-squares", [J], "np.sum(theta[1:] ** 2)", "np.sum(theta[1:]) ** 2"),
    ("ex5", "error-not-halved", [J], "miss**2) / (2 * m)", "miss**2) / m"),
    ("ex5", "error-times-m", [J], "miss**2) / (2 * m)", "miss**2) / 2 * m"),
    ("ex5", "ones-added-again", [J, G], "    miss =", "    X = np.c_[np.ones(m), X]\n    miss ="),
    ("ex5", "flat-minus-column", [J, G], "X @ theta - y", "X @ theta.ravel() - y.reshape(-1, 1)"),
    ("ex5", "flat-minus-column", [J, G], "X @ theta - y", "X @ theta.ravel() - y.reshape(-1, 1)", "X.T @ miss", "X.T @ miss.sum(0)"),
    ("ex5", "changes-input", [G], "grad[1:] += lam / m * theta[1:]", "t = theta; t[0] = 0; grad += lam / m * t"),
    ("ex5", "errors-include-penalty", LEARNING, "theta, 0)", "theta, lam)"),
    ("ex5", "errors-include-penalty", VALIDATION, " t, 0)", " t, lam)"),
    ("ex5", "trains-without-lambda", LEARNING, "y[:i], lam)", "y[:i], 0)"),
    ("ex5", "trains-without-lambda", VALIDATION, "t = train(X, y, lam)", "t = train(X, y, 0)"),
    ("ex5", "trains-on-all-rows", LEARNING, "train(X[:i], y[:i]", "train(X, y"),
    ("ex5", "subsets-off-by-one", LEARNING, "range(1, m + 1)", "range(m)", "[i - 1]", "[i]"),
    ("ex5", "subsets-off-by-one", LEARNING, "range(1, m + 1)", "range(1, m)"),
    ("ex5", "subsets-off-by-one", LEARNING, "[:i]", "[: i + 1]"),
    ("ex5", "training-error-on-all-rows", LEARNING, "X[:i], y[:i], theta", "X, y, theta"),
    ("ex5", "validation-error-on-first-rows", LEARNING, "Xval, yval, theta", "Xval[:i], yval[:i], theta"),
    ("ex5", "trained-on-validation-set", LEARNING, "yval, theta", "yval, train(Xval, yval, lam)"),
    ("ex5", "trained-on-validation-set", VALIDATION, "yval, t,", "yval, train(Xval, yval, lam),"),
    ("ex5", "wrong-divisor", LEARNING, "linearRegCostFunction(Xval, yval, theta, 0)[0]", "np.sum((Xval @ theta - yval) ** 2) / (2 * m)"),
    ("ex5", "pair-stored", LEARNING, "theta, 0)[0]", "theta, 0)"),
    ("ex5", "pair-stored", VALIDATION, " t, 0)[0]", " t, 0)"),
    ("ex5", "errors-swapped", LEARNING, "return own, held", "return held, own"),
    ("ex5", "powers-from-0", ["Polynomial features"], "range(1, p + 1)", "range(p)"),
    ("ex5", "multiples-for-powers", ["Polynomial features"], "X**j", "X * j"),
    ("ex5", "last-power-missing", ["Polynomial features"], "range(1, p + 1)", "range(1, p)"),
    ("ex5", "population-deviation", ["Feature normalization"], ", ddof=1", ""),
    ("c2w1", "row-for-column", DENSE, "W[:, j]", "W[j]"),
    ("c2w1", "bias-missing", DENSE, " + b[j]", ""),
    ("c2w1", "bias-after-activation", DENSE_V, "W + b)", "W) + b"),
    ("c2w1", "sigmoid-hard-coded", DENSE_V, "g(A_in @ W + b)", "1 / (1 + np.exp(-A_in @ W - b))"),
    ("c2w1", "activation-missing", DENSE_V, "g(A_in", "(A_in"),
    ("c2w1", "elementwise-product", DENSE_V, "A_in @ W", "A_in * W"),
    ("c2w1", "elementwise-product", DENSE, "np.dot(W[:, j], a_in)", "W[:, j] * a_in"),
    ("c2w2", "divided-by-sum-of-z", ["Softmax"], "np.sum(powers)", "np.sum(z)"),
    ("c2w2", "exponential-left-out", ["Softmax"], "np.exp(z)", "z"),
    ("c2w2", "sum-not-finished", ["Softmax"], "np.sum(", "np.cumsum("),
    ("c2w2", "changes-input", ["Softmax"], "powers = ", "z -= z.max(); powers = "),
    ("c2w3", "m-for-2m", ["Squared error"], "(2 * m)", "m"),
    ("c2w3", "times-m", ["Squared error"], "(2 * m)", "2 * m"),
    ("c2w3", "last-example-only", ["Squared error", "Classification error"], "+=", "="),
    ("c2w3", "accuracy-for-error", ["Classification error"], "!=", "=="),
    ("c2w3", "count-for-fraction", ["Classification error"], "wrong / len(y)", "wrong"),
    ("c2w3", "precision-and-recall-swapped", PRF, "p, r = ", "r, p = "),
    ("c2w3", "plain-mean-for-f1", PRF, "2 * p * r / (p + r)", "(p + r) / 2"),
    ("c2w3", "zero-denominator", PRF, "hits == 0", "False"),
    ("c2w3", "strictly-above", THRESHOLD, ">= t", "> t"),
    ("c2w3", "last-tie-wins", THRESHOLD, "f1 > best", "f1 >= best"),
    ("c2w3", "chosen-by-accuracy", THRESHOLD, "precision_recall_f1(y, scores >= t)[2]", "np.mean(y == (scores >= t))"),
    ("c2w3", "no-threshold-when-f1-is-0", THRESHOLD, "-1, None", "0, 0"),
    ("c2w4", "logarithm-base", ["Entropy"], "log2", "log"),
    ("c2w4", "entropy-sign", ["Entropy"], "-p * np.log2(p) -", "p * np.log2(p) +"),
    ("c2w4", "one-term-only", ["Entropy"], " - (1 - p) * np.log2(1 - p)", ""),
    ("c2w4", "pure-or-empty-node", ["Entropy"], "p in (0, 1)", "False"),
    ("c2w4", "pure-or-empty-node", ["Entropy"], "len(y) == 0", "False"),
    ("c2w4", "sides-swapped", ["Splitting a node"], "== 1 else", "== 0 else"),
    ("c2w4", "node-ignored", ["Splitting a node"], "i in node", "i in range(len(X))"),
    ("c2w4", "rows-reordered", ["Splitting a node"], "i in node", "i in sorted(node)"),
    ("c2w4", "positions-for-rows", ["Splitting a node"], "i in node", "k, i in enumerate(node)", "append(i)", "append(k)"),
    ("c2w4", "weights-over-all-rows", ["Information gain"], "/ len(node)", "/ len(X)"),
    ("c2w4", "parent-entropy-over-all-rows", ["Information gain"], "y[node]", "y"),
    ("c2w4", "children-unweighted", ["Information gain"], "len(side) / len(node) * ", ""),
    ("c2w4", "never-minus-one", ["Best split"], "-1, 0", "-1, -1"),
    ("c2w4", "last-tie-wins", ["Best split"], "gain > most", "gain >= most"),
    ("c2w4", "gain-for-feature", ["Best split"], "return best", "return most"),
]

IN_OCTAVE = [
    ("ex4", "bias-penalized-in-cost", [J_REG], "(:, 2:end)(:)", "(:)"),
    ("ex4", "not-divided-by-m", COSTS, "log(1 - h))) / m", "log(1 - h)))"),
    ("ex4", "penalty-not-halved", [J_REG], "lambda / (2 * m)", "lambda / m"),
    ("ex4", "theta-left-out-of-penalty", [J_REG], " + sumsq(T2(:, 2:end)(:))", ""),
    ("ex4", "whole-product-summed", COSTS, "-Y .*", "-Y' *", "(1 - Y) .*", "(1 - Y)' *"),
    ("ex4", "one-minus-y-left-out", COSTS, " - (1 - Y) .* log(1 - h)", ""),
    ("ex4", "bias-unit-left-out", NETWORK, "[ones(m, 1), sigmoid", "[zeros(m, 1), sigmoid"),
    ("ex4", "labels-shifted", NETWORK, "y == 1:K", "circshift(y == 1:K, 1, 2)"),
    ("ex4", "labels-from-0", NETWORK, "y == 1:K", "y == 0:K - 1"),
    ("ex4", "ten-classes-assumed", NETWORK, "1:K", "1:10"),
    ("ex4", "classes-counted-from-y", NETWORK, "1:K", "1:max(y)"),
    ("ex4", "no-penalty-in-gradient", [G_REG], " + lambda / m * T1", "", " + lambda / m * T2", ""),
    ("ex4", "bias-penalized-in-gradient", [G_REG], "T1(:, 1) = 0; T2(:, 1) = 0;", ""),
    ("ex4", "bias-column-set-to-ones", [G_REG], "1) = 0", "1) = 1"),
    ("ex4", "first-row-exempted", [G_REG], "(:, 1) = 0", "(1, :) = 0"),
    ("ex4", "sigmoid-gradient-of-activation", GRADIENTS, "sigmoidGradient(z2)", "sigmoidGradient(a2(:, 2:end))"),
    ("ex4", "output-error-times-slope", GRADIENTS, "d3 = h - Y", "d3 = (h - Y) .* h .* (1 - h)"),
    ("ex4", "mixed-unrolling", GRADIENTS, "[G1(:); G2(:)]", "[G1'(:); G2'(:)]"),
    ("ex4", "z-for-sigmoid", SLOPE, "(1 - sigmoid(z))", "(1 - z)"),
    ("ex4", "weights-all-zero", RANDOM, "rand(L_out, L_in + 1) * 2 * 0.12 - 0.12", "zeros(L_out, 1 + L_in)"),
    ("ex4", "epsilon-added", RANDOM, "- 0.12", "+ 0.12"),
    ("ex4", "weights-transposed", RANDOM, "(L_out, L_in + 1)", "(L_in, L_out + 1)"),
    ("ex4", "no-bias-column", RANDOM, "L_in + 1", "L_in"),
    ("ex4", "labels-from-0", ["Prediction"], "[], 2);", "[], 2); p -= 1;"),
    ("ex5", "intercept-penalized", [J, G], "[0; theta(2:end)]", "theta"),
    ("ex5", "no-penalty-in-gradient", [G], " + lambda / m * rest", ""),
    ("ex5", "penalty-from-lambda", [J], "sum(rest .^ 2)", "sum(lambda .^ 2)"),
    ("ex5", "sum-without-dimension", [G], ".* X, 1)", ".* X)"),
    ("ex5", "errors-include-penalty", LEARNING, "theta, 0)", "theta, lambda)"),
    ("ex5", "errors-include-penalty", VALIDATION, " t, 0)", " t, lambdas(k))"),
    ("ex5", "trains-without-lambda", LEARNING, "y(1:i), lambda)", "y(1:i), 0)"),
    ("ex5", "subsets-off-by-one", LEARNING, "i = 1:m", "i = 2:m"),
    ("ex5", "training-error-on-all-rows", LEARNING, "X(1:i, :), y(1:i), theta", "X, y, theta"),
    ("ex5", "validation-error-on-first-rows", LEARNING, "Xval, yval, theta", "Xval(1:i, :), yval(1:i), theta"),
    ("ex5", "trained-on-validation-set", LEARNING, "Xval, yval, theta", "Xval(1:i, :), yval(1:i), trainLinearReg(Xval(1:i, :), yval(1:i), lambda)"),
    ("ex5", "powers-from-0", ["Polynomial features"], "(1:p)", "(0:p - 1)"),
    ("ex5", "population-deviation", ["Feature normalization"], "std(X)", "std(X, 1)"),
]
# fmt: on


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=[f"{case[0]}-{case[1]}" for case in cases])


def unneeded(costs):
    """The curves take the longest, so they are left out where they are not the point."""
    needed = {"Learning curve": "validationCurve", "Validation curve": "learningCurve"}
    return needed.get(costs[0], CURVES)


def assert_named(parts, mistake, costs):
    found = failures(parts)
    assert {name: found[name] for name in found if found[name]} == dict.fromkeys(costs, mistake)
    # Any other part may fail only by inheriting the fault, and then it points to the source.
    for name in found.keys() - set(costs):
        assert "It relies on" in parts[name].message


@each_of(IN_PYTHON)
def test_mistake_in_python(case, tmp_path):
    exercise, mistake, costs, *edits = case
    assert_named(
        graded(tmp_path, python(exercise, *edits, without=unneeded(costs))), mistake, costs
    )


@each_of(IN_OCTAVE)
def test_mistake_in_octave(case, tmp_path, needs_octave):
    exercise, mistake, costs, *edits = case
    assert_named(
        graded(tmp_path, octave(exercise, *edits, without=unneeded(costs))), mistake, costs
    )


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_declared_mistake_is_tested_and_documented(exercise, request):
    declared = {mistake.name for task in tasks_of(exercise) for mistake in task.mistakes}
    assert declared <= {case[1] for case in IN_PYTHON + IN_OCTAVE}
    listed = (request.config.rootpath / "docs" / "mistakes.md").read_text(encoding="utf-8")
    assert [name for name in declared if f"`{name}`" not in listed] == []


@pytest.mark.parametrize("exercise", EXERCISES)
def test_each_variation_shows_and_any_two_can_be_combined(exercise):
    for task in tasks_of(exercise):
        showing = set()
        for part in task.parts:
            for suspects in explanations(task, part):
                variations = tuple(variation for _, variation in suspects)
                showing.update(variations)
                for case in cases_of(task, part):
                    results = foretold(task, case, variations)
                    assert results is None or agrees(task, part, results, results)
        assert showing == {each for mistake in task.mistakes for each in mistake.variations}


def test_two_mistakes_at_once_are_both_named(tmp_path):
    edits = "np.log(1 - h)) / m", "np.log(1 - h))", "[:, 1:] ** 2", " ** 2"
    parts = graded(tmp_path, python("ex4", *edits))
    assert failures(parts) == {J: "not-divided-by-m", J_REG: "bias-penalized-in-cost"}
    assert "should be a mean" in parts[J_REG].message


def test_a_mistake_is_named_in_another_ports_convention(tmp_path):
    port = ', order="F"', "", '"F"', "", "[y - 1]", "[y]", "axis=1) + 1", "axis=1)"
    parts = graded(tmp_path, python("ex4", *port, "R2[:, 0] = 0", "R2[:, 0] = 1"))
    assert failures(parts) == {G_REG: "bias-column-set-to-ones"}


def test_a_wrong_sigmoid_gradient_is_not_taken_for_a_second_mistake(tmp_path):
    # Seen from nnCostFunction, this is just like passing it the activation.
    slope = "return sigmoid(z) * (1 - sigmoid(z))"
    parts = graded(tmp_path, python("ex4", slope, f"z = sigmoid(z); {slope}"))
    assert failures(parts) == dict.fromkeys([*SLOPE, *GRADIENTS])
    assert "relies on sigmoidGradient" in parts[G].message
    assert sum(part.score for part in parts.values()) == 45


@pytest.mark.parametrize(
    ("exercise", "part", "edits", "said"),
    [
        ("ex4", G, ["return J, np.r_", "return J, 1.001 * np.r_"], ["always 1.001 times"]),
        (
            "ex4",
            G,
            ["    R1, R2 = ", "    G2[:, 0] += 1\n    R1, R2 = "],
            ["bias column of Theta2"],
        ),
        ("ex4", G_REG, ["m * R1", "m * R1**3"], ["Theta1's gradient outside", "only when λ > 0"]),
        ("ex5", J, ["return J, grad", "return J + (m == 1), grad"], ["only when m = 1"]),
    ],
)
def test_an_unknown_mistake_is_narrowed_down_and_not_named(tmp_path, exercise, part, edits, said):
    result = graded(tmp_path, python(exercise, *edits, without=CURVES))[part]
    assert (result.status, result.mistake, result.score) == ("wrong", None, 0)
    for words in [*said, "For the input", "expected", "actual"]:
        assert words in result.message


def test_the_lambdas_are_held_tighter_than_the_errors(tmp_path):
    result = graded(tmp_path, python("ex5", "0.001, 0.003", "0.0001, 0.0003"))["Validation curve"]
    assert result.status == "wrong"
    assert "What is wrong: lambda_vec." in result.message


def test_a_crash_on_shapes_that_the_learner_never_meant_is_not_reported(tmp_path):
    # Given y as a column, this cost has the shape (1, 1), which a newer NumPy refuses to store.
    edits = "np.sum(miss**2)", "miss.T @ miss", "held[i - 1] = ", "held[i - 1] = 3 + "
    edits += "    return minimize(", "    y = y.ravel()\n    return minimize("
    result = graded(tmp_path, python("ex5", *edits))["Learning curve"]
    assert (result.status, result.mistake) == ("wrong", None)


def test_a_function_that_never_answers_is_told_how_it_was_called(tmp_path):
    result = graded(tmp_path, python("ex4", "n, hidden, K, X, y, lam", "X, y, n, hidden, K, lam"))[
        J
    ]
    assert "called as nnCostFunction(nn_params, input_layer_size, " in result.message
    assert "X (6, 4), y (6,)" in result.message
