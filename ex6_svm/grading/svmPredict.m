function pred = svmPredict(model, X)
  % Goes with svmTrain.m in this folder.
  if columns(X) == 1
    X = X';
  end
  squared_distances = sum(X .^ 2, 2) - 2 * X * model.X' + sum(model.X .^ 2, 2)';
  K = exp(-model.gamma * max(squared_distances, 0));
  pred = double(K * (model.alphas .* model.y) + model.b >= 0);
end
