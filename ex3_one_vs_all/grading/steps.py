"""The lecture's steps, one a line. Our own functions spare themselves some of them."""

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import with_ones
from ex3_one_vs_all import lrCostFunction, sigmoid
from ex3_one_vs_all.grading.newton import newton


def training(X: Array, y: Array, num_labels: int, lambda_: float) -> Array:
    X = with_ones(X)
    _rows = []
    for label in range(1, num_labels + 1):
        is_label = (y == label).astype(float)
        theta = _minimum(X, is_label, lambda_)
        _rows.append(theta)
    all_theta: Array = np.array(_rows)
    return all_theta


def _minimum(X: Array, y: Array, lambda_: float) -> Array:
    return newton(lambda theta: lrCostFunction(theta, X, y, lambda_), np.zeros(X.shape[1]))


def most_sure(all_theta: Array, X: Array) -> Array:
    z = with_ones(X) @ all_theta.T
    h = sigmoid(z)  # It keeps the order, so a solution may do without it.
    p: Array = h.argmax(axis=1) + 1
    return p


def forward_pass(Theta1: Array, Theta2: Array, X: Array) -> Array:
    a1 = with_ones(X)
    z2 = a1 @ Theta1.T
    a2 = with_ones(sigmoid(z2))
    z3 = a2 @ Theta2.T
    h = sigmoid(z3)
    p: Array = h.argmax(axis=1) + 1
    return p
