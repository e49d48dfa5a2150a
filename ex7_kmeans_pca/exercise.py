"""What the commands and the grader know of ex7."""

from coursekit.exercise import Exercise
from ex7_kmeans_pca.lesson.data import FILES

EXERCISE = Exercise("ex7_kmeans_pca", "K-means and principal component analysis", FILES)
