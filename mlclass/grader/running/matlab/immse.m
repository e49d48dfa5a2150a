function mean_square = immse(A, B)
  mean_square = mean((A(:) - B(:)) .^ 2);
end
