"""Exercise 4: a neural network learns to read digits.

The notation is the lectures':

    m, n, K   the numbers of examples, features and classes
    X         (m, n), one example in each row
    y         (m,), labels 1..K; the digit 0 has the label 10
    Y         (K, m), the same labels as columns of zeros with a single 1
    Theta     (units, inputs + 1), one layer's weights; column 0 holds the bias weights
    z, a      a layer's weighted inputs, and its activations g(z); a column for each example
    delta     the derivative of the cost by z
"""

from ex2_logistic.sigmoid_function import sigmoid
from ex3_one_vs_all.display_data import displayData
from ex3_one_vs_all.prediction import predict
from ex4_nn.check_nn_gradients import checkNNGradients
from ex4_nn.compute_numerical_gradient import computeNumericalGradient
from ex4_nn.debug_initialize_weights import debugInitializeWeights
from ex4_nn.lesson.data import load_data
from ex4_nn.lesson.drawing import picture_to_row
from ex4_nn.nn_cost_function import nnCostFunction
from ex4_nn.rand_initialize_weights import randInitializeWeights
from ex4_nn.sigmoid_gradient import sigmoidGradient

__all__ = [
    "checkNNGradients",
    "computeNumericalGradient",
    "debugInitializeWeights",
    "displayData",
    "load_data",
    "nnCostFunction",
    "picture_to_row",
    "predict",
    "randInitializeWeights",
    "sigmoid",
    "sigmoidGradient",
]
