function total = sumsqr(A)
  total = sumsq(A(:));
end
