"""A model's layers and their weights. `Sequential` adds training and prediction."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from numpy.typing import ArrayLike, DTypeLike

from c2w1_dense.keras import defaults
from c2w1_dense.keras.layers import Dense, Input, Layer, require_built, set_weights
from c2w1_dense.keras.normalization import Normalization
from c2w1_dense.keras.tensor import Tensor
from coursekit.arrays import Array
from coursekit.errors import BadInput

ORDER = "a model is one or more Dense layers, after an optional Input and an optional Normalization"


class Stack:
    def __init__(
        self,
        layers: Iterable[Input | Layer | Stack],
        name: str,
        seed: int | None,
        dtype: DTypeLike | None,
    ) -> None:
        self.name, self.dtype = name, defaults.float_type(dtype)
        self.layers: list[Layer] = []
        self._rng = defaults.generator(seed)
        self._width: int | None = None
        for layer in layers:
            self.add(layer)

    def add(self, layer: Input | Layer | Stack) -> None:
        """Put a layer on top, or all the layers of another model."""
        if isinstance(layer, Stack):
            for each in list(layer.layers):
                self.add(each)
        elif isinstance(layer, Input) and not self.layers and self._width is None:
            self._width = layer.width
        elif isinstance(layer, Dense) or (isinstance(layer, Normalization) and not self.layers):
            if layer in self.layers:
                raise BadInput("the same layer appears twice: make a new Dense for each place")
            layers = [*self.layers, layer]
            if width := self._width or layers[0].inputs:
                self._build(width, layers)
            self.layers = layers
        else:
            raise BadInput(f"{ORDER}, so {type(layer).__name__} cannot stand here")

    def get_layer(self, name: str | None = None, index: int | None = None) -> Layer:
        if (name is None) == (index is None):
            raise BadInput("get_layer takes either a name or an index")
        found = [
            layer
            for i, layer in enumerate(self.layers)
            if layer.name == name or index in (i, i - len(self.layers))
        ]
        if len(found) != 1:
            wanted = f"the name {name!r}" if index is None else f"the index {index!r}"
            names = [layer.name for layer in self.layers]
            raise BadInput(f"{len(found) or 'no'} layers have {wanted}: the layers are {names}")
        return found[0]

    @property
    def trainable(self) -> bool:
        """Whether any layer is. Setting it freezes or frees them all."""
        return any(layer.trainable for layer in self.dense_layers)

    @trainable.setter
    def trainable(self, trainable: bool) -> None:
        for layer in self.dense_layers:
            layer.trainable = trainable

    @property
    def weights(self) -> list[Tensor]:
        """Read-only views of [W1, b1, W2, b2, …]."""
        return [array for layer in self.layers for array in layer.weights]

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
        trainable = sum(layer.count_params() for layer in self.dense_layers if layer.trainable)
        row = "{:<20} {:<12} {:<14} {:>10}".format
        print(f'Model: "{self.name}"')
        print(row("Layer", "Activation", "Output shape", "Params"))
        for layer in self.layers:
            g, width = (
                (layer.activation, layer.units) if isinstance(layer, Dense) else ("", layer.inputs)
            )
            print(row(layer.name, g, f"(None, {width})", f"{layer.count_params():,}"))
        print(f"Total params: {total:,}\nTrainable params: {trainable:,}")

    @property
    def dense_layers(self) -> list[Dense]:
        dense = [layer for layer in self.layers if isinstance(layer, Dense)]
        if not dense:
            raise BadInput(ORDER)
        return dense

    @property
    def _first(self) -> Layer:
        if not self.layers:
            raise BadInput(ORDER)
        return self.layers[0]

    def _build(self, inputs: int, layers: Sequence[Layer] = ()) -> None:
        """Give weights to the layers that have none, and see that the others fit."""
        for layer in layers or self.layers:
            inputs = layer.build(inputs, self._rng, self.dtype)
