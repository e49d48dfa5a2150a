"""What a script is given from outside: the user's options, and the graded functions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from coursekit.conjugate_gradients import fmincg
from coursekit.optimizing import Method

Result = TypeVar("Result")


class ScriptStopped(Exception):
    """A script has come to a learner's function that is not written yet, or that fails."""


@dataclass(frozen=True)
class Run:
    seed: int = 1
    method: Method = fmincg
    data_folders: Sequence[Path] = ()
    lambda_: float = 1.0
    iterations: int = 50
    hidden: tuple[int, ...] = (25,)
    submission: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    def graded(self, reference: Callable[..., Result], **options: Any) -> Callable[..., Result]:
        """The learner's version of a graded function if there is one, or else ours.

        Only ours gets the options: a learner's takes the course's arguments and no more.
        """
        return self.submission.get(reference.__name__) or partial(reference, **options)

    def is_learners(self, reference: Callable[..., Any]) -> bool:
        return reference.__name__ in self.submission
