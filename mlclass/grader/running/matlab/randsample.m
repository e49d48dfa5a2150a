function sample = randsample(population, count, with_replacement = false)
  if isscalar(population)
    population = (1:population)';
  end
  if with_replacement
    sample = population(randi(numel(population), count, 1));
  else
    sample = population(randperm(numel(population), count));
  end
end
