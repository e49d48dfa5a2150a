"""projectData.m"""

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix
from coursekit.errors import BadInput
from ex7_kmeans_pca.arguments import as_components


def projectData(X: ArrayLike, U: ArrayLike, K: int) -> Array:
    """Return Z, of shape (m, K): each example's coordinates along the first K components.

    X  (m, n)
    U  (n, n), with a component uₖ in each column

        zᵢₖ = xᵢ · uₖ
    """
    X, (U, K) = as_matrix(X), as_components(U, K)
    if X.shape[1] != len(U):
        raise BadInput(f"X has {X.shape[1]} columns but U has {len(U)} rows")

    U_reduce = U[:, :K]
    Z: Array = X @ U_reduce
    return Z
