function P = mapped_features(X)
  % Every product of powers of two features, up to degree 6.
  P = [];
  for i = 0:6
    for j = 0:i
      P(:, end + 1) = X(:, 1) .^ (i - j) .* X(:, 2) .^ j;
    end
  end
end
