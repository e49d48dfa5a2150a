function one_hot = ind2vec(labels, count = max(labels))
  % A column for each label.
  one_hot = sparse(labels, 1:numel(labels), 1, count, numel(labels));
end
