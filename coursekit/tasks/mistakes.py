"""The ways in which a solution may differ from ours: wrongly, rightly, or only at an edge."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from coursekit.tasks.values import Values, Variation


class CrashReport(NamedTuple):
    """What is known of a call that gave no usable numbers."""

    message: str
    shapes: Collection[tuple[int, ...]]  # Of the arrays in the function that crashed.
    arguments: Values


class Mistake:
    """It is named when a solution behaves as one of the variations does on every input.

    A variation masks the values that it cannot predict. A mistake that crashes may have a
    `symptom` in place of a variation. The hint says where to look, and never gives the solution.
    """

    def __init__(
        self,
        name: str,
        hint: str,
        *variations: Variation,
        symptom: Callable[[CrashReport], bool] = lambda crash: False,
    ) -> None:
        self.name, self.hint, self.variations, self.symptom = name, hint, variations, symptom


@dataclass(frozen=True)
class Convention:
    """Another way to pass the same things. `adapt` makes such a solution behave as ours does."""

    remark: str
    adapt: Variation
    # Set where it departs from what the starter asks, as in Octave's order or labels. Strict
    # grading takes it for this mistake. Conventions that share a mistake's name must be kept by
    # all of an exercise's functions, or by none.
    if_strict: Mistake | None = None
    in_octave: bool = False  # Whether .m files may have it too.


@dataclass(frozen=True, eq=False)
class Edge:
    """Inputs that our starter states, and that the course never sends.

    Work that fails only here keeps its points and gets a remark. Strict grading takes the
    function's last part from it. Either way it is named: by a known mistake that accounts for
    what the function does, or else by `mistake`.
    """

    when: str  # Ends the sentence "It is also tried when …".
    cases: Sequence[Values]  # Each differs from an ordinary case in this alone.
    mistake: Mistake
