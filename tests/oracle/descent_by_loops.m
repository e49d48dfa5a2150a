function [theta, costs] = descent_by_loops(X, y, theta, alpha, steps)
  % Gradient descent on the squared error, with the cost after each step.
  costs = zeros(steps, 1);
  [~, grad] = regression_by_loops(X, y, theta, 0);
  for step = 1:steps
    theta -= alpha * grad;
    [costs(step), grad] = regression_by_loops(X, y, theta, 0);
  end
end
