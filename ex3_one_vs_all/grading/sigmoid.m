% For a submission that leaves out the course's own sigmoid.m.
function g = sigmoid(z)
  g = 1 ./ (1 + exp(-z));
end
