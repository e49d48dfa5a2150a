"""ex6, against scikit-learn. The course's files are used if they are there."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
from sklearn.svm import SVC

from benchmarks.timing import Timing, alone, side_by_side
from coursekit.arrays import Array
from ex6_svm import (
    dataset3Params,
    emailFeatures,
    gaussianKernel,
    getVocabList,
    linearKernel,
    load_data,
    processEmail,
    svmPredict,
    svmTrain,
)
from ex6_svm.dataset3_params import CHOICES, with_sigma

PEER = "scikit-learn, `SVC`"


def timings() -> Iterator[Timing]:
    spam = load_data("spamTrain")
    X = np.ascontiguousarray(spam.X)
    yield side_by_side(
        f"`svmTrain`, spam, {len(X):,} messages",
        partial(svmTrain, X, spam.y, 0.1, linearKernel),
        PEER,
        partial(SVC(C=0.1, kernel="linear").fit, X, spam.y),
    )
    for copies in (1, 10):
        yield from gaussian(copies)
        yield search(copies)
        text, vocabList = load_data("emailSample2").email_contents * copies, getVocabList()
        task = f"`processEmail` and `emailFeatures`, {len(text):,} characters"
        yield alone(task, partial(features, text, vocabList))


def features(text: str, vocabList: list[str]) -> Array:
    return emailFeatures(processEmail(text, vocabList=vocabList))


def enlarged(X: Array, y: Array, copies: int) -> tuple[Array, Array]:
    """Further copies are moved a little, so that no two rows are equal."""
    noise = np.random.default_rng(0).normal(0, 0.01, (copies - 1, *X.shape))
    return np.vstack([X, *(X + noise)]), np.tile(y, copies)


def gaussian(copies: int) -> Iterator[Timing]:
    data = load_data("ex6data2")
    X, y = enlarged(data.X, data.y, copies)
    train, peer = partial(svmTrain, X, y, 1, with_sigma(gaussianKernel, 0.1)), SVC(gamma=50)
    size = f"Gaussian, {len(X):,} points"
    yield side_by_side(f"`svmTrain`, {size}", train, PEER, partial(peer.fit, X, y))
    predict = partial(svmPredict, train(), X)
    yield side_by_side(f"`svmPredict`, {size}", predict, PEER, partial(peer.predict, X))


def search(copies: int) -> Timing:
    data = load_data("ex6data3")
    (X, y), (Xval, yval) = enlarged(data.X, data.y, copies), enlarged(data.Xval, data.yval, copies)

    def peer() -> None:
        for C, sigma in product(CHOICES, CHOICES):
            SVC(C=C, gamma=0.5 / sigma**2).fit(X, y).predict(Xval)

    ours = partial(dataset3Params, X, y, Xval, yval)
    return side_by_side(f"`dataset3Params`, {len(X):,} points", ours, PEER, peer)
