"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
DENSE, DENSE_V = ["Dense layer"], ["Vectorized dense layer"]

IN_PYTHON = [
    ("row-for-column", DENSE, "W[:, j]", "W[j]"),
    ("bias-missing", DENSE, " + b[j]", ""),
    ("bias-after-activation", DENSE_V, "W + b)", "W) + b"),
    ("sigmoid-hard-coded", DENSE_V, "g(A_in @ W + b)", "1 / (1 + np.exp(-A_in @ W - b))"),
    ("one-shape-of-b", DENSE_V, "W + b)", "W + b[0, :])"),
    ("activation-missing", DENSE_V, "g(A_in", "(A_in"),
    ("elementwise-product", DENSE_V, "A_in @ W", "A_in * W"),
    ("elementwise-product", DENSE, "np.dot(W[:, j], a_in)", "W[:, j] * a_in"),
]
