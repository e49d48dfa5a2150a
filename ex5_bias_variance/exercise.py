"""What the commands and the grader know of ex5."""

from coursekit.exercise import Exercise
from coursekit.options import METHOD
from ex5_bias_variance.lesson.data import FILES

EXERCISE = Exercise(
    "ex5_bias_variance", "Regularized regression, bias and variance", FILES, [METHOD]
)
