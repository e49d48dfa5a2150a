"""`tf`: our classes and functions at the places where the course's cells look for them."""

from typing import Any

from c2w1_dense.keras.activations import linear, relu, sigmoid, softmax
from c2w1_dense.keras.defaults import set_floatx, set_seed
from c2w1_dense.keras.layers import L2, Dense, Input
from c2w1_dense.keras.losses import (
    BinaryCrossentropy,
    MeanSquaredError,
    SparseCategoricalCrossentropy,
)
from c2w1_dense.keras.normalization import Normalization
from c2w1_dense.keras.optimizers import SGD, Adam, RMSprop
from c2w1_dense.keras.sequential import Sequential
from coursekit.errors import BadInput


class Names:
    """Stands for one of TensorFlow's modules. Its members go by their own names, or by keyword."""

    def __init__(self, *members: Any, **others: Any) -> None:
        vars(self).update({member.__name__: member for member in members}, **others)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(
            f"mlclass has only the part of TensorFlow that the course uses, and no {name}. "
            f"Here it has {', '.join(vars(self))}."
        )


def set_verbosity(level: int) -> None:
    """The course's notebooks begin by silencing a log that we do not keep."""
    if level != 0:
        raise BadInput(f"there is no log to show, so the level can only be 0, not {level!r}")


tf = Names(
    autograph=Names(set_verbosity),
    keras=Names(
        Input,
        Sequential,
        activations=Names(linear, relu, sigmoid, softmax),
        backend=Names(set_floatx),
        layers=Names(Dense, Input, Normalization, InputLayer=Input),
        losses=Names(BinaryCrossentropy, MeanSquaredError, SparseCategoricalCrossentropy),
        models=Names(Sequential),
        optimizers=Names(Adam, RMSprop, SGD),
        regularizers=Names(L2, l2=L2),
    ),
    math=Names(sigmoid, softmax),
    nn=Names(relu, sigmoid, softmax),
    random=Names(set_seed),
)
