"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
GAUSSIAN, THRESHOLD = ["Gaussian parameters"], ["Threshold"]
J, G, J_REG, G_REG = "Cost", "Gradient", "Regularized cost", "Regularized gradient"
COSTS, GRADIENTS, ALL = [J, J_REG], [G, G_REG], [J, G, J_REG, G_REG]

IN_PYTHON = [
    ("means-of-rows", GAUSSIAN, "return mu, var", "return X.mean(1), X.var(1)"),
    ("features-pooled", GAUSSIAN, "return mu, var", "return X.mean(), X.var()"),
    ("variance-divisor", GAUSSIAN, "** 2, axis=0) / m", "** 2, axis=0) / (m - 1)"),
    ("variance-not-averaged", GAUSSIAN, "** 2, axis=0) / m", "** 2, axis=0)"),
    ("deviation-for-variance", GAUSSIAN, "return mu, var", "return mu, X.std(axis=0)"),
    ("covariance-matrix", GAUSSIAN, "return mu, var", "return mu, (X - mu).T @ (X - mu) / m"),
    ("mu-and-sigma2-swapped", GAUSSIAN, "return mu, var", "return var, mu"),
    ("undefined-f1", THRESHOLD, "nanargmax", "argmax"),
    ("undefined-f1", THRESHOLD, "tp / (tp + fp)", "np.array([int(t) / int(t + f) for t, f in zip(tp, fp)])"),
    ("comparison-reversed", THRESHOLD, "pval < eps", "pval > eps"),
    ("true-negatives-counted", THRESHOLD, "~odd & (yval == 1)", "~odd & (yval == 0)"),
    ("not-the-f1-score", THRESHOLD, "2 * prec", "prec"),
    ("denominator-without-brackets", THRESHOLD, "/ (prec + rec)", "/ prec + rec"),
    ("denominator-without-brackets", THRESHOLD, "(tp + fp)", "tp + fp", "(tp + fn)", "tp + fn"),
    ("one-count-for-both", THRESHOLD, "(tp + fn)", "(tp + fp)"),
    ("best-f1-not-kept", THRESHOLD, "score[best]", "score[-1]"),
    ("too-few-thresholds", THRESHOLD, "1001", "100"),
    ("last-threshold-returned", THRESHOLD, "eps[best]", "eps[-1]"),
    ("unrated-entries-counted", ALL, " * R", ""),
    ("rated-judged-by-y", ALL, " * R", " * (Y > 0)"),
    ("error-not-halved", COSTS, "miss**2) / 2", "miss**2)"),
    ("divided-by-m", COSTS, "miss**2) / 2", "miss**2) / (2 * movies)"),
    ("gradient-sign", GRADIENTS, "X @ Theta.T - Y", "Y - X @ Theta.T"),
    ("no-penalty-in-cost", [J_REG], "J += lam", "J += 0"),
    ("no-penalty-in-gradient", [G_REG], " + lam * X", "", " + lam * Theta", ""),
    ("one-matrix-penalized", [J_REG, G_REG], "np.sum(X**2) + ", "", " + lam * X", ""),
    ("first-feature-not-penalized", [J_REG], "X**2", "X[:, 1:] ** 2", "Theta**2", "Theta[:, 1:] ** 2"),
    ("penalty-factor", [J_REG], "    dX =", "    J = (np.sum(miss**2) + lam / 2 * params @ params) / 2\n    dX ="),
    ("gradient-penalty-factor", [G_REG], "+ lam *", "+ lam / 2 *"),
    ("penalty-repeated", [J_REG], "    J += lam", "    for _ in range(movies):\n        J += lam"),
    ("gradients-swapped", GRADIENTS, 'dX.ravel("F"), dTheta.ravel("F")', 'dTheta.ravel("F"), dX.ravel("F")'),
    ("gradient-unrolled-differently", GRADIENTS, 'ravel("F")', "ravel()"),
]

IN_OCTAVE = [
    ("variance-divisor", GAUSSIAN, "var(X, 1)", "var(X)"),
    ("flat-against-column", THRESHOLD, "pval < epsilon", "pval' < epsilon", "sum(odd & yval == 1)", "nnz(odd & yval == 1)", "sum(odd)", "(sum(odd) * numel(yval))", "sum(yval == 1)", "(sum(yval) * numel(yval))"),
    ("best-f1-not-kept", THRESHOLD, "      bestF1 = F1;\n", ""),
    ("no-penalty-in-gradient", [G_REG], " + lambda * X", "", " + lambda * Theta", ""),
]
