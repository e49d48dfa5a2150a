"""The list of exercises. Each package has the modules `script` and `grading`."""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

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
