"""The words in which an exercise declares what is graded, and how it is known to go wrong.

Throughout, `a` is the arguments of one call, and `f` is a solution: `f(a)` gives its results.
A mistake is a small variation on `f`. So is another port's convention.
"""

from coursekit.tasks.mistakes import Convention, CrashReport, Edge, Mistake
from coursekit.tasks.task import Part, Task
from coursekit.tasks.values import Condition, Solution, Unusable, Values, Variation

__all__ = [
    "Condition",
    "Convention",
    "CrashReport",
    "Edge",
    "Mistake",
    "Part",
    "Solution",
    "Task",
    "Unusable",
    "Values",
    "Variation",
]
