"""The list of exercises. Each package has the modules `script` and `grading`."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coursekit.tasks import Part, Task

PACKAGES = [
    "ex4_nn",
    "ex5_bias_variance",
    "c2w1_dense",
    "c2w2_softmax",
    "c2w3_advice",
    "c2w4_trees",
]

EXERCISES = {package.split("_")[0]: package for package in PACKAGES}


def chosen(names: Iterable[str]) -> list[str]:
    """The short names of these exercises, in the course's order; of all, if none is named."""
    names = list(names)
    for name in names:
        if name not in EXERCISES and name not in PACKAGES:
            raise ValueError(f"there is no exercise {name!r}; choose from {', '.join(EXERCISES)}")
    return [
        short
        for short, package in EXERCISES.items()
        if not names or short in names or package in names
    ]


def module_of(exercise: str, name: str) -> ModuleType:
    return import_module(f"{EXERCISES[exercise]}.{name}")


def tasks_of(exercise: str) -> list[Task]:
    """Its graded functions, each after those that it may call."""
    return list(module_of(exercise, "grading").TASKS)


def parts_of(exercise: str) -> list[Part]:
    """In the order of the table of points."""
    parts = (part for task in tasks_of(exercise) for part in task.parts)
    return sorted(parts, key=lambda part: part.number)
