"""recoverData.m"""

from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix
from coursekit.errors import BadInput
from ex7_kmeans_pca.arguments import as_components


def recoverData(Z: ArrayLike, U: ArrayLike, K: int) -> Array:
    """Return X_rec, of shape (m, n): the points that have the coordinates Z.

    Z  (m, K)
    U  (n, n), with a component uₖ in each column

        x_recᵢ = Σₖ zᵢₖ uₖ over the first K components
    """
    Z, (U, K) = as_matrix(Z, "Z"), as_components(U, K)
    if Z.shape[1] != K:
        raise BadInput(f"Z has {Z.shape[1]} columns but K is {K}")

    U_reduce = U[:, :K]
    X_rec: Array = Z @ U_reduce.T
    return X_rec
