% For a submission that leaves out the course's own trainLinearReg.m.
function theta = trainLinearReg(X, y, lambda)
  options = struct("GradObj", "on", "MaxIter", 200, "TolFun", 1e-10, "TolX", 1e-10);
  theta = fminunc(@(t) linearRegCostFunction(X, y, t, lambda), zeros(columns(X), 1), options);
end
