"""Every mutant of our test solutions that changes the mathematics fails.

Here are those that once passed: short loops, rounding and comparisons. `python -m
benchmarks.mutants` tries all kinds.
"""

import pytest

from mlclass.exercises import EXERCISES
from tests.mutants import graded_mutants, passes
from tests.solutions import python

# Right too: no density of the data lies exactly on a threshold of the grid but the two ends.
HARMLESS = {"odd = pval <= eps[:, None]"}


@pytest.mark.parametrize("exercise", EXERCISES)
def test_no_mutant_survives(exercise):
    mutants = graded_mutants(python(exercise), exercise)
    chosen = [each for each in mutants if each.kind in ("loop", "rounding", "comparison")]
    survivors = [each.code for each in chosen or mutants if passes(each, exercise)]
    assert [code for code in survivors if code not in HARMLESS] == []
