import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def forward(A, B, X):
    ones = np.ones((1, len(X)))
    A1 = np.vstack([ones, X.T])
    Z2 = A @ A1
    A2 = np.vstack([ones, sigmoid(Z2)])
    Z3 = B @ A2
    A3 = sigmoid(Z3)
    return A1, A2, A3


def nnCostFunction(w, n, k, c, X, y, lam):
    A = w[: k * (n + 1)].reshape(n + 1, k).T
    B = w[k * (n + 1) :].reshape(k + 1, c).T
    m = y.size
    Theta1_grad = np.zeros(A.shape)
    labels = np.zeros((c, m))
    for i in range(m):
        labels[y[i] - 1, i] = 1
    A1, A2, A3 = forward(A, B, X)
    hit = labels * np.log(A3)
    miss = (1 - labels) * np.log(1 - A3)
    cost = -1 / m * np.sum(hit + miss)
    first = np.sum(np.square(A[:, 1:]))
    second = np.sum(np.square(B[:, 1:]))
    reg = lam / (2 * m) * (first + second)
    J = cost + reg
    d3 = A3 - labels
    back = B.T @ d3
    d2 = back * A2 * (1 - A2)
    d2 = d2[1:]
    Delta1 = d2 @ A1.T
    Delta2 = d3 @ A2.T
    Theta1_grad = Delta1 / m
    Theta2_grad = Delta2 / m
    Theta1_grad[:, 1:] = Theta1_grad[:, 1:] + lam / m * A[:, 1:]
    Theta2_grad[:, 1:] = Theta2_grad[:, 1:] + lam / m * B[:, 1:]
    grad = np.concatenate([Theta1_grad.T.ravel(), Theta2_grad.T.ravel()])
    return J, grad
