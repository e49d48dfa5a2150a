"""Each row: a mistake, the parts that it costs, and the edits of our solution that make it."""

# fmt: off
KERNEL, SEARCH = ["Gaussian kernel"], ["Choosing C and sigma"]
WORDS, FEATURES = ["Words to indices"], ["Indices to features"]
PICK = "np.unravel_index(np.argmin(wrong), wrong.shape)"

# The search and NLTK take seconds, so they are left out where they are not the point.
NO_SEARCH = "def dataset3Params(", "def search("
NO_NLTK = "porterStemmer, ", "", "\n\n\ndef gaussianKernel(", "\nfrom ex6_svm.grading.plain_words import stem as porterStemmer\n\n\ndef gaussianKernel("
# Any kernel but ours is called thousands of times, to verify it.
OUR_KERNEL = "import numpy as np", "import numpy as np\nimport ex6_svm", "s=s: gaussianKernel(", "s=s: ex6_svm.gaussianKernel("

ROWS = [
    ("exponent-positive", KERNEL, "-total", "total"),
    ("distance-not-squared", KERNEL, "np.sum(gap**2)", "np.linalg.norm(gap)"),
    ("summed-before-squaring", KERNEL, "np.sum(gap**2)", "np.sum(gap) ** 2"),
    ("not-summed", KERNEL, "np.sum(gap**2)", "gap**2"),
    ("sigma-not-squared", KERNEL, "sigma**2", "sigma"),
    ("two-misplaced", KERNEL, "(2 * sigma**2)", "(2 * sigma) ** 2"),
    ("multiplied-by-sigma", KERNEL, "(2 * sigma**2)", "2 * sigma**2"),
    ("fixed-answer", SEARCH, "    steps = [", "    return 1, 0.1\n    steps = ["),
    ("ties-return-vectors", SEARCH, PICK, "np.where(wrong == wrong.min()); steps = np.array(steps)"),
    ("last-pair-returned", SEARCH, "steps[i], steps[j]", "C, s"),
    ("chosen-separately", SEARCH, PICK, "wrong[:, 3].argmin(), wrong[4].argmin()"),
    ("gamma-for-sigma", SEARCH, "gaussianKernel(a, b, s)", "np.exp(-s * np.sum((a - b) ** 2))"),
    ("gamma-without-two", SEARCH, "gaussianKernel(a, b, s)", "np.exp(-np.sum((a - b) ** 2) / s**2)"),
    ("scored-on-training-set", SEARCH, "Xval) != yval", "X) != y"),
    ("worst-pair-kept", SEARCH, "!= yval", "== yval"),
    ("results-swapped", SEARCH, "steps[i], steps[j]", "steps[j], steps[i]"),
    ("argument-ignored", WORDS, "splitEmail(email_contents)", "splitEmail(open('emailSample1.txt').read())"),
    ("not-stemmed", WORDS, "porterStemmer(word)", "word"),
    ("repeats-dropped", WORDS, "return found", "return list(dict.fromkeys(found))"),
    ("vocabulary-order", WORDS, "return found", "return sorted(found)"),
    ("end-of-vocabulary-missed", WORDS, "in vocab:", "in vocab[:-1]:"),
    ("unknown-words-kept", WORDS, "    return found", "        else:\n            found.append(0)\n    return found"),
    ("part-of-stem-matched", WORDS, "if stem in vocab:", "for i in [i for i, v in enumerate(vocab) if stem in v]:", "vocab.index(stem)", "i"),
    ("only-last-word", WORDS, "found.append(vocab.index(stem) + 1)", "found = [vocab.index(stem) + 1]"),
    ("indices-off-by-one", FEATURES, "index - 1", "index"),
    ("indices-off-by-one", FEATURES, "(stem) + 1", "(stem)"),
    ("word-skipped", WORDS, "splitEmail(email_contents)", "splitEmail(email_contents)[:-1]"),
    ("word-skipped", FEATURES, "in word_indices", "in word_indices[:-1]"),
    ("index-for-one", FEATURES, "] = 1", "] = index"),
    ("words-counted", FEATURES, "] = 1", "] += 1"),
    ("position-for-index", FEATURES, "for index in word_indices", "for index in range(1, len(word_indices) + 1)"),
]
IN_PYTHON = [
    (*row, *NO_NLTK, *(NO_SEARCH if row[1] is not SEARCH else () if "gamma" in row[0] else OUR_KERNEL))
    for row in ROWS
]
