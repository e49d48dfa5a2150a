% The tests put each function in a file of its own.


function g = sigmoid(z)
  g = 1 ./ (1 + exp(-z));
end


function g = sigmoidGradient(z)
  g = sigmoid(z) .* (1 - sigmoid(z));
end


function [J, grad] = nnCostFunction(params, n, hidden, K, X, y, lambda)
  m = rows(X);
  cut = hidden * (n + 1);
  T1 = reshape(params(1:cut), hidden, n + 1);
  T2 = reshape(params(cut + 1:end), K, hidden + 1);
  Y = y == 1:K;
  a1 = [ones(m, 1), X];
  z2 = a1 * T1';
  a2 = [ones(m, 1), sigmoid(z2)];
  h = sigmoid(a2 * T2');
  J = sum(sum(-Y .* log(h) - (1 - Y) .* log(1 - h))) / m;
  J += lambda / (2 * m) * (sumsq(T1(:, 2:end)(:)) + sumsq(T2(:, 2:end)(:)));
  d3 = h - Y;
  d2 = d3 * T2(:, 2:end) .* sigmoidGradient(z2);
  T1(:, 1) = 0; T2(:, 1) = 0;
  G1 = d2' * a1 / m + lambda / m * T1;
  G2 = d3' * a2 / m + lambda / m * T2;
  grad = [G1(:); G2(:)];
end


function W = randInitializeWeights(L_in, L_out)
  W = rand(L_out, L_in + 1) * 2 * 0.12 - 0.12;
end


function p = predict(T1, T2, X)
  bias = ones(rows(X), 1);
  [~, p] = max([bias, sigmoid([bias, X] * T1')] * T2', [], 2);
end
