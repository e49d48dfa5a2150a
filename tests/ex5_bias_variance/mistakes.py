"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
J, G, LEARNING, VALIDATION = "Cost", "Gradient", ["Learning curve"], ["Validation curve"]

IN_PYTHON = [
    ("intercept-penalized", [J, G], "[1:]", "[:]"),
    ("no-penalty-in-gradient", [G], "grad[1:] += lam / m * theta[1:]", "pass"),
    ("penalty-from-lambda", [J], "np.sum(theta[1:] ** 2)", "np.sum(lam**2)"),
    ("penalty-not-sum-of-squares", [J], "np.sum(theta[1:] ** 2)", "np.sum(theta[1:]) ** 2"),
    ("error-not-halved", [J], "miss**2) / (2 * m)", "miss**2) / m"),
    ("error-times-m", [J], "miss**2) / (2 * m)", "miss**2) / 2 * m"),
    ("ones-added-again", [J, G], "    miss =", "    X = np.c_[np.ones(m), X]\n    miss ="),
    ("flat-minus-column", [J, G], "X @ theta - y", "X @ theta.ravel() - y.reshape(-1, 1)"),
    ("flat-minus-column", [J, G], "X @ theta - y", "X @ theta.ravel() - y.reshape(-1, 1)", "X.T @ miss", "X.T @ miss.sum(0)"),
    ("changes-input", [G], "grad[1:] += lam / m * theta[1:]", "t = theta; t[0] = 0; grad += lam / m * t"),
    ("errors-include-penalty", LEARNING, "theta, 0)", "theta, lam)"),
    ("errors-include-penalty", VALIDATION, " t, 0)", " t, lam)"),
    ("trains-without-lambda", LEARNING, "y[:i], lam)", "y[:i], 0)"),
    ("trains-without-lambda", VALIDATION, "t = train(X, y, lam)", "t = train(X, y, 0)"),
    ("trains-on-all-rows", LEARNING, "train(X[:i], y[:i]", "train(X, y"),
    ("subsets-off-by-one", LEARNING, "range(1, m + 1)", "range(m)", "[i - 1]", "[i]"),
    ("subsets-off-by-one", LEARNING, "range(1, m + 1)", "range(1, m)"),
    ("subsets-off-by-one", LEARNING, "[:i]", "[: i + 1]"),
    ("training-error-on-all-rows", LEARNING, "X[:i], y[:i], theta", "X, y, theta"),
    ("validation-error-on-first-rows", LEARNING, "Xval, yval, theta", "Xval[:i], yval[:i], theta"),
    ("trained-on-validation-set", LEARNING, "yval, theta", "yval, train(Xval, yval, lam)"),
    ("trained-on-validation-set", VALIDATION, "yval, t,", "yval, train(Xval, yval, lam),"),
    ("wrong-divisor", LEARNING, "linearRegCostFunction(Xval, yval, theta, 0)[0]", "np.sum((Xval @ theta - yval) ** 2) / (2 * m)"),
    ("pair-stored", LEARNING, "theta, 0)[0]", "theta, 0)"),
    ("pair-stored", VALIDATION, " t, 0)[0]", " t, 0)"),
    ("errors-swapped", LEARNING, "return own, held", "return held, own"),
    ("powers-from-0", ["Polynomial features"], "range(1, p + 1)", "range(p)"),
    ("multiples-for-powers", ["Polynomial features"], "X**j", "X * j"),
    ("last-power-missing", ["Polynomial features"], "range(1, p + 1)", "range(1, p)"),
    ("population-deviation", ["Feature normalization"], ", ddof=1", ""),
]

IN_OCTAVE = [
    ("intercept-penalized", [J, G], "[0; theta(2:end)]", "theta"),
    ("no-penalty-in-gradient", [G], " + lambda / m * rest", ""),
    ("penalty-from-lambda", [J], "sum(rest .^ 2)", "sum(lambda .^ 2)"),
    ("sum-without-dimension", [G], ".* X, 1)", ".* X)"),
    ("errors-include-penalty", LEARNING, "theta, 0)", "theta, lambda)"),
    ("errors-include-penalty", VALIDATION, " t, 0)", " t, lambdas(k))"),
    ("trains-without-lambda", LEARNING, "y(1:i), lambda)", "y(1:i), 0)"),
    ("subsets-off-by-one", LEARNING, "i = 1:m", "i = 2:m"),
    ("training-error-on-all-rows", LEARNING, "X(1:i, :), y(1:i), theta", "X, y, theta"),
    ("validation-error-on-first-rows", LEARNING, "Xval, yval, theta", "Xval(1:i, :), yval(1:i), theta"),
    ("trained-on-validation-set", LEARNING, "Xval, yval, theta", "Xval(1:i, :), yval(1:i), trainLinearReg(Xval(1:i, :), yval(1:i), lambda)"),
    ("powers-from-0", ["Polynomial features"], "(1:p)", "(0:p - 1)"),
    ("population-deviation", ["Feature normalization"], "std(X)", "std(X, 1)"),
]
