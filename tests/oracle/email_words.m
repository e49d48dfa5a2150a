function words = email_words(text)
  % The words of a message, step by step as the exercise describes it.
  text = regexprep(lower(text), '<[^<>]+>', ' ');
  text = regexprep(text, '[0-9]+', 'number');
  text = regexprep(text, 'https?://\S*', 'httpaddr');
  text = regexprep(text, '\S+@\S+', 'emailaddr');
  text = regexprep(text, '\$+', 'dollar');
  words = {};
  word = '';
  for letter = [text, ' ']
    if any(letter == [" \n\r", '@$/#.-:&*+=[]?!(){},''">_<;%'])
      if ~isempty(word)
        words{end + 1} = word;
      end
      word = '';
    elseif letter >= 'a' && letter <= 'z'
      word(end + 1) = letter;
    end
  end
  words = strjoin(words, ' ');
end
