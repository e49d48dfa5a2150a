function [X, Theta] = alternating_least_squares(Y, R, Theta, lambda, sweeps)
  % The recommender's minimum by another road: solve for each row of X exactly, then of Theta.
  for sweep = 1:sweeps
    X = best_rows(Y, R, Theta, lambda);
    Theta = best_rows(Y', R', X, lambda);
  end
end

function best = best_rows(Y, R, others, lambda)
  best = zeros(rows(Y), columns(others));
  for i = 1:rows(Y)
    rated = find(R(i, :));
    A = others(rated, :);
    best(i, :) = (A' * A + lambda * eye(columns(A))) \ (A' * Y(i, rated)');
  end
end
