"""The list of exercises. Each package has a module `exercise`, with its `EXERCISE`."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coursekit.exercise import Exercise

PACKAGES = [
    "ex1_linear",
    "ex2_logistic",
    "ex3_one_vs_all",
    "ex4_nn",
    "ex5_bias_variance",
    "ex6_svm",
    "ex7_kmeans_pca",
    "ex8_anomaly_recommender",
    "c2w1_dense",
    "c2w2_softmax",
    "c2w3_advice",
    "c2w4_trees",
]

EXERCISES = {package.split("_")[0]: package for package in PACKAGES}


def exercise_named(name: str) -> Exercise:
    """By its short name, such as "ex4", or by its package's."""
    from coursekit import BadInput  # It brings NumPy, which --help does without.

    if name not in (*EXERCISES, *EXERCISES.values()):
        raise BadInput(f"there is no exercise {name!r}; choose from {', '.join(EXERCISES)}")
    exercise: Exercise = import_module(f"{EXERCISES.get(name, name)}.exercise").EXERCISE
    return exercise


def chosen(names: Iterable[str] = ()) -> list[Exercise]:
    """These exercises, in the course's order; all of them, if none is named."""
    exercises = {exercise_named(name) for name in list(names) or EXERCISES}
    return sorted(exercises, key=lambda exercise: PACKAGES.index(exercise.package))
