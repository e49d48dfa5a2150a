"""The kernels and the trainer, against scikit-learn and the conditions of the optimum."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure
from sklearn.svm import SVC

from coursekit import BadInput
from coursekit.data.bundle import recorded_values
from data import make_ex6_values
from ex6_svm import (
    dataset3Params,
    gaussianKernel,
    linearKernel,
    load_data,
    svmPredict,
    svmTrain,
    visualizeBoundary,
    visualizeBoundaryLinear,
)
from ex6_svm.dataset3_params import with_sigma
from ex6_svm.lesson.data import FILES
from ex6_svm.solver import smo
from ex6_svm.solver.kernels import Gaussian, Linear, PairByPair, recognized
from ex6_svm.svm_predict import scores
from tests.oracle import octave

KERNELS = [
    (linearKernel, {"kernel": "linear"}),
    (with_sigma(gaussianKernel, 0.8), {"gamma": 0.5 / 0.8**2}),
    (lambda a, b: (a @ b + 1) ** 2, {"kernel": "poly", "degree": 2, "gamma": 1, "coef0": 1}),
]
LINE = [[1.0], [5.0], [9.0]], [0, 1, 1]


def examples(seed, m, n):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(m, n))
    return X, np.append([0, 1], X[2:, 0] + rng.normal(size=m - 2) > 0)


def test_the_lessons_examples():
    model = svmTrain(*LINE, 100, linearKernel)
    assert (model.w, model.b, model.X.tolist()) == (0.5, -1.5, [[1], [5]])
    assert svmPredict(model, [2.9, 3, 4]).tolist() == [0, 1, 1]
    assert gaussianKernel([1, 2], [[4], [6]], 5) == pytest.approx(0.607, abs=5e-4)


def test_the_kernels_are_octaves(needs_octave):
    A, B = np.random.default_rng(0).normal(size=(2, 4, 7))
    out = octave("out.g = exp(-sumsq(A - B, 2) / 2 / 1.7^2); out.l = dot(A, B, 2)", A=A, B=B)
    assert [gaussianKernel(a, b, 1.7) for a, b in zip(A, B, strict=True)] == pytest.approx(out["g"])
    assert list(map(linearKernel, A, B)) == pytest.approx(out["l"])


@given(
    st.integers(0, 10**6),
    st.integers(2, 40),
    st.integers(1, 4),
    st.sampled_from([0.03, 1, 10]),
    st.sampled_from(KERNELS),
)
def test_the_scores_are_scikit_learns(seed, m, n, C, kernel):
    (X, y), (new, _), (function, settings) = examples(seed, m, n), examples(1, 9, n), kernel
    model = svmTrain(X, y, C, function, 1e-7)
    peer = SVC(C=C, tol=1e-7, **settings).fit(X, y)
    np.testing.assert_allclose(scores(model, new), peer.decision_function(new), atol=5e-3)
    assert np.all((model.alphas > 0) & (model.alphas <= C))
    assert model.alphas @ model.y == pytest.approx(0, abs=1e-9)


def test_a_small_cache_changes_nothing_but_the_memory(monkeypatch):
    X, y = examples(0, 900, 2)
    roomy = svmTrain(X, y, 1, KERNELS[1][0])
    monkeypatch.setattr(smo, "CACHE_BYTES", 200_000)
    tracemalloc.start()
    tight = svmTrain(X, y, 1, KERNELS[1][0])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert np.array_equal(roomy.alphas, tight.alphas)
    assert peak < 1e6  # All of K has 6.5 MB.


def test_equal_rows_and_a_distant_origin():
    X, y = examples(3, 30, 2)
    X, y = np.vstack([X, X[:9]]), np.append(y, 1 - y[:9])
    near, far = (svmTrain(X + shift, y, 1, KERNELS[1][0], 1e-8) for shift in (0, 1e7))
    np.testing.assert_allclose(scores(near, X), scores(far, X + 1e7), atol=1e-5)


@pytest.mark.parametrize(
    ("function", "kind"),
    [
        (np.dot, Linear),
        (lambda a, b: np.exp(-((a - b) ** 2).sum(keepdims=True) / 9), Gaussian),
        (with_sigma(gaussianKernel, 1e-4), Gaussian),
        (with_sigma(gaussianKernel, 1e3), Gaussian),
        (lambda a, b: a @ b + 1e-6, PairByPair),
        (lambda a, b: np.exp(-np.linalg.norm(a - b)), PairByPair),
        (lambda a, b: np.exp(-((a - b) ** 2) @ [1, 1, 1.01]), PairByPair),
        (lambda a, b: gaussianKernel(a, b, 1) * (np.linalg.norm(a - b) < 4), PairByPair),
        (lambda a, b: float(np.array_equal(a, b)), PairByPair),
    ],
)
def test_a_kernel_is_known_by_its_values(function, kind):
    X, _ = examples(0, 50, 3)
    kernel = recognized(function, X)
    assert isinstance(kernel, kind)
    by_pairs = PairByPair(function).against(X)(X[:5])
    np.testing.assert_allclose(kernel.against(X)(X[:5]), by_pairs, atol=1e-6)


def test_one_example_may_be_flat_or_a_column():
    X, y = examples(1, 20, 3)
    model = svmTrain(X, 2 * y[:, None] - 1, 1, linearKernel)
    labels = svmPredict(model, X)
    assert [svmPredict(model, x).item() for x in X] == labels.tolist()
    assert [svmPredict(model, x[:, None]).item() for x in X] == labels.tolist()


def test_the_boundary_is_drawn_where_the_score_is_zero():
    X, y = examples(2, 30, 2)
    for draw, kernel in [(visualizeBoundaryLinear, np.dot), (visualizeBoundary, KERNELS[1][0])]:
        ax, model = Figure().subplots(), svmTrain(X, y, 1, kernel)
        draw(X, y, model, ax=ax)
        assert np.abs(scores(model, ax.collections[0].get_paths()[0].vertices)).max() < 0.01


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: gaussianKernel([1], [1, 2], 1), "x1 has 1 features but x2 has 2"),
        (lambda: gaussianKernel([1], [2], 0), "sigma must be a finite number above 0"),
        (lambda: svmTrain(*LINE, 0, linearKernel), "C must be"),
        (lambda: svmTrain(*LINE, 1, gaussianKernel), "Give the Gaussian its sigma"),
        (lambda: svmTrain(*LINE, 1, "linear"), "function of two rows"),
        (lambda: svmTrain(*LINE, 1, lambda a, b: np.nan), "one finite number"),
        (lambda: svmTrain(LINE[0], [1, 1, 1], 1, linearKernel), "both classes"),
        (lambda: svmTrain(LINE[0], [1, 2, 1], 1, linearKernel), "zeros and ones"),
        (lambda: svmTrain(*examples(0, 50_001, 1), 1, linearKernel), "at most 50,000"),
        (lambda: svmPredict(svmTrain(*LINE, 1, np.dot), np.eye(2)), "X has 2 columns"),
        (lambda: dataset3Params(*LINE, [[1]], [2]), "yval must hold only zeros and ones"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(BadInput, match=words):
        call()


def test_training_that_does_not_converge_says_so(monkeypatch):
    monkeypatch.setattr(smo, "MAX_STEPS", 100)
    with pytest.raises(BadInput, match="not converged"):
        svmTrain(*examples(0, 50, 2), 1e6, linearKernel)


@pytest.mark.parametrize("origin", ["stand-in", "course"])
def test_the_recorded_values_are_scikit_learns(origin, course_file):
    folders = [course_file(file.name).parent for file in FILES] if origin == "course" else []
    recorded = recorded_values("ex6_svm.lesson", "recorded")[origin]
    for name, value in (
        make_ex6_values.of_points(folders) | make_ex6_values.of_spam(folders)
    ).items():
        assert value == pytest.approx(recorded[name], rel=1e-4)


def test_the_script_gives_the_courses_values(course_file, mlclass):
    folder, *_ = [course_file(file.name).parent for file in FILES]
    assert "15 passed, 0 failed, 0 not compared" in mlclass("run", "ex6", "--data-dir", folder).text
    # What the lesson says of a narrower and a wider kernel.
    data = load_data("ex6data3", folder=folder)
    models = [svmTrain(data.X, data.y, 1, with_sigma(gaussianKernel, s)) for s in (0.1 / 3, 0.1, 1)]
    train = [np.sum(svmPredict(model, data.X) != data.y) for model in models]
    held = [np.sum(svmPredict(model, data.Xval) != data.yval) for model in models]
    assert train[0] < train[1] < train[2]
    assert held[0] > held[1] < held[2]
