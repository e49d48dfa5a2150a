import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def sigmoidGradient(z):
    return sigmoid(z) * (1 - sigmoid(z))


def nnCostFunction(params, n, hidden, K, X, y, lam):
    m = len(X)
    cut = hidden * (n + 1)
    T1 = params[:cut].reshape(hidden, n + 1, order="F")
    T2 = params[cut:].reshape(K, hidden + 1, order="F")
    Y = np.eye(K)[y - 1]
    a1 = np.c_[np.ones(m), X]
    z2 = a1 @ T1.T
    a2 = np.c_[np.ones(m), sigmoid(z2)]
    h = sigmoid(a2 @ T2.T)
    J = np.sum(-Y * np.log(h) - (1 - Y) * np.log(1 - h)) / m
    J += lam / (2 * m) * (np.sum(T1[:, 1:] ** 2) + np.sum(T2[:, 1:] ** 2))
    d3 = h - Y
    d2 = d3 @ T2[:, 1:] * sigmoidGradient(z2)
    G1, G2 = d2.T @ a1 / m, d3.T @ a2 / m
    R1, R2 = T1.copy(), T2.copy()
    R1[:, 0] = R2[:, 0] = 0
    G1, G2 = G1 + lam / m * R1, G2 + lam / m * R2
    return J, np.r_[G1.ravel("F"), G2.ravel("F")]


def randInitializeWeights(L_in, L_out):
    eps = 0.12
    return np.random.rand(L_out, L_in + 1) * 2 * eps - eps


def predict(T1, T2, X):
    ones = np.ones(len(X))
    return np.argmax(np.c_[ones, sigmoid(np.c_[ones, X] @ T1.T)] @ T2.T, axis=1) + 1
