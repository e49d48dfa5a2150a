"""visualizeBoundaryLinear.m"""

from __future__ import annotations

from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from coursekit.errors import BadInput
from ex6_svm.solver.kernels import Linear
from ex6_svm.svm_train import Model, require_model
from ex6_svm.visualize_boundary import visualizeBoundary

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def visualizeBoundaryLinear(
    X: ArrayLike, y: ArrayLike, model: Model, *, ax: Axes | None = None
) -> None:
    """Draw the examples and the line w · x + b = 0, on `ax` or the current axes."""
    require_model(model)
    if not isinstance(model.kernel, Linear):
        raise BadInput("this model's kernel is not linear: draw it with visualizeBoundary")
    visualizeBoundary(X, y, model, ax=ax)
