"""Every value that the script credits to scikit-learn is computed here with it."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from c2w3_advice.lesson import data, expected
from c2w3_advice.script import DEGREES, LAMBDAS

CREDITED = [
    name for name, each in vars(expected).items() if getattr(each, "source", "") == "scikit-learn"
]


def errors(m, degree, lambda_=0):
    """On the training, validation and test sets. The SVD is exact enough for high powers."""
    X, X_rest, y, y_rest = train_test_split(*data.quadratic(m, 5), test_size=0.4, random_state=1)
    X_val, X_test, y_val, y_test = train_test_split(X_rest, y_rest, test_size=0.5, random_state=1)
    powers = PolynomialFeatures(degree, include_bias=False)
    model = make_pipeline(powers, StandardScaler(), Ridge(lambda_, solver="svd")).fit(X, y)
    sets = (X, y), (X_val, y_val), (X_test, y_test)
    return [metrics.mean_squared_error(y, model.predict(X)) / 2 for X, y in sets]


@pytest.fixture(scope="module")
def computed():
    by_degree = np.array([errors(40, degree) for degree in DEGREES])
    by_lambda = np.array([errors(40, 10, lambda_) for lambda_ in LAMBDAS])
    best_degree, best_lambda = by_degree[:, 1].argmin(), by_lambda[:, 1].argmin()
    X, classes = data.blobs()
    nearest = metrics.pairwise_distances_argmin(X, data.CENTRES)
    y, scores = expected.WORKED_LABELS, expected.WORKED_SCORES
    F1 = {t: metrics.f1_score(y, scores >= t) for t in expected.WORKED_THRESHOLDS}
    return {
        "ERRORS_BY_DEGREE": by_degree[:, 1],
        "BEST_DEGREE": DEGREES[best_degree],
        "TEST_AT_BEST_DEGREE": by_degree[best_degree, 2],
        "BEST_LAMBDA": LAMBDAS[best_lambda],
        "ERRORS_AT_BEST_LAMBDA": by_lambda[best_lambda],
        "LEAST_AND_MOST_DATA": [errors(m, 16)[1] for m in (50, 750)],
        "NEAREST_CENTRE": metrics.zero_one_loss(classes, nearest),
        "WORKED_PRECISION_RECALL_F1": metrics.precision_recall_fscore_support(
            y, scores >= 0.5, average="binary"
        )[:3],
        "WORKED_THRESHOLD": max(F1.items(), key=lambda item: item[1]),
    }


@pytest.mark.parametrize("name", CREDITED)
def test_scikit_learn_gives_it(computed, name):
    assert getattr(expected, name).check(name, computed[name]).passed


@pytest.mark.parametrize("other", ["simple", "regularized"])
def test_the_overfitted_network_and_the_others_cannot_pass_each_others_checks(other):
    pairs = zip(expected.NETWORK_ERRORS["complex"], expected.NETWORK_ERRORS[other], strict=True)
    for first, second in pairs:
        errors = np.linspace(0, 1, 1001)
        assert not np.any(first.holds(errors) & second.holds(errors))
