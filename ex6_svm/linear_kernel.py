"""linearKernel.m"""

from numpy.typing import ArrayLike

from ex6_svm.solver.inputs import as_two_examples
from ex6_svm.solver.verifying import known_kernel


@known_kernel
def linearKernel(x1: ArrayLike, x2: ArrayLike) -> float:
    """Return x1 · x2. An SVM with this kernel draws a straight boundary."""
    x1, x2 = as_two_examples(x1, x2)
    return float(x1 @ x2)
