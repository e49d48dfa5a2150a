"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
PRF, THRESHOLD = ["Precision, recall and F1"], ["Choice of threshold"]

IN_PYTHON = [
    ("m-for-2m", ["Squared error"], "(2 * m)", "m"),
    ("times-m", ["Squared error"], "(2 * m)", "2 * m"),
    ("last-example-only", ["Squared error", "Classification error"], "+=", "="),
    ("accuracy-for-error", ["Classification error"], "!=", "=="),
    ("count-for-fraction", ["Classification error"], "wrong / len(y)", "wrong"),
    ("precision-and-recall-swapped", PRF, "p, r = ", "r, p = "),
    ("plain-mean-for-f1", PRF, "2 * p * r / (p + r)", "(p + r) / 2"),
    ("zero-denominator", PRF, "hits == 0", "False"),
    ("strictly-above", THRESHOLD, ">= t", "> t"),
    ("last-tie-wins", THRESHOLD, "f1 > best", "f1 >= best"),
    ("chosen-by-accuracy", THRESHOLD, "precision_recall_f1(y, scores >= t)[2]", "np.mean(y == (scores >= t))"),
    ("no-threshold-when-f1-is-0", THRESHOLD, "-1, None", "0, 0"),
]
