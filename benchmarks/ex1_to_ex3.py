"""ex1, ex2 and ex3, at the course's size and at ten times it, against scikit-learn and Octave."""

import shutil
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import StandardScaler

import ex1_linear as ex1
import ex2_logistic as ex2
import ex3_one_vs_all as ex3
from benchmarks.timing import Timing, seconds, side_by_side
from coursekit.arrays import Array
from coursekit.data.course_files import Data
from coursekit.examples import with_ones
from tests.oracle import octave

PEER = "scikit-learn"


def timings() -> Iterator[Timing]:
    warnings.filterwarnings("ignore", module="sklearn")  # It is stopped at 50 iterations too.
    for copies in (1, 10):
        yield from descent(*repeated(ex1.load_data("ex1data1"), copies))
        yield from houses(*repeated(ex1.load_data("ex1data2"), copies))
        yield from microchips(*repeated(ex2.load_data("ex2data2"), copies), lambda_=copies)
        yield from digits(*repeated(ex3.load_data(), copies), lambda_=0.1 * copies)


def repeated(data: Data, copies: int) -> tuple[Array, Array]:
    return np.tile(data.X, (copies, 1)), np.tile(data.y, copies)


def descent(X: Array, y: Array) -> Iterator[Timing]:
    if shutil.which("octave-cli"):
        X = with_ones(X)
        ours = seconds(partial(ex1.gradientDescent, X, y, np.zeros(2), 0.01, 1500))
        theirs = in_octave("ex1_linear", "gradientDescentMulti(X, y, [0; 0], 0.01, 1500)", X, y)
        yield Timing(f"`gradientDescent`, 1500 steps, {len(X):,} rows", ours, "Octave", theirs)


def houses(X: Array, y: Array) -> Iterator[Timing]:
    rows = f"{len(X):,} rows"
    yield side_by_side(
        f"`featureNormalize`, {rows}",
        partial(ex1.featureNormalize, X),
        PEER,
        lambda: StandardScaler().fit_transform(X),
    )
    yield side_by_side(
        f"`normalEqn`, {rows}",
        partial(ex1.normalEqn, with_ones(X), y),
        PEER,
        lambda: LinearRegression().fit(X, y),
    )


def microchips(tests: Array, y: Array, lambda_: float) -> Iterator[Timing]:
    X = ex2.mapFeature(*tests.T)
    cost = partial(ex2.costFunctionReg, X=X, y=y, lambda_=lambda_)
    peer = LogisticRegression(C=1 / lambda_, tol=1e-5)  # BFGS stops at this gradient too.
    yield side_by_side(
        f"ex2 training with the penalty, {len(X):,} rows",
        partial(ex2.fminunc, cost, np.zeros(28)),
        PEER,
        partial(peer.fit, X[:, 1:], y),
    )


def digits(X: Array, y: Array, lambda_: float) -> Iterator[Timing]:
    peer = OneVsRestClassifier(LogisticRegression(C=1 / lambda_, max_iter=50, tol=0))
    yield side_by_side(
        f"`oneVsAll`, 50 iterations, {len(X):,} digits",
        partial(ex3.oneVsAll, X, y, 10, lambda_),
        f"{PEER}, L-BFGS",
        partial(peer.fit, X, y),
    )
    all_theta = np.array([[*each.intercept_, *each.coef_[0]] for each in peer.estimators_])
    yield side_by_side(
        f"`predictOneVsAll`, {len(X):,} digits",
        partial(ex3.predictOneVsAll, all_theta, X),
        PEER,
        partial(peer.predict, X),
    )


def in_octave(package: str, call: str, X: Array, y: Array) -> float:
    solution = Path(__file__).parents[1] / "tests" / package / "solution.m"
    code = f"""1; source('{solution}');
        for i = 1:11; tic; {call}; times(i) = toc; end
        out.seconds = median(times)"""
    return float(octave(code, X=X, y=y)["seconds"])
