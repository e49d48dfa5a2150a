"""ex4 and ex5, against Octave and scikit-learn."""

import shutil
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.neural_network import MLPClassifier

from benchmarks.timing import Timing, seconds, side_by_side
from coursekit import OctaveRandom, load_digits, unroll
from coursekit.arrays import Array
from ex4_nn import nnCostFunction, randInitializeWeights
from ex4_nn.lesson.training import initial_weights, train_network
from tests.oracle import octave


def timings() -> Iterator[Timing]:
    warnings.filterwarnings("ignore", module="sklearn")  # It is stopped at 50 iterations too.
    digits, labels = load_digits()
    initial = initial_weights([400, 25, 10], partial(randInitializeWeights, rng=OctaveRandom(5)))
    for copies in (1, 10):
        yield from network(initial, np.tile(digits, (copies, 1)), np.tile(labels, copies))


def network(initial: list[Array], X: Array, y: Array) -> Iterator[Timing]:
    task, params = f"`nnCostFunction`, {len(X):,} digits", unroll(initial)
    cost = partial(nnCostFunction, params, 400, 25, 10, X, y, 1)
    if shutil.which("octave-cli"):
        yield Timing(task, seconds(cost), "vectorized Octave", in_octave(params, X, y))
    weights, delta = np.ascontiguousarray(initial[0][:, 1:]), np.ones((25, len(X)))
    yield side_by_side(task, cost, "its two large products", lambda: (weights @ X.T, delta @ X))

    peer = MLPClassifier([25], "logistic", solver="lbfgs", alpha=1, max_iter=50, random_state=5)
    yield side_by_side(
        f"ex4 training, 50 iterations, {len(X):,} digits",
        lambda: train_network(initial, X, y, 1, 50),
        "scikit-learn, L-BFGS",
        lambda: peer.fit(X, y),
    )


def in_octave(params: Array, X: Array, y: Array) -> float:
    solution = Path(__file__).parents[1] / "tests" / "ex4_nn" / "solution.m"
    code = f"""1; source('{solution}');
        for i = 1:21; tic; nnCostFunction(params, 400, 25, 10, X, y, 1); times(i) = toc; end
        out.seconds = median(times)"""
    return float(octave(code, params=params, X=X, y=y.astype(float))["seconds"])
