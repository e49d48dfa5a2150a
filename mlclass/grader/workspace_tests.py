"""The grader as pytest tests, one for each part."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import pytest

from mlclass.exercises import exercise_named
from mlclass.grader.finding.submission import Submission
from mlclass.grader.grade import grade
from mlclass.grader.reporting.results import PartResult
from mlclass.grader.running.process import Limits
from mlclass.output.plain_text import printable


def one_test_for_each_part(exercise: str, test_file: str) -> Callable[[str], None]:
    @cache
    def results() -> dict[str, PartResult]:
        parts = grade(Submission(Path(test_file).parent), [exercise], Limits()).parts
        return {part.name: part for part in parts}

    names = [part.name for part in exercise_named(exercise).parts]

    @pytest.mark.parametrize("name", names, ids=[name.lower().replace(" ", "_") for name in names])
    def test_part(name: str) -> None:
        result = results().get(name)
        if result is None:
            pytest.skip(f"{name} is optional, and not written yet")
        if result.status != "passed":
            mistake = f" ({result.mistake})" if result.mistake else ""
            text = f"{result.function}: {result.status}{mistake}\n{result.message}"
            pytest.fail(printable(text), pytrace=False)

    return test_part
