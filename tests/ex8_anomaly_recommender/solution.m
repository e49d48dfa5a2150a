% The tests put each function in a file of its own.


function [mu sigma2] = estimateGaussian(X)
  [m, n] = size(X);
  mu = mean(X)';
  sigma2 = var(X, 1)';
end


function [bestEpsilon bestF1] = selectThreshold(yval, pval)
  bestEpsilon = 0;
  bestF1 = 0;
  step = (max(pval) - min(pval)) / 1000;
  for epsilon = min(pval):step:max(pval)
    odd = pval < epsilon;
    tp = sum(odd & yval == 1);
    prec = tp / sum(odd);
    rec = tp / sum(yval == 1);
    F1 = 2 * prec * rec / (prec + rec);
    if F1 > bestF1
      bestF1 = F1;
      bestEpsilon = epsilon;
    end
  end
end


function [J, grad] = cofiCostFunc(params, Y, R, num_users, num_movies, num_features, lambda)
  X = reshape(params(1:num_movies * num_features), num_movies, num_features);
  Theta = reshape(params(num_movies * num_features + 1:end), num_users, num_features);
  miss = (X * Theta' - Y) .* R;
  J = sum(miss(:) .^ 2) / 2 + lambda / 2 * sum(params .^ 2);
  X_grad = miss * Theta + lambda * X;
  Theta_grad = miss' * X + lambda * Theta;
  grad = [X_grad(:); Theta_grad(:)];
end
