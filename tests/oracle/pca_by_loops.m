function [U, variances, Z, X_rec] = pca_by_loops(X, K)
  % Each component is turned so that its first entry is not positive.
  Sigma = 0;
  for i = 1:rows(X)
    Sigma += X(i, :)' * X(i, :) / rows(X);
  end
  [U, S] = svd(Sigma);
  U = U .* (1 - 2 * (U(1, :) > 0));
  variances = diag(S);
  X_rec = 0;
  for k = 1:K
    Z(:, k) = X * U(:, k);
    X_rec += Z(:, k) * U(:, k)';
  end
end
