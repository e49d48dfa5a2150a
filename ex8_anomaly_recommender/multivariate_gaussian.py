"""multivariateGaussian.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_matrix, as_numbers, as_vector, require_finite
from coursekit.errors import BadInput


def multivariateGaussian(X: ArrayLike, mu: ArrayLike, Sigma2: ArrayLike) -> Array:
    """Return p, of shape (m,): the normal density at each row of X.

    Sigma2 is the (n, n) covariance matrix Σ or, for independent features, their n variances.

        p(x) = exp(−½ (x − μ)ᵀ Σ⁻¹ (x − μ)) / √((2π)ⁿ det Σ)

    A constant feature, or one that follows from the others, has no density and is refused.
    """
    X, mu, Sigma2 = as_matrix(X), as_vector(mu, "mu"), as_numbers(Sigma2, "Sigma2")
    n = X.shape[1]
    if len(mu) != n:
        raise BadInput(f"X has {n} columns but mu has length {len(mu)}")
    variances = _variances(Sigma2, n)

    deviations = X - mu
    if Sigma2.size > n:
        # Along the principal components of the correlations, the features are independent again.
        sigma = np.sqrt(variances)
        spreads, components = _principal_components(Sigma2 / np.outer(sigma, sigma))
        deviations = deviations / sigma @ components * sigma
        variances = variances * spreads
    # In logarithms, since the determinant alone can overflow where the density does not.
    log_p = -(deviations**2 @ (1 / variances) + np.log(2 * np.pi * variances).sum()) / 2
    p: Array = np.exp(log_p)
    return p


def _variances(Sigma2: Array, n: int) -> Array:
    if Sigma2.shape != (n, n) and Sigma2.size != n:
        raise BadInput(
            f"X has {n} columns, so Sigma2 must be {n} variances or a {n}×{n} matrix, not of "
            f"shape {Sigma2.shape}"
        )
    require_finite(Sigma2, "Sigma2")
    variances = np.diag(Sigma2) if Sigma2.shape == (n, n) else as_vector(Sigma2, "Sigma2")
    j = variances.argmin()
    if variances[j] < 0:
        raise BadInput(f"Sigma2 gives column {j} of X the negative variance {variances[j]:g}")
    if variances[j] == 0:
        raise BadInput(
            f"column {j} of X has the variance 0. A constant feature has no density: leave it out."
        )
    return variances


def _principal_components(correlations: Array) -> tuple[Array, Array]:
    if not np.allclose(correlations, correlations.T):
        raise BadInput("Sigma2 is not symmetric, so it is not a covariance matrix")
    spreads, components = np.linalg.eigh(correlations)
    if spreads[0] < 1e-13 * spreads[-1]:
        raise BadInput(
            "Sigma2 is not positive definite. That happens when one feature follows from the "
            "others, or when there are no more examples than features."
        )
    return spreads, components
