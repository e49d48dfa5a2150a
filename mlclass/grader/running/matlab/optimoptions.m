function options = optimoptions(solver, varargin)
  % optimset has older names for the same options.
  names = {"SpecifyObjectiveGradient", "GradObj"; "MaxIterations", "MaxIter"};
  options = struct(varargin{:});
  for pair = names(isfield(options, names(:, 1)), :)'
    options.(pair{2}) = options.(pair{1});
  end
  if isfield(options, "GradObj") && islogical(options.GradObj)
    options.GradObj = merge(options.GradObj, "on", "off");
  end
end
