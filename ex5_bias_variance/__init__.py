"""Exercise 5: regularized linear regression, and how to tell bias from variance.

The notation is the lectures':

    m, n         the numbers of examples and of columns
    X, y         the training set, (m, n) and (m,); in a cost, X begins with its column of ones
    Xval, yval   the validation set, on which settings are chosen
    theta        (n,), the parameters; theta[0] is the intercept
    lambda_      λ, the strength of the penalty
"""

from ex1_linear.feature_normalize import featureNormalize
from ex5_bias_variance.learning_curve import learningCurve
from ex5_bias_variance.lesson.data import load_data
from ex5_bias_variance.linear_reg_cost_function import linearRegCostFunction
from ex5_bias_variance.plot_fit import plotFit
from ex5_bias_variance.poly_features import polyFeatures
from ex5_bias_variance.train_linear_reg import trainLinearReg
from ex5_bias_variance.validation_curve import validationCurve

__all__ = [
    "featureNormalize",
    "learningCurve",
    "linearRegCostFunction",
    "load_data",
    "plotFit",
    "polyFeatures",
    "trainLinearReg",
    "validationCurve",
]
