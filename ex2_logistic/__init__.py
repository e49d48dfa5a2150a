"""Exercise 2: logistic regression, without and with a penalty.

The notation is the lectures':

    m, n         the numbers of examples and of features
    X, y         the examples, (m, n + 1) with a column of ones in front, and their labels, 0 or 1
    theta        (n + 1,), the parameters; theta[0] is the intercept
    z, h         the scores X · theta, and the probabilities g(z) that y is 1
    J, grad      the cost and its gradient
    lambda_      λ, the strength of the penalty
"""

from ex2_logistic.cost_function import costFunction
from ex2_logistic.cost_function_reg import costFunctionReg
from ex2_logistic.lesson.data import load_data
from ex2_logistic.map_feature import mapFeature
from ex2_logistic.minimizing import fminunc
from ex2_logistic.plot_data import plotData
from ex2_logistic.plot_decision_boundary import plotDecisionBoundary
from ex2_logistic.prediction import predict
from ex2_logistic.sigmoid_function import sigmoid

__all__ = [
    "costFunction",
    "costFunctionReg",
    "fminunc",
    "load_data",
    "mapFeature",
    "plotData",
    "plotDecisionBoundary",
    "predict",
    "sigmoid",
]
