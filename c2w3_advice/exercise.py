"""What the commands and the grader know of c2w3."""

from coursekit.exercise import Exercise

EXERCISE = Exercise(
    "c2w3_advice", "What to try next: model selection, skewed classes and error analysis"
)
