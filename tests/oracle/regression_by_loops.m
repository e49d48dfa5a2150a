function [J, grad] = regression_by_loops(X, y, theta, lambda)
  % The cost and gradient of regularized linear regression, one number at a time.
  [m, n] = size(X);
  J = 0;
  grad = zeros(n, 1);
  for i = 1:m
    miss = X(i, :) * theta - y(i);
    J += miss ^ 2 / (2 * m);
    for j = 1:n
      grad(j) += miss * X(i, j) / m;
    end
  end
  for j = 2:n
    J += lambda * theta(j) ^ 2 / (2 * m);
    grad(j) += lambda * theta(j) / m;
  end
end
