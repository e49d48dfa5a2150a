function out = anomalies_by_loops(X, Xval, yval)
  m = rows(X);
  for j = 1:columns(X)
    out.mu(j) = sum(X(:, j)) / m;
    out.sigma2(j) = sum((X(:, j) - out.mu(j)) .^ 2) / m;
  end
  density = @(X) prod(exp(-(X - out.mu) .^ 2 ./ (2 * out.sigma2)) ./ sqrt(2 * pi * out.sigma2), 2);
  out.pval = pval = density(Xval);
  out.epsilon = out.F1 = 0;
  for epsilon = min(pval):(max(pval) - min(pval)) / 1000:max(pval)
    found = sum(pval < epsilon & yval);
    precision = found / sum(pval < epsilon);
    recall = found / sum(yval);
    F1 = 2 * precision * recall / (precision + recall);
    if F1 > out.F1
      out.F1 = F1;
      out.epsilon = epsilon;
    end
  end
  out.outliers = sum(density(X) < out.epsilon);
end
