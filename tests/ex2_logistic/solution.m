% The tests put each function in a file of its own.


function g = sigmoid(z)
  g = 1 ./ (1 + exp(-z));
end


function [J, grad] = costFunction(theta, X, y)
  m = length(y);
  h = sigmoid(X * theta);
  J = (-y' * log(h) - (1 - y)' * log(1 - h)) / m;
  grad = sum((h - y) .* X, 1) / m;
end


function p = predict(theta, X)
  p = sigmoid(X * theta) >= 0.5;
end


function [cost, slope] = costFunctionReg(theta, X, y, lambda)
  m = length(y);
  [cost, slope] = costFunction(theta, X, y);
  rest = [0; theta(2:end)];
  cost += lambda / (2 * m) * sum(rest .^ 2);
  slope = slope(:) + lambda / m * rest;
end
