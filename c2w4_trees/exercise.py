"""What the commands and the grader know of c2w4."""

from c2w4_trees.lesson.data import HEART
from coursekit.exercise import Exercise

EXERCISE = Exercise("c2w4_trees", "Decision trees, random forests and boosted trees", [HEART])
