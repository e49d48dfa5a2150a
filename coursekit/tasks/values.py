"""What goes into a graded function, and what comes out."""

from collections.abc import Callable
from typing import Any, TypeAlias


class Values(dict[str, Any]):
    """Arguments or results, by name and in the course's order: `a.X`, `f(a).grad`.

    An argument is a number, an array, a list of numbers, a text or a function of ours. A result is
    a number, an array or a text. Any that a learner returns beyond the course's are named
    `extra1`, `extra2` and so on, for a convention to pick up.
    """

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def but(self, **changes: Any) -> "Values":
        return Values(self, **changes)


class Unusable:
    """Stands for a result that was not returned or, if there is a `reason`, is not numbers."""

    def __init__(self, reason: str | None = None) -> None:
        self.reason = reason


Solution: TypeAlias = Callable[[Values], Values]
Variation: TypeAlias = Callable[[Solution, Values], Values]
Condition: TypeAlias = Callable[[Values], bool]
