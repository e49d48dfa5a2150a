"""What the commands and the grader know of ex1."""

from coursekit.exercise import Exercise
from ex1_linear.lesson.data import FILES

EXERCISE = Exercise("ex1_linear", "Linear regression", FILES)
