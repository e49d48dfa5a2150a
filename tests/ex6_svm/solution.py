import numpy as np

from ex6_svm import getVocabList, porterStemmer, splitEmail, svmPredict, svmTrain


def gaussianKernel(x1, x2, sigma):
    gap = x1 - x2
    total = np.sum(gap**2)
    return np.exp(-total / (2 * sigma**2))


def dataset3Params(X, y, Xval, yval):
    steps = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30]
    wrong = np.zeros((8, 8))
    for i, C in enumerate(steps):
        for j, s in enumerate(steps):
            model = svmTrain(X, y, C, lambda a, b, s=s: gaussianKernel(a, b, s))
            wrong[i, j] = np.mean(svmPredict(model, Xval) != yval)
    i, j = np.unravel_index(np.argmin(wrong), wrong.shape)
    return steps[i], steps[j]


def processEmail(email_contents):
    vocab = getVocabList()
    found = []
    for word in splitEmail(email_contents):
        stem = porterStemmer(word)
        if stem in vocab:
            found.append(vocab.index(stem) + 1)
    return found


def emailFeatures(word_indices):
    x = np.zeros(1899)
    for index in word_indices:
        x[index - 1] = 1
    return x
