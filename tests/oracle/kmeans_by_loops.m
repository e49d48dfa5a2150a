function [centroids, idx] = kmeans_by_loops(X, centroids, iterations)
  % idx is from before the last move.
  for iteration = 1:iterations
    idx = nearest(X, centroids);
    for k = unique(idx)'
      centroids(k, :) = sum(X(idx == k, :), 1) / sum(idx == k);
    end
  end
end

function idx = nearest(X, centroids)
  idx = zeros(rows(X), 1);
  least = Inf(rows(X), 1);
  for k = 1:rows(centroids)
    distance = 0;
    for j = 1:columns(X)
      distance += (X(:, j) - centroids(k, j)) .^ 2;
    end
    idx(distance < least) = k;
    least = min(least, distance);
  end
end
