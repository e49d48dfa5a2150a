function [J, grad, labels] = network_by_loops(params, sizes, X, y, lambda)
  % The cost, gradient and predictions of a sigmoid network of any depth, one example at a time.
  m = rows(X);
  L = numel(sizes) - 1;
  used = 0;
  for l = 1:L
    count = sizes(l + 1) * (sizes(l) + 1);
    Theta{l} = reshape(params(used + (1:count)), sizes(l + 1), sizes(l) + 1);
    Delta{l} = zeros(size(Theta{l}));
    used += count;
  end

  J = 0;
  labels = zeros(m, 1);
  for i = 1:m
    h = X(i, :)';
    for l = 1:L
      a{l} = [1; h];
      h = 1 ./ (1 + exp(-Theta{l} * a{l}));
    end
    [~, labels(i)] = max(h);

    delta = h;
    for k = 1:sizes(end)
      if k == y(i)
        J -= log(h(k)) / m;
        delta(k) -= 1;
      else
        J -= log(1 - h(k)) / m;
      end
    end
    for l = L:-1:1
      Delta{l} += delta * a{l}';
      delta = (Theta{l}' * delta) .* a{l} .* (1 - a{l});
      delta = delta(2:end);
    end
  end

  grad = [];
  for l = 1:L
    for j = 2:columns(Theta{l})
      J += lambda / (2 * m) * sumsq(Theta{l}(:, j));
      Delta{l}(:, j) += lambda * Theta{l}(:, j);
    end
    grad = [grad; Delta{l}(:) / m];
  end
end
