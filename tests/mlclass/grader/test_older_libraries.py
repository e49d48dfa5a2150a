"""What was right when it was written passes, with a remark that names the replacement."""

import numpy as np
import pytest
import scipy

from mlclass.grader.finding.submission import Submission
from mlclass.grader.running.calling import Caller
from mlclass.grader.running.loader import Loader
from tests.solutions import failures, graded, python, write

A = np.array([[1.0, 2.0], [3.0, 4.0]])
IS_NEW = np.lib.NumpyVersion(np.__version__) >= "2.4.0"
HAS_NO_ALIASES = not hasattr(scipy, "dot")


def called(folder, body):
    """The reply of `f(A)`, and the remarks."""
    source = "import numpy as np\ndef f(A):\n    " + body.replace("\n", "\n    ")
    submission = Submission(write(folder, {"old.py": source}))
    loader = Loader(submission.root, submission.cells)
    caller = Caller(loader.locate, loader.errors)
    try:
        function = loader.module_at(submission.root / "old.py").get("f")
    except SyntaxError as error:
        return caller.crash_from(error), ""
    reply = caller.call(function, [A], 1, 20, record=False)
    return reply.crash or reply.results[0].tolist(), " ".join(loader.outdated)


@pytest.mark.parametrize(
    ("body", "result", "remark"),
    [
        ("return A.astype(np.float)[0]", [1, 2], "Today it is float"),
        ("import scipy as sp\nreturn sp.dot(A, A)[0]", [7, 10], "np.dot" * HAS_NO_ALIASES),
        ("from scipy import zeros\nreturn zeros(2)", [0, 0], "np.zeros" * HAS_NO_ALIASES),
        ("return A.flatten(1)", [1, 3, 2, 4], "order='F'"),
        ("return np.array([A, A[0]])[1]", [1, 2], "keep them in a list"),
        ("return np.sum(x for x in A[0])", 3, "Python's own sum"),
        ("e = np.zeros(1)\ne[0] = A[:1, :1]\nreturn e", [1], ".item()" * IS_NEW),
        ("return float(A[1:, 1:])", 4, ".item()" * IS_NEW),
        ("return np.product(A)", 24, "np.prod" * IS_NEW),
        ("import pandas\nreturn pandas.Series(A[0]).as_matrix()", [1, 2], ".to_numpy()"),
        ("import pandas\nreturn -pandas.get_dummies(A[0]).values[0]", [-1, 0], ""),
        (
            "from scipy.optimize import minimize\n"
            "return minimize(lambda t: ((t - 1) ** 2).sum(), A[:, :1]).x.round(3)",
            [1, 1],
            ".ravel()",
        ),
        ("return sum(xrange(4))", 6, "Today it is range"),
        ("print 'a',\\\n  A\nreturn range(2) + map(abs, [-2])", [0, 1, 2], "Python 2"),
        ("try:\n    raise KeyError, 'a'\nexcept KeyError, e:\n    return 1 <> 2", 1, "Python 2"),
        ("return [v for k, v in {1: 5}.iteritems()]", [5], ".items()"),
    ],
)
def test_it_runs_with_a_remark(body, result, remark, tmp_path):
    returned, remarks = called(tmp_path, body)
    assert returned == result
    assert remark in remarks


def test_code_of_today_gets_no_remark_and_the_libraries_stay_as_they_are(tmp_path):
    assert called(tmp_path, "return np.sum(np.array(A).reshape(4)) + float(A[0, 0])") == (11, "")
    assert not hasattr(np, "float")


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("return raw_input()", "python-2"),
        ("import sys\nprint >>sys.stderr, A", "python-2"),
        ("import pandas\nreturn pandas.DataFrame(A).ix[0]", "outdated-name"),
        ("return np.ravel([A, A[0]])", "outdated-ragged-array"),
        ("return A @ A[:1]", None),
    ],
)
def test_what_is_still_refused_is_named(body, name, tmp_path):
    crash, _ = called(tmp_path, body)
    assert getattr(crash.common_cause, "name", None) == name


def test_the_remark_reaches_the_result(tmp_path):
    parts = graded(tmp_path, python("ex4", "eps = 0.12", "eps = np.float(0.12)"))
    assert not failures(parts)
    assert "numpy.float has been dropped" in parts["Random initialization"].message
