function g = logsig(z)
  g = 1 ./ (1 + exp(-z));
end
