import numpy as np


def compute_entropy(y):
    if len(y) == 0:
        return 0
    p = np.sum(y) / len(y)
    if p in (0, 1):
        return 0
    return -p * np.log2(p) - (1 - p) * np.log2(1 - p)


def split_dataset(X, node, feature):
    left, right = [], []
    for i in node:
        (left if X[i, feature] == 1 else right).append(i)
    return left, right


def compute_information_gain(X, y, node, feature):
    gain = compute_entropy(y[node])
    for side in split_dataset(X, node, feature):
        gain -= len(side) / len(node) * compute_entropy(y[side])
    return gain


def get_best_split(X, y, node):
    best, most = -1, 0
    for j in range(X.shape[1]):
        gain = compute_information_gain(X, y, node, j)
        if gain > most:
            best, most = j, gain
    return best
