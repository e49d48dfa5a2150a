"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
COST, HISTORY, NORMALIZE = ["Cost"], ["Cost history"], ["Feature normalization"]
DESCENT, NORMAL = ["Gradient descent", "Cost history"], ["Normal equation"]
MULTI = ["Descent, several features", "Cost history, several features"]
RECORD = "        history.append(computeCost(X, y, theta))\n"

IN_PYTHON = [
    ("ones-for-identity", ["Warm-up"], "np.eye(5)", "np.ones((5, 5))"),
    ("errors-not-squared", COST, "np.sum(miss**2)", "np.sum(miss) ** 2"),
    ("error-not-halved", COST, "miss**2) / (2 * m)", "miss**2) / m"),
    ("error-times-m", COST, "miss**2) / (2 * m)", "miss**2) / 2 * m"),
    ("flat-minus-column", COST, "miss = X @ theta - y", "miss = X @ theta.ravel() - y.reshape(-1, 1)"),
    ("ones-added-again", COST, "    miss =", "    X = np.c_[np.ones(m), X]\n    miss ="),
    ("updates-not-simultaneous", MULTI, "residuals * X", "(X @ theta - y) * X"),
    ("predictions-not-renewed", DESCENT, "        gap = X @ theta - y\n", "", "    history = []", "    history, gap = [], X @ theta - y"),
    ("feature-left-out-of-gradient", DESCENT, "X.T @ gap / m", "np.sum(gap) / m"),
    ("steps-uphill", DESCENT, "gap = X @ theta - y", "gap = y - X @ theta"),
    ("step-factor", DESCENT, "X.T @ gap / m", "X.T @ gap"),
    ("starts-from-zeros", DESCENT, "    history = []", "    history, theta = [], np.zeros(2)"),
    ("steps-off-by-one", DESCENT, "_ in range(num_iters)", "_ in range(1, num_iters)"),
    ("history-after-loop", HISTORY, RECORD, RECORD[4:]),
    ("feature-count-assumed", MULTI, "range(X.shape[1])", "range(3)"),
    ("changes-input", HISTORY, "theta = theta - alpha", "theta -= alpha"),
    ("wrong-spread", NORMALIZE, "np.std(", "np.var("),
    ("mean-not-subtracted", NORMALIZE, "(X - mu) / sigma", "X / sigma"),
    ("wrong-axis", NORMALIZE, ", axis=0", ""),
    ("first-column-skipped", NORMALIZE, "    return scaled", "    scaled[:, 0] = X[:, 0]\n    return scaled"),
    ("ones-added-again", NORMAL, "    return np.linalg", "    X = np.c_[np.ones(len(y)), X]\n    return np.linalg"),
    ("inverse-left-out", NORMAL, "np.linalg.pinv(X.T @ X)", "X.T @ X"),
]

IN_OCTAVE = [
    ("error-times-m", COST, "sum(miss .^ 2) / (2 * m)", "1 / 2 * m * sum(miss .^ 2)"),
    ("updates-not-simultaneous", DESCENT, "sum(gap .* X", "sum((X * theta - y) .* X"),
    ("feature-left-out-of-gradient", DESCENT, "X(:, 2)", "X(2)"),
    ("history-after-loop", HISTORY, "    history(iter) = computeCost(X, y, theta);\n  end", "  end\n  history(iter) = computeCost(X, y, theta);"),
    ("population-deviation", NORMALIZE, "std(X)", "std(X, 1)"),
    ("feature-count-assumed", NORMALIZE, "(X - mu) ./ sigma", "[(X(:, 1) - mu(1)) / sigma(1), (X(:, 2) - mu(2)) / sigma(2)]"),
]
