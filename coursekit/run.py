"""What a script is given from outside: the user's options, and the graded functions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from coursekit.octave.conjugate_gradients import fmincg
from coursekit.octave.optimizing import Method
from coursekit.options import METHOD, Option

Result = TypeVar("Result")


class ScriptStopped(Exception):
    """A script has come to a learner's function that is not written yet, or that fails."""


@dataclass(frozen=True)
class Run:
    seed: int = 1
    data_folders: Sequence[Path] = ()
    options: Mapping[str, Any] = field(default_factory=dict)  # Those that the user set, by name.
    submission: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    def option(self, option: Option) -> Any:
        return self.options.get(option.name, option.default)

    @property
    def method(self) -> Method:
        """The optimizer, for an exercise that has the option `METHOD`."""
        name: str = self.option(METHOD)
        return fmincg if name == "fmincg" else name

    def graded(self, reference: Callable[..., Result], **options: Any) -> Callable[..., Result]:
        """The learner's version of a graded function if there is one, or else ours.

        Only ours gets the options: a learner's takes the course's arguments and no more.
        """
        return self.submission.get(reference.__name__) or partial(reference, **options)

    def is_learners(self, reference: Callable[..., Any]) -> bool:
        return reference.__name__ in self.submission
