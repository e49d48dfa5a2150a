"""The settings that an exercise lets a user change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from coursekit.errors import BadInput


@dataclass(frozen=True, eq=False)
class Option:
    """One of `choices`, or a number `between` two limits. A tuple as default allows several."""

    name: str  # As a keyword, such as "lambda_".
    default: Any
    help: str
    choices: Sequence[str] = ()
    between: tuple[float, float] = (0, 0)
    most_values: int = 1

    @property
    def flag(self) -> str:
        return f"--{self.name.rstrip('_')}"

    @property
    def takes_several(self) -> bool:
        return isinstance(self.default, tuple)

    def checked(self, value: Any) -> Any:
        """The value, which may come as text from a command line, in the type of the default."""
        if not self.takes_several:
            return self._checked_one(value, type(self.default))
        values = value if isinstance(value, list | tuple) else [value]
        if not 1 <= len(values) <= self.most_values:
            raise BadInput(f"{self.flag} takes at least one value, and at most {self.most_values}")
        return tuple(self._checked_one(each, type(self.default[0])) for each in values)

    def _checked_one(self, value: Any, kind: type) -> Any:
        if self.choices:
            if value not in self.choices:
                raise BadInput(f"{self.flag} must be one of {', '.join(self.choices)}")
            return value
        low, high = self.between
        try:
            if low <= (number := kind(str(value))) <= high:
                return number
        except ValueError:
            pass
        noun = "a whole number" if kind is int else "a number"
        raise BadInput(f"{self.flag} must be {noun} between {low:g} and {high:.10g}, not {value}")


METHOD = Option("method", "fmincg", "the optimizer", choices=["fmincg", "CG", "L-BFGS-B"])
