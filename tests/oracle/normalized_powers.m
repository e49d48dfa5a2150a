function [P, mu, sigma] = normalized_powers(x, x_train, p)
  % A column of ones, then the powers 1..p of x, scaled as those of x_train need to be.
  P = ones(numel(x), 1);
  for j = 1:p
    mu(j) = mean(x_train .^ j);
    sigma(j) = std(x_train .^ j);
    P(:, j + 1) = (x .^ j - mu(j)) / sigma(j);
  end
end
