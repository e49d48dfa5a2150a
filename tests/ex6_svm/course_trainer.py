"""A utils.py such as notebook ports have: the course's random SMO, which stops short."""

import numpy as np

RNG = np.random.default_rng(0)


def gram(kernel, A, B, args):
    squared = ((A[:, None] - B) ** 2).sum(axis=2)
    assert kernel.__name__ == "gaussianKernel"
    return np.exp(-squared / (2 * args[0] ** 2))


def svmTrain(X, Y, C, kernelFunction, tol=1e-3, max_passes=5, args=()):
    y, K = np.where(Y == 0, -1, 1), gram(kernelFunction, X, X, args)
    m, alphas, b, passes = len(y), np.zeros(len(y)), 0.0, 0
    while passes < max_passes:
        passes += 1
        for i in range(m):
            Ei = b + (alphas * y) @ K[i] - y[i]
            if not ((y[i] * Ei < -tol and alphas[i] < C) or (y[i] * Ei > tol and alphas[i] > 0)):
                continue
            j = (i + RNG.integers(1, m)) % m
            Ej = b + (alphas * y) @ K[j] - y[j]
            total = alphas[j] + y[i] * y[j] * alphas[i]
            low, high = (total - C, total) if y[i] == y[j] else (total, C + total)
            low, high, eta = max(0, low), min(C, high), 2 * K[i, j] - K[i, i] - K[j, j]
            if low == high or eta >= 0:
                continue
            change = min(high, max(low, alphas[j] - y[j] * (Ei - Ej) / eta)) - alphas[j]
            if abs(change) < tol:
                continue
            alphas[j] += change
            alphas[i] -= y[i] * y[j] * change
            b1, b2 = b - Ei, b - Ej - y[j] * change * (K[j, j] - K[i, j])
            b = b1 if 0 < alphas[i] < C else b2 if 0 < alphas[j] < C else (b1 + b2) / 2
            passes = 0
    return {"X": X, "weights": alphas * y, "b": b, "kernelFunction": kernelFunction, "args": args}


def svmPredict(model, X):
    K = gram(model["kernelFunction"], X, model["X"], model["args"])
    return (K @ model["weights"] + model["b"] >= 0).astype(float)
