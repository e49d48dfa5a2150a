function [error_train, error_val] = exact_errors(X, y, Xval, yval, sizes, lambdas)
  % Both errors for each pair of a training set size and a lambda; either may be one number.
  % Theta comes from least squares and not from an optimizer. Where several thetas fit equally
  % well, pinv gives the shortest, and so does a descent that starts from zeros.
  [~, sizes, lambdas] = common_size(sizes(:), lambdas(:));
  n = columns(X);
  for k = 1:numel(sizes)
    used = 1:sizes(k);
    penalty = sqrt(lambdas(k)) * diag([0, ones(1, n - 1)]);
    theta = pinv([X(used, :); penalty]) * [y(used); zeros(n, 1)];
    error_train(k) = regression_by_loops(X(used, :), y(used), theta, 0);
    error_val(k) = regression_by_loops(Xval, yval, theta, 0);
  end
end
