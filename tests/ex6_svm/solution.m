% One file for each function.


function sim = gaussianKernel(x1, x2, sigma)
  x1 = x1(:); x2 = x2(:);
  sim = 0;
  sim = exp(-sum((x1 - x2) .^ 2) / (2 * sigma ^ 2));
end


function [C, sigma] = dataset3Params(X, y, Xval, yval)
  C = 1;
  sigma = 0.3;
  steps = [0.01 0.03 0.1 0.3 1 3 10 30];
  for i = 1:8
    for j = 1:8
      model = svmTrain(X, y, steps(i), @(x1, x2) gaussianKernel(x1, x2, steps(j)));
      wrong(i, j) = mean(double(svmPredict(model, Xval) ~= yval));
    end
  end
  [i, j] = find(wrong == min(wrong(:)), 1);
  C = steps(i); sigma = steps(j);
end


function vocabList = getVocabList()
  file = fopen('vocab.txt');
  vocabList = cell(1899, 1);
  for i = 1:1899
    fscanf(file, '%d', 1);
    vocabList{i} = fscanf(file, '%s', 1);
  end
  fclose(file);
end


function word_indices = processEmail(email_contents)
  vocabList = getVocabList();
  word_indices = [];
  rest = lower(email_contents);
  while ~isempty(rest)
    [str, rest] = strtok(rest);
    str = porterStemmer(str);
    word_indices = [word_indices; find(strcmp(vocabList, str))];
    fprintf('%s ', str);
  end
end


function x = emailFeatures(word_indices)
  n = 1899;
  x = zeros(n, 1);
  x(word_indices) = 1;
end
