% The tests put each function in a file of its own.


function idx = findClosestCentroids(X, centroids)
  K = size(centroids, 1);
  idx = zeros(size(X, 1), 1);
  for i = 1:size(X, 1)
    gaps = zeros(K, 1);
    for k = 1:K
      gaps(k) = sum((X(i, :) - centroids(k, :)) .^ 2);
    end
    [~, idx(i)] = min(gaps);
  end
end


function centroids = computeCentroids(X, idx, K)
  [m n] = size(X);
  centroids = zeros(K, n);
  for k = 1:K
    centroids(k, :) = mean(X(idx == k, :), 1);
  end
end


function centroids = kMeansInitCentroids(X, K)
  order = randperm(size(X, 1));
  centroids = X(order(1:K), :);
end


function [U, S] = pca(X)
  [m, n] = size(X);
  Sigma = X' * X / m;
  [U, S, V] = svd(Sigma);
end


function Z = projectData(X, U, K)
  Z = X * U(:, 1:K);
end


function X_rec = recoverData(Z, U, K)
  X_rec = Z * U(:, 1:K)';
end
