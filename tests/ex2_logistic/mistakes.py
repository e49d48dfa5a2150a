"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
J, G, J_REG, G_REG = "Cost", "Gradient", "Regularized cost", "Regularized gradient"
SIGMOID, PREDICT = ["Sigmoid"], ["Prediction"]

IN_PYTHON = [
    ("sigmoid-mirrored", SIGMOID, "exp(-z)", "exp(z)"),
    ("sigmoid-brackets", SIGMOID, "1 / (1 + np.exp(-z))", "1 / 1 + np.exp(-z)"),
    ("not-elementwise", SIGMOID, "np.exp(-z)", "math.exp(-z)", "import numpy", "import math\nimport numpy"),
    ("one-minus-y-left-out", [J], " - (1 - y) * np.log(1 - h)", ""),
    ("one-minus-log", [J], "np.log(1 - h)", "(1 - np.log(h))"),
    ("one-term-sign", [J], " - (1 - y) *", " + (1 - y) *"),
    ("cost-sign", [J], "J = np.sum", "J = -np.sum"),
    ("not-divided-by-m", [J], "np.log(1 - h)) / m", "np.log(1 - h))"),
    ("cost-halved", [J], "np.log(1 - h)) / m", "np.log(1 - h)) / (2 * m)"),
    ("sigmoid-left-out-of-gradient", [G], "(h - y)", "(X @ theta - y)"),
    ("gradient-sign", [G], "(h - y)", "(y - h)"),
    ("gradient-not-divided-by-m", [G], "(h - y) / m", "(h - y)"),
    ("flat-minus-column", [J, G], "h = sigmoid(X @ theta)", "h, y = sigmoid(X @ theta).ravel(), y.reshape(-1, 1)"),
    ("ones-added-again", [J, G], "    h =", "    X = np.c_[np.ones(m), X]\n    h ="),
    ("sigmoid-left-out", PREDICT, "chance = sigmoid(X @ theta)", "chance = X @ theta"),
    ("wrong-threshold", PREDICT, ">= 0.5", ">= 0"),
    ("probabilities-returned", PREDICT, "(chance >= 0.5).astype(int)", "chance"),
    ("predictions-reversed", PREDICT, ">= 0.5", "< 0.5"),
    ("intercept-penalized", [J_REG], "theta[1:]", "theta"),
    ("intercept-penalized", [G_REG], "range(1, len", "range(len"),
    ("wrong-entry-exempted", [J_REG, G_REG], "theta[1:]", "theta[2:]", "range(1, len", "range(2, len"),
    ("intercept-zeroed", [J_REG, G_REG], "    cost, slope =", "    theta = np.r_[0, theta[1:]]\n    cost, slope ="),
    ("penalty-not-halved", [J_REG], "lam / (2 * m)", "lam / m"),
    ("penalty-times-m", [J_REG], "lam / (2 * m)", "lam / 2 * m"),
    ("penalty-sign", [J_REG], "cost +=", "cost -="),
    ("penalty-divided-twice", [J_REG], "theta[1:] ** 2)", "theta[1:] ** 2) / (2 * m)"),
    ("no-penalty-in-gradient", [G_REG], "slope[j] += lam / m * theta[j]", "pass"),
    ("changes-input", [G_REG], "    cost +=", "    t = theta; t[0] = 0\n    cost +="),
]

IN_OCTAVE = [
    ("not-elementwise", SIGMOID, "1 ./ (", "1 / ("),
    ("sigmoid-left-out", PREDICT, "p = sigmoid(X * theta)", "p = X * theta"),
    ("intercept-penalized", [J_REG, G_REG], "[0; theta(2:end)]", "theta"),
    ("wrong-entry-exempted", [J_REG, G_REG], "[0; theta(2:end)]", "theta; rest(2) = 0"),
]
