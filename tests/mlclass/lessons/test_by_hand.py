"""The examples that the lessons of ex4 and ex5 work by hand."""

import numpy as np
from pytest import approx

from coursekit import roll, unroll
from ex4_nn import nnCostFunction
from ex4_nn.lesson.diagrams import THETA1, THETA2, X
from ex5_bias_variance import linearRegCostFunction


def test_the_tiny_network():
    def tiny(lambda_):
        J, grad = nnCostFunction(unroll([THETA1, THETA2]), 2, 2, 2, [X], [1], lambda_)
        return round(J, 3), [each.tolist() for each in roll(np.round(grad, 3), [(2, 3)] * 2)]

    first = [[0.366, 0.366, 0.731], [-0.116, -0.116, -0.231]]
    assert tiny(0) == (1.006, [first, [[-0.269, -0.134, -0.134], [0.5, 0.25, 0.25]]])
    J, gradients = tiny(1)
    assert (J, gradients[0][0]) == (18.006, [0.366, 1.366, 0.731])


def test_the_three_examples():
    J, grad = linearRegCostFunction([[1, 0], [1, 1], [1, 2]], [2, 2, 2], [1, 2], 3)
    assert [J, *grad] == approx([3.833, 1, 4.333], abs=5e-4)
