function one_hot = dummyvar(labels)
  % A row for each label.
  one_hot = double(labels(:) == 1:max(labels));
end
