"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off

IN_PYTHON = [
    ("divided-by-sum-of-z", ["Softmax"], "np.sum(powers)", "np.sum(z)"),
    ("exponential-left-out", ["Softmax"], "np.exp(z)", "z"),
    ("sum-not-finished", ["Softmax"], "np.sum(", "np.cumsum("),
    ("changes-input", ["Softmax"], "powers = ", "z -= z.max(); powers = "),
]
