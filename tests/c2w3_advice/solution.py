import numpy as np


def eval_mse(y, yhat):
    y, yhat = np.ravel(y), np.ravel(yhat)
    m, total = len(y), 0.0
    for i in range(m):
        total += (yhat[i] - y[i]) ** 2
    return total / (2 * m)


def eval_cat_err(y, yhat):
    wrong = 0
    for truth, guess in zip(np.ravel(y), np.ravel(yhat), strict=True):
        wrong += int(truth != guess)
    return wrong / len(y)


def precision_recall_f1(y, yhat):
    hits = np.sum(y * yhat)
    if hits == 0:
        return 0, 0, 0
    p, r = hits / np.sum(yhat), hits / np.sum(y)
    return p, r, 2 * p * r / (p + r)


def choose_threshold(y, scores, thresholds):
    best, chosen = -1, None
    for t in thresholds:
        f1 = precision_recall_f1(y, scores >= t)[2]
        if f1 > best:
            best, chosen = f1, t
    return chosen, best
