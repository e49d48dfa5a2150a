"""The one shape of network that all of the week's experiments on digits use."""

from c2w1_dense.keras.layers import Dense, Input
from c2w1_dense.keras.sequential import Sequential


def digit_network(outputs: int, seed: int, *, hidden: str = "relu") -> Sequential:
    """The last layer is linear: it gives logits, and leaves the probabilities to the loss."""
    return Sequential(
        [
            Input(shape=(400,)),
            Dense(25, activation=hidden, name="layer1"),
            Dense(15, activation=hidden, name="layer2"),
            Dense(outputs, activation="linear", name="layer3"),
        ],
        seed=seed,
    )
