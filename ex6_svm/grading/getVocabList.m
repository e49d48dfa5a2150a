function vocabList = getVocabList()
  % For work that was handed in without the course's own.
  cells = strsplit(strtrim(fileread('vocab.txt')));
  vocabList = cells(2:2:end)';
end
