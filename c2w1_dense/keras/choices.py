"""What `compile` is given: objects, or Keras's names for them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from c2w1_dense.keras.losses import LOSSES, CrossEntropy, Loss, Metric
from c2w1_dense.keras.optimizers import OPTIMIZERS, Optimizer
from coursekit.errors import BadInput

Choice = TypeVar("Choice")


def chosen_loss(loss: object) -> Loss:
    if isinstance(loss, Loss):
        return loss
    return _named(loss, LOSSES, "loss must be an object such as MeanSquaredError()")


def chosen_optimizer(optimizer: object) -> Optimizer:
    if isinstance(optimizer, Optimizer):
        return optimizer
    return _named(optimizer, OPTIMIZERS, "optimizer must be an object such as Adam(0.001)")


def chosen_metrics(names: Sequence[str], loss: Loss) -> dict[str, Metric]:
    if not names:
        return {}
    if list(names) != ["accuracy"]:
        raise BadInput(f"metrics must be ['accuracy'], the only one there is, not {names!r}")
    if not isinstance(loss, CrossEntropy):
        raise BadInput("accuracy is for classes, so it needs one of the cross-entropy losses")
    return {"accuracy": loss.accuracy}


def _named(name: object, kinds: Mapping[str, type[Choice]], rule: str) -> Choice:
    if not isinstance(name, str) or name.lower() not in kinds:
        raise BadInput(f"{rule}, or one of {list(kinds)}, not {name!r}")
    return kinds[name.lower()]()
