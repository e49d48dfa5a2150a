"""What the commands and the grader know of ex6."""

from coursekit.exercise import Exercise
from ex6_svm.lesson.data import FILES

EXERCISE = Exercise("ex6_svm", "Support vector machines", FILES)
