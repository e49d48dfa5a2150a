"""A call that gave no answer, and the causes that are the same in every exercise."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from coursekit.tasks import Mistake
from mlclass.grader.running.place import Place

LOOKALIKES = re.compile("[−–—‘’“”×∗·ˆ′\xa0]")
NOT_THE_MATHEMATICS = "This says nothing against your mathematics."


@dataclass(eq=False)
class Crash(Exception):
    kind: str  # The exception's name, or "timeout", "stopped" or "signature".
    message: str
    place: Place | None = None
    shapes: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # Of the arrays there.
    undefined: str = ""  # The name that was not found, if that is the error.
    is_fatal: bool = False  # It cost the process or all its time, and is not tried again.

    @property
    def code(self) -> str:
        return self.place.code if self.place else ""

    def describe(self) -> str:
        lines = [self.place.shown()] if self.place else []
        is_ours = self.kind.islower() or not self.kind
        lines.append(self.message if is_ours else f"{self.kind}: {self.message}".rstrip(": "))
        named = [name for name in self.shapes if re.search(rf"\b{re.escape(name)}\b", self.code)]
        if named and self.kind in ("ValueError", "IndexError"):
            lines.append("Shapes there: " + ", ".join(f"{x} {self.shapes[x]}" for x in named) + ".")
        if re.search(r"'bitwise_xor' not supported|operand type\(s\) for \^", self.message):
            lines.append("In Python, ^ is no power: that is **.")
        return "\n".join([*lines, ADVICE.get(self.kind, "")]).strip()

    @property
    def common_cause(self) -> Mistake | None:
        if self.kind == "SyntaxError" and LOOKALIKES.search(re.split("[#%]", self.code)[0]):
            return TYPOGRAPHIC
        text = f"{self.kind}: {self.message}"
        return next((cause for pattern, cause in OUTDATED if re.search(pattern, text)), None)


ADVICE = {
    "EOFError": "Nobody is there to answer while your function is graded.",
    "SystemExit": "A function should return its results, and not end the program.",
    "MemoryError": "It asked for more memory than a graded function may use.",
    "ModuleNotFoundError": "Install that module or, if it is yours, grade a folder that holds it.",
}

TYPOGRAPHIC = Mistake(
    "typographic-character",
    "This line has a character that only looks like a minus, a quote or a space, as happens when "
    "a line is pasted from a PDF. Type it again.",
)

# What is left when `older_libraries.py` has done what it can.
OUTDATED = [
    (
        r"Missing parentheses in call to|multiple exception types must be|name 'raw_input' is not"
        r"|for >>: 'builtin_function_or_method'",
        Mistake("python-2", f"This is Python 2, which Python 3 cannot run. {NOT_THE_MATHEMATICS}"),
    ),
    (
        r"'x0' must only have one dimension",
        Mistake(
            "outdated-column-start",
            "Older versions of SciPy let minimize start from a column. Newer ones need a flat "
            f"array. {NOT_THE_MATHEMATICS}",
        ),
    ),
    (
        r"only 0-dimensional arrays can be converted",
        Mistake(
            "outdated-array-as-number",
            "An array stands where one number belongs. Older versions of NumPy allowed that if it "
            "had one element; newer ones need .item(). If it has several, check its shape.",
        ),
    ),
    (
        r"inhomogeneous shape",
        Mistake(
            "outdated-ragged-array",
            "Older versions of NumPy made one array of pieces with different shapes. Newer ones "
            f"refuse: keep them in a list, or flatten them first. {NOT_THE_MATHEMATICS}",
        ),
    ),
    (
        r"was removed (in the NumPy|from the ndarray)|no attribute '(as_matrix|ix|itemset|ptp)'"
        r"|module 'numpy' has no attribute '(float|int|object|math)'",
        Mistake(
            "outdated-name",
            f"A newer NumPy, SciPy or pandas has dropped this name. {NOT_THE_MATHEMATICS}",
        ),
    ),
]
