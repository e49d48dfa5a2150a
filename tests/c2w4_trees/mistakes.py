"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off

IN_PYTHON = [
    ("logarithm-base", ["Entropy"], "log2", "log"),
    ("entropy-sign", ["Entropy"], "-p * np.log2(p) -", "p * np.log2(p) +"),
    ("one-term-only", ["Entropy"], " - (1 - p) * np.log2(1 - p)", ""),
    ("pure-or-empty-node", ["Entropy"], "p in (0, 1)", "False"),
    ("pure-or-empty-node", ["Entropy"], "len(y) == 0", "False"),
    ("sides-swapped", ["Splitting a node"], "== 1 else", "== 0 else"),
    ("node-ignored", ["Splitting a node"], "i in node", "i in range(len(X))"),
    ("rows-reordered", ["Splitting a node"], "i in node", "i in sorted(node)"),
    ("positions-for-rows", ["Splitting a node"], "i in node", "k, i in enumerate(node)", "append(i)", "append(k)"),
    ("weights-over-all-rows", ["Information gain"], "/ len(node)", "/ len(X)"),
    ("parent-entropy-over-all-rows", ["Information gain"], "y[node]", "y"),
    ("children-unweighted", ["Information gain"], "len(side) / len(node) * ", ""),
    ("never-minus-one", ["Best split"], "-1, 0", "-1, -1"),
    ("gains-rounded", ["Best split"], "gain > most", "round(gain, 4) > round(most, 4)"),
    ("last-tie-wins", ["Best split"], "gain > most", "gain >= most"),
    ("gain-for-feature", ["Best split"], "return best", "return most"),
]
