function [J, grad] = ratings_by_loops(params, Y, R, features, lambda)
  [movies, users] = size(Y);
  X = reshape(params(1:movies * features), movies, features);
  Theta = reshape(params(movies * features + 1:end), users, features);
  J = lambda / 2 * sum(params .^ 2);
  X_grad = lambda * X;
  Theta_grad = lambda * Theta;
  for i = 1:movies
    for j = find(R(i, :))
      miss = X(i, :) * Theta(j, :)' - Y(i, j);
      J += miss ^ 2 / 2;
      X_grad(i, :) += miss * Theta(j, :);
      Theta_grad(j, :) += miss * X(i, :);
    end
  end
  grad = [X_grad(:); Theta_grad(:)];
end
