"""Every lesson has the form that its page and its notebook count on."""

import ast
import re

import pytest

from mlclass.exercises import EXERCISES, chosen
from mlclass.lessons.blocks import (
    CheckAgain,
    Code,
    FillIn,
    Prose,
    Starter,
    blocks_in,
    lesson_of,
)
from mlclass.lessons.skipping import left_to_fill_in

each_exercise = pytest.mark.parametrize("exercise", chosen(), ids=EXERCISES)


def of_kind(kind, exercise):
    return [block for block in lesson_of(exercise) if isinstance(block, kind)]


@each_exercise
def test_its_length_and_headings(exercise):
    prose = "\n".join(block.markdown for block in of_kind(Prose, exercise))
    words = re.sub(r"(?s)\$\$.*?\$\$|\$.*?\$", "formula", prose).split()
    assert 800 <= sum(any(map(str.isalnum, word)) for word in words) <= 2500
    assert prose.startswith("# ")
    assert len(re.findall(r"(?m)^# ", prose)) == 1


@each_exercise
def test_each_task_comes_once_and_before_its_use(exercise):
    tasks = [task.name for task in exercise.tasks]
    assert [block.function for block in of_kind(Starter, exercise)] == tasks
    to_come = set(tasks)
    for block in lesson_of(exercise):
        match block:
            case Starter(function):
                to_come.remove(function)
            case CheckAgain(function):
                assert function in set(tasks) - to_come
            case Code(source) | FillIn(source):
                nodes = list(ast.walk(ast.parse(source)))
                assert not to_come & {node.id for node in nodes if isinstance(node, ast.Name)}
                imported = {n.asname or n.name for n in nodes if isinstance(n, ast.alias)}
                assert not imported & set(tasks), "that would replace the learner's function"


@each_exercise
def test_cells_can_be_skipped(exercise):
    for block in of_kind(FillIn, exercise):
        assert left_to_fill_in(block.source)
    for block in of_kind(Code, exercise):
        last = ast.parse(block.source).body[-1]
        is_bare_value = isinstance(last, ast.Expr) and not isinstance(last.value, ast.Call)
        assert not is_bare_value, "under `if ready(...)` it would not be shown: print it"


def test_blocks_are_found_only_at_the_top_level():
    text = "# A\n\n````text\n```{starter} f\n```\n````\n\n```{starter} g\n```\n## B\nend"
    assert blocks_in(text) == [
        Prose("# A\n\n````text\n```{starter} f\n```\n````"),
        Starter("g"),
        Prose("## B\nend"),
    ]
