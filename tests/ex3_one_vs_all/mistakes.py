"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
COST, TRAINING = ["Cost and gradient"], ["One-vs-all training"]
PREDICTION, NETWORK = ["One-vs-all prediction"], ["Network prediction"]
UNTRAINED = "oneVsAll(X", "unused(X"  # Training takes the longest, so it is left out where it can be.

IN_PYTHON = [
    ("intercept-penalized", COST, *UNTRAINED, "np.sum(rest**2)", "np.sum(theta**2)"),
    ("trains-without-lambda", TRAINING, "astype(float), lam", "astype(float), 0"),
    ("lambda-fixed", TRAINING, "astype(float), lam", "astype(float), 0.1"),
    ("class-left-out", TRAINING, "num_labels + 1)", "num_labels)"),
    ("one-against-all-reversed", TRAINING, "y == c", "y != c"),
    ("classifiers-in-columns", TRAINING, "return thetas", "return thetas.T"),
    ("tenth-class-not-found", TRAINING, "y == c", "y == c % 10"),
    ("ten-classes-assumed", TRAINING, "range(1, num_labels + 1)", "range(1, 11)"),
    ("intercept-dropped", PREDICTION, *UNTRAINED, "np.column_stack([np.ones(len(X)), X]) @ all_theta.T", "X @ all_theta[:, 1:].T"),
    ("largest-value-for-its-position", PREDICTION, *UNTRAINED, "np.argmax(scores, axis=1) + 1", "np.max(scores, axis=1)"),
    ("labels-counted-differently", PREDICTION, "range(1, num_labels + 1)", "range(num_labels)", "[c - 1]", "[c]"),
    ("maximum-over-examples", NETWORK, *UNTRAINED, "out.argmax(axis=1)", "out.argmax(axis=0)"),
    ("hidden-sigmoid-left-out", NETWORK, *UNTRAINED, "hidden = sigmoid(", "hidden = ("),
    ("bias-unit-last", NETWORK, *UNTRAINED, "[ones, X]", "[X, ones]", "[ones, hidden]", "[hidden, ones]"),
    ("bias-unit-left-out", NETWORK, *UNTRAINED, "np.hstack([ones, hidden]) @ Theta2.T", "hidden @ Theta2[:, 1:].T"),
]

IN_OCTAVE = [
    ("ten-classes-assumed", TRAINING, "1:num_labels", "1:10"),
    ("largest-value-for-its-position", PREDICTION, *UNTRAINED, "[best, p]", "[p, best]"),
    ("last-label-as-0", PREDICTION, *UNTRAINED, "all_theta', [], 2);", "all_theta', [], 2); p(p == 10) = 0;"),
    ("bias-unit-through-sigmoid", NETWORK, *UNTRAINED, "[ones(m, 1), sigmoid([ones(m, 1), X] * Theta1')]", "sigmoid([ones(m, 1), [ones(m, 1), X] * Theta1'])"),
]
