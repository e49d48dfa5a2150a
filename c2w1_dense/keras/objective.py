"""What training minimizes: the loss plus the penalty, as a function of one flat vector."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import DTypeLike

from c2w1_dense.keras.activations import ACTIVATIONS
from c2w1_dense.keras.backpropagation import backpropagate, forward
from c2w1_dense.keras.layers import Dense
from c2w1_dense.keras.losses import Loss, Metric
from coursekit import roll, unroll
from coursekit.arrays import Array


class Objective:
    """Works on `params`, a copy of the layers' weights. The Thetas are views of that vector."""

    def __init__(
        self, layers: Sequence[Dense], loss: Loss, dtype: DTypeLike, metrics: Sequence[Metric] = ()
    ) -> None:
        self.layers, self.loss, self.metrics = layers, loss, metrics
        self.hidden = [ACTIVATIONS[layer.activation] for layer in layers[:-1]]
        self.last = ACTIVATIONS[loss.activation_to_apply(layers[-1].activation)]
        self.frozen = [i for i, layer in enumerate(layers) if not layer.trainable]

        shapes = [layer.Theta.shape for layer in layers]
        self.params = unroll(layer.Theta for layer in layers).astype(dtype)
        self.Thetas = roll(self.params, shapes)

        self.lambdas = np.zeros_like(self.params)  # Biases and frozen layers are not penalized.
        for layer, lambdas in zip(layers, roll(self.lambdas, shapes), strict=True):
            lambdas[:, 1:] = layer.lambda_ if layer.trainable else 0
        self.penalized = self.lambdas.any()

    def scores(self, X: Array, Y: Array) -> list[float]:
        """The cost of these examples, and then each metric. Y is (m, units)."""
        _, z = forward(self.Thetas, self.hidden, X)
        a = self.last.forward(z)
        loss, _ = self.loss.mean_and_slope(a, Y.T)
        J = loss + float(self.lambdas * self.params @ self.params)
        return [J] + [metric(a, Y.T) for metric in self.metrics]

    def scores_and_gradient(self, X: Array, Y: Array) -> tuple[list[float], Array]:
        inputs, z = forward(self.Thetas, self.hidden, X)
        a = self.last.forward(z)
        J, dJ_da = self.loss.mean_and_slope(a, Y.T)
        gradients = backpropagate(self.Thetas, self.hidden, inputs, self.last.backward(a, dJ_da))
        for i in self.frozen:
            gradients[i][:] = 0

        gradient = unroll(gradients)
        if self.penalized:
            lambda_W = self.lambdas * self.params
            J += float(lambda_W @ self.params)
            gradient += 2 * lambda_W
        return [J] + [metric(a, Y.T) for metric in self.metrics], gradient

    def update_layers(self) -> None:
        for layer, Theta in zip(self.layers, self.Thetas, strict=True):
            if layer.trainable:
                layer.Theta[:] = Theta
