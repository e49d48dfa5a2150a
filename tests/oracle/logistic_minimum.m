function [theta, J, labels] = logistic_minimum(X, y, lambda)
  % The minimum of regularized logistic regression, by Newton's method.
  [m, n] = size(X);
  theta = zeros(n, 1);
  for step = 1:15
    [~, grad] = logistic_by_loops(theta, X, y, lambda);
    h = 1 ./ (1 + exp(-X * theta));
    hessian = (X' * (X .* h .* (1 - h)) + lambda * diag(1:n > 1)) / m;
    theta -= hessian \ grad;
  end
  [J, ~, labels] = logistic_by_loops(theta, X, y, lambda);
end
