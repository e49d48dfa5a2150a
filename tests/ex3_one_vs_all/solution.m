% The tests put each function in a file of its own. The grader supplies sigmoid and fmincg.


function [J, grad] = lrCostFunction(theta, X, y, lambda)
  m = length(y);
  h = sigmoid(X * theta);
  rest = [0; theta(2:end)];
  J = (-y' * log(h) - (1 - y)' * log(1 - h)) / m + lambda / (2 * m) * sum(rest .^ 2);
  grad = X' * (h - y) / m + lambda / m * rest;
end


function thetas = oneVsAll(X, y, num_labels, lambda)
  X = [ones(rows(X), 1), X];
  thetas = zeros(num_labels, columns(X));
  options = optimset("GradObj", "on", "MaxIter", 50);
  for c = 1:num_labels
    thetas(c, :) = fmincg(@(t) lrCostFunction(t, X, y == c, lambda), zeros(columns(X), 1), options);
  end
end


function p = predictOneVsAll(all_theta, X)
  [best, p] = max([ones(rows(X), 1), X] * all_theta', [], 2);
end


function p = predict(Theta1, Theta2, X)
  m = rows(X);
  hidden = [ones(m, 1), sigmoid([ones(m, 1), X] * Theta1')];
  [~, p] = max(sigmoid(hidden * Theta2'), [], 2);
end
