import numpy as np


def my_dense(a_in, W, b, g):
    out = np.zeros(W.shape[1])
    for j in range(len(out)):
        out[j] = g(np.dot(W[:, j], a_in) + b[j])
    return out


def my_dense_v(A_in, W, b, g):
    return g(A_in @ W + b)
