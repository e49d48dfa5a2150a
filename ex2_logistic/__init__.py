"""Exercise 2: logistic regression."""

from ex2_logistic.plot_data import plotData
from ex2_logistic.sigmoid_function import sigmoid

__all__ = ["plotData", "sigmoid"]
