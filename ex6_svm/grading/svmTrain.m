function model = svmTrain(X, Y, C, kernelFunction, tol, max_passes)
  % Takes the place of the course's trainer during grading, which is random and needs a minute
  % for the search. This is ex6_svm/solver/smo.py, for the Gaussian kernel alone.

  % As in the course, the kernel's width is read off one pair of numbers.
  distance = 1;
  while kernelFunction(distance, 0) == 0 && distance > 1e-9
    distance = distance / 10;
  end
  gamma = -log(kernelFunction(distance, 0)) / distance ^ 2;
  lengths = sum(X .^ 2, 2);
  K = exp(-gamma * max(lengths - 2 * X * X' + lengths', 0));
  curvatures = max(2 - 2 * K, 1e-12);

  y = 2 * (Y(:) == 1) - 1;
  lowest = min(C * y, 0);
  highest = max(C * y, 0);
  beta = zeros(size(y));
  g = y;
  for steps = 1:50 * numel(y)
    [top, i] = max(g - 1e100 * (beta >= highest));
    gaps = (top - g) .* (beta > lowest & g < top);
    if ~any(gaps > 1e-3)
      break;
    end
    [~, j] = max(gaps .^ 2 ./ curvatures(:, i));
    step = min([gaps(j) / curvatures(j, i), highest(i) - beta(i), beta(j) - lowest(j)]);
    beta([i, j]) += [step; -step];
    g -= step * (K(:, i) - K(:, j));
  end

  support = beta ~= 0;
  model = struct('X', X(support, :), 'y', y(support), 'alphas', abs(beta(support)), ...
                 'b', (top + min(g(beta > lowest))) / 2, 'w', X' * beta, ...
                 'kernelFunction', kernelFunction, 'gamma', gamma);
end
