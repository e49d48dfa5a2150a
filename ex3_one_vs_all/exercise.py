"""What the commands and the grader know of ex3."""

from coursekit.exercise import Exercise
from coursekit.options import METHOD
from ex3_one_vs_all.lesson.data import FILES

EXERCISE = Exercise("ex3_one_vs_all", "One-vs-all, and a network's forward pass", FILES, [METHOD])
