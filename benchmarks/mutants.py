"""How well the grader places a slip: on every mechanical mutant of the tests' solutions.

Run `python -m benchmarks.mutants`. A mutant differs from a right solution in one operator,
constant, call or loop, so the line at fault is known.
"""

from collections import Counter
from pathlib import Path

from mlclass.exercises import EXERCISES
from tests.mutants import Mutant, graded_mutants, judged

TESTS = Path(__file__).parents[1] / "tests"


def outcome(mutant: Mutant, exercise: str) -> str:
    parts = judged(mutant.source, exercise, mutant.function).parts
    failed = next((part for part in parts if part.status != "passed"), None)
    if failed is None:
        return "passes"
    if failed.status in ("crashed", "timeout"):
        return "crashes, and is shown where"
    if failed.line:
        return "the changed line" if failed.line == mutant.line else "another line"
    return "a name only" if failed.mistake else "neither"


if __name__ == "__main__":
    counts = Counter(
        outcome(mutant, exercise)
        for exercise, package in EXERCISES.items()
        for path in [TESTS / package / "solution.py", *(TESTS / package).glob("styles/*.py")]
        for mutant in graded_mutants(path.read_text(encoding="utf-8"), exercise)
    )
    print("| Outcome | Mutants |\n|---|--:|")
    for name, count in counts.most_common():
        print(f"| {name} | {count} |")
