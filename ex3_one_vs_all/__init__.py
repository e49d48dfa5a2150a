"""Exercise 3: one-vs-all, and a network's forward pass.

The notation is the lectures':

    m, n, K          the numbers of examples, of features and of classes (num_labels)
    X, y             the examples, (m, n), and their labels, from 1 to K; the digit 0 is label 10
    theta            (n + 1,), one classifier; in its cost, X begins with a column of ones
    all_theta        (K, n + 1), with a classifier in each row
    Theta1, Theta2   a network's weights, with a row for each unit and the bias weights in column 0
    z, a, h          a layer's weighted sums, its activations g(z), and the last layer's
    lambda_          λ, the strength of the penalty
"""

from coursekit import fmincg
from ex2_logistic import sigmoid
from ex3_one_vs_all.display_data import displayData
from ex3_one_vs_all.lesson.data import load_data
from ex3_one_vs_all.lr_cost_function import lrCostFunction
from ex3_one_vs_all.one_vs_all import oneVsAll
from ex3_one_vs_all.predict_one_vs_all import predictOneVsAll
from ex3_one_vs_all.prediction import predict

__all__ = [
    "displayData",
    "fmincg",
    "load_data",
    "lrCostFunction",
    "oneVsAll",
    "predict",
    "predictOneVsAll",
    "sigmoid",
]
