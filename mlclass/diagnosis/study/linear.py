"""Linear models for a whole list of λ, with the work that they share done once."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.optimize import minimize

from coursekit.arrays import Array


def ridge_path(X: Array, y: Array, lambdas: Sequence[float]) -> Iterator[tuple[Array, float]]:
    """For each λ > 0, the w and b that minimize Σ (w·x + b − y)² + λ Σ w²."""
    mu, mean = X.mean(axis=0), y.mean()
    X, y = X - mu, y - mean
    is_wide = X.shape[1] > len(X)  # Then there are fewer equations with one for each row.
    gram, right_side = (X @ X.T, y) if is_wide else (X.T @ X, X.T @ y)
    for lambda_ in lambdas:
        system = gram.copy()
        system.flat[:: len(system) + 1] += lambda_
        factor = cho_factor(system.T, overwrite_a=True, check_finite=False)
        solution = cho_solve(factor, right_side, check_finite=False)
        w = X.T @ solution if is_wide else solution
        yield w, float(mean - mu @ w)


def softmax_path(
    X: Array, y: Array, classes: int, lambdas: Sequence[float]
) -> Iterator[tuple[Array, Array]]:
    """For each λ, softmax regression's W, (n, classes), and b. Each fit starts from the last."""
    m, n = X.shape
    X = X.astype(np.float32)  # Twice as fast, and exact enough to tell classes apart.
    Y = (np.arange(classes)[:, None] == y).astype(np.float32)

    def cost(parameters: Array, lambda_: float) -> tuple[float, Array]:
        Theta = parameters.reshape(classes, n + 1).astype(np.float32)
        b, W = Theta[:, :1], Theta[:, 1:]
        z = W @ X.T + b
        z -= z.max(axis=0)
        exponentials = np.exp(np.maximum(z, -60))  # Any smaller would be slow, and add nothing.
        total = exponentials.sum(axis=0)
        J = np.sum(np.log(total) - (Y * z).sum(axis=0), dtype=float) + lambda_ / 2 * np.sum(W**2)
        delta = exponentials / total - Y
        gradient = np.column_stack([delta.sum(axis=1), delta @ X + lambda_ * W])
        return float(J) / m, gradient.ravel().astype(float) / m

    parameters = np.zeros(classes * (n + 1))
    for lambda_ in lambdas:
        parameters = minimize(
            partial(cost, lambda_=lambda_),
            parameters,
            jac=True,
            method="L-BFGS-B",
            options={"maxiter": 100, "gtol": 3e-5, "ftol": 1e-7},
        ).x
        Theta = parameters.reshape(classes, n + 1)
        yield Theta[:, 1:].T, Theta[:, 0]
