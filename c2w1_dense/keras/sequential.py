"""A stack of dense layers, with the methods of Keras's `Sequential` that the course uses."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from c2w1_dense.keras.activations import ACTIVATIONS
from c2w1_dense.keras.backpropagation import forward
from c2w1_dense.keras.layers import Dense, Input, require_built, set_weights
from c2w1_dense.keras.losses import Loss
from c2w1_dense.keras.objective import Objective
from c2w1_dense.keras.optimizers import Optimizer
from c2w1_dense.keras.training import train
from coursekit.arrays import Array, as_count, as_matrix, require_finite, require_same_rows
from coursekit.errors import BadInput


class History(NamedTuple):
    history: dict[str, list[float]]  # "loss" for each epoch, and "val_loss" if it was asked for.


class Sequential:
    """`seed` decides the first weights and every shuffle. A layer that has weights keeps them."""

    def __init__(
        self,
        layers: Sequence[Input | Dense],
        *,
        name: str = "sequential",
        seed: int | None = None,
        dtype: DTypeLike = "float32",
    ) -> None:
        self.layers = [layer for layer in layers if isinstance(layer, Dense)]
        if not self.layers or list(layers[isinstance(layers[0], Input) :]) != self.layers:
            raise BadInput("a model is one or more Dense layers, after an optional Input")
        if len(set(self.layers)) < len(self.layers):
            raise BadInput("the same layer appears twice: make a new Dense for each place")
        if dtype not in ("float32", "float64", np.float32, np.float64, float):
            raise BadInput(f"dtype must be float32 or float64, not {dtype!r}")
        self.name, self.dtype = name, np.dtype(dtype)
        self.loss: Loss | None = None
        self._rng = np.random.default_rng(seed)
        if isinstance(layers[0], Input):
            self._build(layers[0].width)
        elif layers[0].built:
            self._build(layers[0].inputs)

    def compile(self, *, loss: Loss, optimizer: Optimizer) -> None:
        """Choose what `fit` minimizes, and how. The weights stay as they are."""
        if not isinstance(loss, Loss):
            raise BadInput(f"loss must be an object such as MeanSquaredError(), not {loss!r}")
        if not isinstance(optimizer, Optimizer):
            raise BadInput(f"optimizer must be Adam(…) or SGD(…), not {optimizer!r}")
        loss.activation_to_apply(self.layers[-1].activation)  # A mismatch fails now, not in `fit`.
        self.loss, self.optimizer = loss, copy(optimizer)  # Models must not share Adam's memory.
        self._frozen_in_last_fit: list[int] | None = None

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        *,
        epochs: int = 1,
        batch_size: int = 32,
        shuffle: bool = True,
        validation_data: tuple[ArrayLike, ArrayLike] | None = None,
        verbose: int = 1,
    ) -> History:
        """Train, going on from any earlier `fit`. With `verbose=0` nothing is printed."""
        epochs, batch_size = as_count(epochs, "epochs", least=0), as_count(batch_size, "batch_size")
        X, Y = self._examples(X, y)
        validation = None if validation_data is None else self._validation(validation_data)
        objective = Objective(self.layers, self._compiled_loss(), self.dtype)
        if len(objective.frozen) == len(self.layers):
            raise BadInput("there is nothing to fit: no layer is trainable")
        if objective.frozen != self._frozen_in_last_fit:
            self.optimizer.restart(objective.params)  # Or momentum would move a frozen layer.
            self._frozen_in_last_fit = objective.frozen

        history: dict[str, list[float]] = {"loss": []} | ({"val_loss": []} if validation else {})
        arrange = self._rng.permutation if shuffle else np.arange
        orders = (arrange(len(X)) for _ in range(epochs))
        for epoch, J in enumerate(train(objective, self.optimizer, X, Y, orders, batch_size), 1):
            history["loss"].append(J)
            if validation:
                history["val_loss"].append(objective.cost(*validation))
            if verbose:
                latest = (f"{name}: {losses[-1]:.4f}" for name, losses in history.items())
                print(f"Epoch {epoch}/{epochs}", *latest, sep=" - ")
        return History(history)

    def predict(self, X: ArrayLike, *, verbose: int = 0) -> Array:
        """The last layer's activations, (m, units). It prints nothing, whatever `verbose` is."""
        X = self._as_own_matrix(X, "X")
        self._build(X.shape[1])
        *hidden, last = (ACTIVATIONS[layer.activation] for layer in self.layers)
        _, z = forward([layer.Theta for layer in self.layers], hidden, X)
        return np.ascontiguousarray(last.forward(z).T, self.dtype)

    def evaluate(self, X: ArrayLike, y: ArrayLike, *, verbose: int = 0) -> float:
        """The loss, with the penalty. It prints nothing, whatever `verbose` is."""
        X, Y = self._examples(X, y)
        return Objective(self.layers, self._compiled_loss(), self.dtype).cost(X, Y)

    def get_weights(self) -> list[Array]:
        """Copies of [W1, b1, W2, b2, …]."""
        return [array for layer in self.layers for array in layer.get_weights()]

    def set_weights(self, weights: Sequence[ArrayLike]) -> None:
        set_weights(self.layers, weights)

    def count_params(self) -> int:
        require_built(self.layers)
        return sum(layer.count_params() for layer in self.layers)

    def summary(self) -> None:
        total = self.count_params()
        trainable = sum(layer.count_params() for layer in self.layers if layer.trainable)
        row = "{:<20} {:<12} {:<14} {:>10}".format
        print(f'Model: "{self.name}"')
        print(row("Layer", "Activation", "Output shape", "Params"))
        for i, layer in enumerate(self.layers, start=1):
            name, shape = layer.name or f"dense_{i}", f"(None, {layer.units})"
            print(row(name, layer.activation, shape, f"{layer.count_params():,}"))
        print(f"Total params: {total:,}\nTrainable params: {trainable:,}")

    def _build(self, inputs: int) -> None:
        """Give weights to the layers that have none, and see that the others fit."""
        for i, layer in enumerate(self.layers, start=1):
            if not layer.built:
                layer.build(inputs, self._rng, self.dtype)
            elif layer.inputs != inputs:
                raise BadInput(
                    f"wrong input width: layer {i} takes {layer.inputs} columns, but gets {inputs}"
                )
            inputs = layer.units

    def _compiled_loss(self) -> Loss:
        if self.loss is None:
            raise BadInput("the model has no loss yet: call compile(loss=…, optimizer=…) first")
        return self.loss

    def _examples(self, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
        Y = self._as_own_matrix(self._compiled_loss().targets(y, self.layers[-1].units), "y")
        X = self._as_own_matrix(X, "X")
        require_same_rows(X, Y)
        self._build(X.shape[1])
        return X, Y

    def _validation(self, data: tuple[ArrayLike, ArrayLike]) -> tuple[Array, Array]:
        try:
            X, y = data
            return self._examples(X, y)
        except ValueError as error:
            raise BadInput(f"in validation_data=(X, y): {error}") from None

    def _as_own_matrix(self, values: ArrayLike, name: str) -> Array:
        """In the model's dtype. What is in it already is spared the detour through float64."""
        ready = isinstance(values, np.ndarray) and values.dtype == self.dtype and values.ndim == 2
        if not (ready and np.size(values)):
            values = as_matrix(values, name, check_finite=False)
        with np.errstate(over="ignore"):  # A number too large for the dtype is caught as infinite.
            matrix = np.ascontiguousarray(values, self.dtype)
        require_finite(matrix, name)
        return matrix
