"""A stack of layers, with the methods of Keras's `Sequential` that the course uses."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from c2w1_dense.keras.activations import ACTIVATIONS
from c2w1_dense.keras.backpropagation import weighted_input
from c2w1_dense.keras.choices import chosen_loss, chosen_metrics, chosen_optimizer
from c2w1_dense.keras.layers import Input, Layer
from c2w1_dense.keras.losses import Loss
from c2w1_dense.keras.normalization import Normalization
from c2w1_dense.keras.objective import Objective
from c2w1_dense.keras.optimizers import Optimizer
from c2w1_dense.keras.stack import Stack
from c2w1_dense.keras.tensor import Tensor, as_tensor
from c2w1_dense.keras.training import train
from coursekit.arrays import Array, as_count, as_matrix, require_finite, require_same_rows
from coursekit.columns import column_names, require_fitted_columns
from coursekit.errors import BadInput


class History(NamedTuple):
    history: dict[str, list[float]]  # For each epoch: "loss", any metrics, and their "val_…".


class Sequential(Stack):
    """`seed` decides the first weights and every shuffle. A layer that has weights keeps them."""

    def __init__(
        self,
        layers: Iterable[Input | Layer | Stack] = (),
        *,
        name: str = "sequential",
        seed: int | None = None,
        dtype: DTypeLike | None = None,
    ) -> None:
        super().__init__(layers, name, seed, dtype)
        self.loss: Loss | None = None

    def compile(
        self,
        optimizer: Optimizer | str = "rmsprop",
        loss: Loss | str | None = None,
        *,
        metrics: Sequence[str] | None = None,
    ) -> None:
        """Choose what `fit` minimizes, and how. The weights stay as they are."""
        loss, optimizer = chosen_loss(loss), chosen_optimizer(optimizer)
        loss.activation_to_apply(
            self.dense_layers[-1].activation
        )  # A mismatch fails now, not in `fit`.
        self._metrics = chosen_metrics(metrics or [], loss)
        self.loss, self.optimizer = loss, copy(optimizer)  # Models must not share Adam's memory.
        self._layers_in_last_fit: list[tuple[Layer, bool]] = []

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
        if not self.trainable:
            raise BadInput("there is nothing to fit: no layer is trainable")
        first, columns = self._first, column_names(X)
        X, Y = self._examples(X, y)
        validation = None if validation_data is None else self._validation(validation_data, columns)
        first.columns = first.columns or columns  # The layer takes them along into other models.
        objective = self._objective()
        layers: list[tuple[Layer, bool]] = [(layer, layer.trainable) for layer in self.layers]
        if layers != self._layers_in_last_fit:
            self.optimizer.restart(objective.params)  # Or momentum would move a frozen layer.
            self._layers_in_last_fit = layers

        names = ["loss", *self._metrics]
        names += [f"val_{name}" for name in names if validation]
        history: dict[str, list[float]] = {name: [] for name in names}
        arrange = self._rng.permutation if shuffle else np.arange
        orders = (arrange(len(X)) for _ in range(epochs))
        training = train(objective, self.optimizer, X, Y, orders, batch_size)
        for epoch, scores in enumerate(training, start=1):
            if validation:
                scores += objective.scores(*validation)
            for name, score in zip(names, scores, strict=True):
                history[name].append(score)
            if verbose:
                print(f"Epoch {epoch}/{epochs} - {_in_words(names, scores)}")
        return History(history)

    def predict(self, X: ArrayLike, *, verbose: int = 0) -> Array:
        """The last layer's activations, (m, units)."""
        X = self._inputs(X)
        self._build(X.shape[1])
        a = X.T
        for layer in self.dense_layers:
            with np.errstate(over="ignore", invalid="ignore"):
                z = weighted_input(layer.Theta, a)
            if not np.isfinite(z).all():  # A NaN in X shows here, and z is quicker to search.
                require_finite(X, "X")
                raise BadInput(f"layer {layer.name} overflows on this X: scale the data")
            a = ACTIVATIONS[layer.activation].forward(z)
        if verbose:
            print(f"Rows predicted: {len(X)}")
        return np.ascontiguousarray(a.T, self.dtype)

    def __call__(self, X: ArrayLike) -> Tensor:
        return as_tensor(self.predict(X))

    def evaluate(self, X: ArrayLike, y: ArrayLike, *, verbose: int = 0) -> Any:
        """The loss, with the penalty. If there are metrics, a list of the loss and those."""
        X, Y = self._examples(X, y)
        scores = self._objective().scores(X, Y)
        if verbose:
            print(_in_words(["loss", *self._metrics], scores))
        return scores if self._metrics else scores[0]

    def _compiled_loss(self) -> Loss:
        if self.loss is None:
            raise BadInput("the model has no loss yet: call compile(loss=…, optimizer=…) first")
        return self.loss

    def _objective(self) -> Objective:
        return Objective(
            self.dense_layers, self._compiled_loss(), self.dtype, [*self._metrics.values()]
        )

    def _examples(self, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
        Y = self._as_matrix(self._compiled_loss().targets(y, self.dense_layers[-1].units), "y")
        X = self._inputs(X)
        require_finite(X, "X")
        require_finite(Y, "y")
        require_same_rows(X, Y)
        self._build(X.shape[1])
        return X, Y

    def _validation(
        self, data: tuple[ArrayLike, ArrayLike], columns: list[str] | None
    ) -> tuple[Array, Array]:
        try:
            X, y = data
            require_fitted_columns(X, columns)
            return self._examples(X, y)
        except ValueError as error:
            raise BadInput(f"in validation_data=(X, y): {error}") from None

    def _inputs(self, X: ArrayLike) -> Array:
        """What the first dense layer gets."""
        first = self._first
        require_fitted_columns(X, first.columns)
        return self._as_matrix(first.scale(X) if isinstance(first, Normalization) else X, "X")

    def _as_matrix(self, values: ArrayLike, name: str) -> Array:
        """In the model's dtype. What is in it already is spared the detour through float64."""
        ready = isinstance(values, np.ndarray) and values.dtype == self.dtype and values.ndim == 2
        if not (ready and np.size(values)):
            values = as_matrix(values, name, check_finite=False)
        with np.errstate(over="ignore"):  # A number too large for the dtype is caught as infinite.
            return np.ascontiguousarray(values, self.dtype)


def _in_words(names: Sequence[str], scores: Sequence[float]) -> str:
    return " - ".join(f"{name}: {score:.4f}" for name, score in zip(names, scores, strict=True))
