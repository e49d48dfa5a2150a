function [J, grad, labels] = logistic_by_loops(theta, X, y, lambda)
  % The cost, gradient and predictions of regularized logistic regression, one number at a time.
  [m, n] = size(X);
  J = 0;
  grad = zeros(n, 1);
  labels = zeros(m, 1);
  for i = 1:m
    h = 1 / (1 + exp(-X(i, :) * theta));
    labels(i) = h >= 0.5;
    J -= log(merge(y(i) == 1, h, 1 - h)) / m;
    for j = 1:n
      grad(j) += (h - y(i)) * X(i, j) / m;
    end
  end
  for j = 2:n
    J += lambda * theta(j) ^ 2 / (2 * m);
    grad(j) += lambda * theta(j) / m;
  end
end
