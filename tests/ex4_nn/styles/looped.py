import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def nnCostFunction(nn_params, n_in, n_hid, n_out, X, y, lambda_):
    W1 = np.reshape(nn_params[: n_hid * (n_in + 1)], (n_hid, n_in + 1), order="F")
    W2 = np.reshape(nn_params[n_hid * (n_in + 1) :], (n_out, n_hid + 1), order="F")
    m = X.shape[0]
    total = 0
    D1, D2 = np.zeros(W1.shape), np.zeros(W2.shape)
    for t in range(m):
        x = np.append(1, X[t])
        inner = W1 @ x
        act = np.append(1, sigmoid(inner))
        out = sigmoid(W2 @ act)
        target = np.zeros(n_out)
        target[y[t] - 1] = 1
        total += -target @ np.log(out) - (1 - target) @ np.log(1 - out)
        e3 = out - target
        e2 = (W2.T @ e3)[1:] * sigmoid(inner) * (1 - sigmoid(inner))
        D1 += np.outer(e2, x)
        D2 += np.outer(e3, act)
    squares = np.sum(W1[:, 1:] ** 2) + np.sum(W2[:, 1:] ** 2)
    J = total / m + lambda_ / (2 * m) * squares
    G1 = D1 / m
    G2 = D2 / m
    G1[:, 1:] += lambda_ / m * W1[:, 1:]
    G2[:, 1:] += lambda_ / m * W2[:, 1:]
    return J, np.concatenate([G1.ravel("F"), G2.ravel("F")])
