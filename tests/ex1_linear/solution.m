% The tests put each function in a file of its own.


function A = warmUpExercise()
  A = eye(5);
end


function J = computeCost(X, y, theta)
  m = length(y);
  miss = X * theta - y;
  J = sum(miss .^ 2) / (2 * m);
end


function [theta, history] = gradientDescent(X, y, theta, alpha, num_iters)
  m = length(y);
  history = zeros(num_iters, 1);
  for iter = 1:num_iters
    gap = X * theta - y;
    theta(1) = theta(1) - alpha / m * sum(gap);
    theta(2) = theta(2) - alpha / m * sum(gap .* X(:, 2));
    history(iter) = computeCost(X, y, theta);
  end
end


function [scaled, mu, sigma] = featureNormalize(X)
  mu = mean(X);
  sigma = std(X);
  scaled = (X - mu) ./ sigma;
end


function J = computeCostMulti(X, y, theta)
  J = (X * theta - y)' * (X * theta - y) / (2 * length(y));
end


function [theta, costs] = gradientDescentMulti(X, y, theta, alpha, num_iters)
  for k = 1:num_iters
    theta -= alpha * X' * (X * theta - y) / length(y);
    costs(k) = computeCostMulti(X, y, theta);
  end
end


function theta = normalEqn(X, y)
  theta = pinv(X' * X) * X' * y;
end
