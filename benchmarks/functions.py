"""Each public function of the exercises, at its usual size and at ten times that."""

from collections.abc import Iterator
from functools import partial

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize, rosen, rosen_der

import c2w1_dense as c2w1
import c2w2_softmax as c2w2
import c2w3_advice as c2w3
import c2w4_trees as c2w4
import coursekit
import ex4_nn as ex4
import ex5_bias_variance as ex5
from benchmarks.timing import Timing, Work, seconds


def timings() -> Iterator[Timing]:
    plt.switch_backend("agg")
    for (task, usual), larger in zip(calls(1).items(), calls(10).values(), strict=True):
        times = [seconds(work, budget=0.2) for work in (usual, larger)]
        yield Timing(task, times[0], "itself, at ten times the size", times[1])
    yield Timing("`load_digits`", seconds(coursekit.load_digits))
    yield Timing("`checkNNGradients`", seconds(ex4.checkNNGradients))


def calls(scale: int) -> dict[str, Work]:
    rng = np.random.default_rng(scale)
    digits, z = rng.random((5000 * scale, 400)), rng.normal(size=(5000 * scale, 25))
    Thetas = [rng.normal(size=(25 * scale, 401)), rng.normal(size=(10, 25 * scale + 1))]
    shapes = [(len(Theta), Theta.shape[1]) for Theta in Thetas]
    X, y = rng.normal(size=(12 * scale, 9)), rng.normal(size=12 * scale)
    W, b = rng.normal(size=(400, 25 * scale)), rng.normal(size=25 * scale)
    labels, scores = rng.integers(2, size=1000 * scale), rng.random(1000 * scale)
    bits, rows = rng.integers(2, size=(1000 * scale, 3)), list(range(1000 * scale))
    ones = np.ones(8 * scale + 1)
    layers = [rng.normal(size=s) for s in [(400, 25), (25,), (25, 15), (15,), (15, 1), (1,)]]

    def drawn(draw: Work) -> Work:
        return lambda: (draw(), plt.clf())  # type: ignore[func-returns-value]

    return {
        "`sigmoid`, 5,000 × 25": partial(ex4.sigmoid, z),
        "`sigmoidGradient`, 5,000 × 25": partial(ex4.sigmoidGradient, z),
        "`randInitializeWeights`, 400 × 25": partial(ex4.randInitializeWeights, 400, 25 * scale),
        "`debugInitializeWeights`, 400 × 25": partial(ex4.debugInitializeWeights, 25 * scale, 400),
        "`predict`, 5,000 digits": partial(ex4.predict, Thetas[0][:25], Thetas[1][:, :26], digits),
        "`computeNumericalGradient`, 38 weights": partial(
            ex4.computeNumericalGradient, np.sum, np.ones(38 * scale)
        ),
        "`displayData`, 100 digits": drawn(partial(ex4.displayData, digits[: 100 * scale])),
        "`unroll` and `roll`, 10,285 weights": lambda: coursekit.roll(
            coursekit.unroll(Thetas), shapes
        ),
        "`OctaveRandom.randperm`, 5,000": partial(coursekit.OctaveRandom(1).randperm, 5000 * scale),
        "`fmincg`, Rosenbrock in 10 dimensions": lambda: minimize(  # type: ignore[call-overload]
            rosen, np.zeros(10 * scale), jac=rosen_der, method=coursekit.fmincg
        ),
        "`linearRegCostFunction`, 12 rows": partial(ex5.linearRegCostFunction, X, y, X[0], 1),
        "`trainLinearReg`, 12 rows": partial(ex5.trainLinearReg, X, y, 1),
        "`learningCurve`, 12 rows": partial(ex5.learningCurve, X, y, X, y, 1),
        "`validationCurve`, 12 rows": partial(ex5.validationCurve, X, y, X, y),
        "`polyFeatures`, 12 rows": partial(ex5.polyFeatures, y, 8),
        "`featureNormalize`, 12 rows": partial(ex5.featureNormalize, X),
        "`plotFit`, degree 8": drawn(
            partial(ex5.plotFit, 0, 1, ones[1:], ones[1:], ones, 8 * scale)
        ),
        "`my_dense`, 25 units": partial(c2w1.my_dense, digits[0], W, b, ex4.sigmoid),
        "`my_dense_v`, 1,000 digits": partial(
            c2w1.my_dense_v, digits[: 1000 * scale], layers[0], layers[1], ex4.sigmoid
        ),
        "`my_sequential_v`, 1,000 digits": lambda: c2w1.my_sequential_v(
            digits[: 1000 * scale], *layers
        ),
        "`my_softmax`, 10 values": partial(c2w2.my_softmax, scores[: 10 * scale]),
        "`eval_mse`, 1,000 rows": partial(c2w3.eval_mse, labels, scores),
        "`eval_cat_err`, 1,000 rows": partial(c2w3.eval_cat_err, labels, bits[:, 0]),
        "`precision_recall_f1`, 1,000 rows": partial(c2w3.precision_recall_f1, labels, bits[:, 0]),
        "`choose_threshold`, 1,000 rows, 100 thresholds": partial(
            c2w3.choose_threshold, labels, scores, scores[:100]
        ),
        "`compute_entropy`, 1,000 rows": partial(c2w4.compute_entropy, labels),
        "`split_dataset`, 1,000 rows": partial(c2w4.split_dataset, bits, rows, 0),
        "`compute_information_gain`, 1,000 rows": partial(
            c2w4.compute_information_gain, bits, labels, rows, 0
        ),
        "`get_best_split`, 1,000 rows": partial(c2w4.get_best_split, bits, labels, rows),
    }
