"""The week's networks, which differ only in their hidden layers and their penalty."""

from collections.abc import Callable, Sequence

from c2w1_dense.keras.layers import L2, Dense
from c2w1_dense.keras.losses import SparseCategoricalCrossentropy
from c2w1_dense.keras.optimizers import Adam
from c2w1_dense.keras.sequential import Sequential
from coursekit.arrays import Array


def relu_network(hidden: Sequence[int], outputs: int, lambda_: float, seed: int) -> Sequential:
    """Hidden layers of these widths, each with the penalty λ Σ W², and then a linear layer."""
    layers = [Dense(units, activation="relu", kernel_regularizer=L2(lambda_)) for units in hidden]
    return Sequential([*layers, Dense(outputs, activation="linear")], seed=seed)


def fit_classifier(
    X: Array,
    y: Array,
    hidden: Sequence[int],
    lambda_: float = 0,
    *,
    epochs: int,
    rate: float,
    seed: int,
    batch_size: int = 32,
) -> Sequential:
    """A network with one logit for each of the classes 0, 1, 2, … in y."""
    model = relu_network(hidden, int(y.max()) + 1, lambda_, seed)
    model.compile(loss=SparseCategoricalCrossentropy(from_logits=True), optimizer=Adam(rate))
    model.fit(X, y, epochs=epochs, batch_size=batch_size, verbose=0)
    return model


def predict_classes(model: Sequential, X: Array) -> Array:
    classes: Array = model.predict(X).argmax(axis=1)
    return classes


def network_error(
    model: Sequential, X: Array, y: Array, *, measure: Callable[[Array, Array], float]
) -> float:
    return measure(y, predict_classes(model, X))
