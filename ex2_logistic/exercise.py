"""What the commands and the grader know of ex2."""

from coursekit.exercise import Exercise
from ex2_logistic.lesson.data import FILES

EXERCISE = Exercise("ex2_logistic", "Logistic regression", FILES)
