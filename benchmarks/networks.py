"""The Keras subset beside scikit-learn's MLPClassifier: the same layers, batches and epochs."""

import warnings
from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from benchmarks.timing import Timing, side_by_side
from c2w1_dense.lesson.data import labelled_digits
from c2w3_advice.lesson.data import blobs
from c2w3_advice.lesson.networks import fit_classifier, predict_classes
from coursekit.arrays import Array


def timings() -> Iterator[Timing]:
    X, y = labelled_digits()
    yield from fit_and_predict(X, y, (25, 15), epochs=40, rate=0.001)
    # These two stop after the first row, the fit.
    yield next(fit_and_predict(np.tile(X, (10, 1)), np.tile(y, 10), (25, 15), epochs=4, rate=0.001))
    X, y = blobs(400)
    yield next(fit_and_predict(X.astype(np.float32), y, (120, 40), epochs=200, rate=0.01))


def fit_and_predict(
    X: Array, y: Array, hidden: tuple[int, ...], *, epochs: int, rate: float
) -> Iterator[Timing]:
    """X is float32, so that scikit-learn computes in float32 too."""
    peer = MLPClassifier(
        hidden,
        alpha=0,
        batch_size=32,
        learning_rate_init=rate,
        max_iter=epochs,
        n_iter_no_change=epochs,  # It must not stop early.
        random_state=0,
    )

    def fit_peer() -> None:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            peer.fit(X, y)

    name = "-".join(map(str, [X.shape[1], *hidden, y.max() + 1]))
    fit = partial(fit_classifier, X, y, hidden, epochs=epochs, rate=rate, seed=0)
    task = f"Fit: {name} network, {epochs} epochs, {len(X):,} rows"
    yield side_by_side(task, fit, "scikit-learn", fit_peer)

    model = fit()
    yield side_by_side(
        f"Predict: {name} network, {len(X):,} rows",
        partial(predict_classes, model, X),
        "scikit-learn",
        partial(peer.predict, X),
    )
