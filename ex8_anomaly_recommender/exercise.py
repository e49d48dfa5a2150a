"""What the commands and the grader know of ex8."""

from coursekit.exercise import Exercise
from coursekit.options import METHOD
from ex8_anomaly_recommender.lesson.data import FILES

EXERCISE = Exercise(
    "ex8_anomaly_recommender", "Anomaly detection and a recommender", FILES, [METHOD]
)
