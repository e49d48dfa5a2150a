"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
KERNEL, SEARCH = ["Gaussian kernel"], ["Choosing C and sigma"]
WORDS, FEATURES = ["Words to indices"], ["Indices to features"]
PICK = "np.unravel_index(np.argmin(wrong), wrong.shape)"
# A wrong kernel is no Gaussian, and would be computed pair by pair for the search.
ALONE = "def dataset3Params(", "def search("

IN_PYTHON = [
    ("exponent-positive", KERNEL, "-total", "total", *ALONE),
    ("distance-not-squared", KERNEL, "np.sum(gap**2)", "np.linalg.norm(gap)", *ALONE),
    ("summed-before-squaring", KERNEL, "np.sum(gap**2)", "np.sum(gap) ** 2", *ALONE),
    ("not-summed", KERNEL, "np.sum(gap**2)", "gap**2", *ALONE),
    ("sigma-not-squared", KERNEL, "sigma**2", "sigma"),
    ("two-misplaced", KERNEL, "(2 * sigma**2)", "(2 * sigma) ** 2", *ALONE),
    ("multiplied-by-sigma", KERNEL, "(2 * sigma**2)", "2 * sigma**2", *ALONE),
    ("fixed-answer", SEARCH, "    steps = [", "    return 1, 0.1\n    steps = ["),
    ("ties-return-vectors", SEARCH, PICK, "np.where(wrong == wrong.min()); steps = np.array(steps)"),
    ("last-pair-returned", SEARCH, "steps[i], steps[j]", "C, s"),
    ("chosen-separately", SEARCH, PICK, "wrong[:, 3].argmin(), wrong[4].argmin()"),
    ("gamma-for-sigma", SEARCH, "gaussianKernel(a, b, s)", "np.exp(-s * np.sum((a - b) ** 2))"),
    ("gamma-without-two", SEARCH, "gaussianKernel(a, b, s)", "np.exp(-np.sum((a - b) ** 2) / s**2)"),
    ("scored-on-training-set", SEARCH, "Xval) != yval", "X) != y"),
    ("worst-pair-kept", SEARCH, "!= yval", "== yval"),
    ("results-swapped", SEARCH, "steps[i], steps[j]", "steps[j], steps[i]"),
    ("argument-ignored", WORDS, "splitEmail(email_contents)", "splitEmail(open('Data/emailSample1.txt').read())"),
    ("not-stemmed", WORDS, "porterStemmer(word)", "word"),
    ("repeats-dropped", WORDS, "return found", "return list(dict.fromkeys(found))"),
    ("vocabulary-order", WORDS, "return found", "return sorted(found)"),
    ("end-of-vocabulary-missed", WORDS, "in vocab:", "in vocab[:-1]:"),
    ("unknown-words-kept", WORDS, "    return found", "        else:\n            found.append(0)\n    return found"),
    ("part-of-stem-matched", WORDS, "if stem in vocab:", "for i in [i for i, v in enumerate(vocab) if stem in v]:", "vocab.index(stem)", "i"),
    ("only-last-word", WORDS, "found.append(vocab.index(stem) + 1)", "found = [vocab.index(stem) + 1]"),
    ("indices-off-by-one", FEATURES, "index - 1", "index"),
    ("indices-off-by-one", FEATURES, "(stem) + 1", "(stem)"),
    ("words-counted", FEATURES, "] = 1", "] += 1"),
    ("position-for-index", FEATURES, "for index in word_indices", "for index in range(1, len(word_indices) + 1)"),
]

IN_OCTAVE = [
    ("ties-return-vectors", SEARCH, "min(wrong(:)), 1)", "min(wrong(:)))"),
]
