% For a submission that leaves out the course's own fmincg.m.
function [theta, cost, iterations] = fmincg(f, theta, varargin)
  options = struct("GradObj", "on", "MaxIter", 200, "TolFun", 1e-10, "TolX", 1e-8);
  [theta, cost, ~, output] = fminunc(f, theta, options);
  iterations = output.iterations;
end
