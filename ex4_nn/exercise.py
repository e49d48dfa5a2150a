"""What the commands and the grader know of ex4."""

from coursekit.exercise import Exercise
from coursekit.options import METHOD
from ex4_nn.lesson.data import FILES
from ex4_nn.lesson.options import HIDDEN, ITERATIONS, LAMBDA

EXERCISE = Exercise(
    "ex4_nn", "Neural network learning", FILES, [METHOD, LAMBDA, ITERATIONS, HIDDEN]
)
