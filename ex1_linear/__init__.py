"""Exercise 1: linear regression, by gradient descent and by the normal equation.

The notation is the lectures':

    m, n         the numbers of examples and of features
    X, y         the examples, (m, n + 1) with a column of ones in front, and their targets, (m,)
    theta        (n + 1,), the parameters; theta[0] is the intercept
    h, J         the predictions X · theta, and the cost
    alpha        α, the learning rate
    mu, sigma    each feature's mean and standard deviation
"""

from ex1_linear.compute_cost import computeCost
from ex1_linear.compute_cost_multi import computeCostMulti
from ex1_linear.divergence import DivergenceWarning
from ex1_linear.feature_normalize import featureNormalize
from ex1_linear.gradient_descent import gradientDescent
from ex1_linear.gradient_descent_multi import gradientDescentMulti
from ex1_linear.lesson.data import load_data
from ex1_linear.normal_eqn import normalEqn
from ex1_linear.plot_data import plotData
from ex1_linear.warm_up_exercise import warmUpExercise

__all__ = [
    "DivergenceWarning",
    "computeCost",
    "computeCostMulti",
    "featureNormalize",
    "gradientDescent",
    "gradientDescentMulti",
    "load_data",
    "normalEqn",
    "plotData",
    "warmUpExercise",
]
