"""The files of a workspace. Each starter is made from its reference function."""

import re
import textwrap
from inspect import getdoc

from coursekit.tasks import Task
from mlclass.exercises import exercise_named

PYTEST_SETTINGS = """\
[pytest]
addopts = -q
"""

TESTS = '''\
"""Run `pytest` to grade this folder. There is nothing to edit here."""

from mlclass.grader.workspace_tests import one_test_for_each_part

test_part = one_test_for_each_part("{exercise}", __file__)
'''


def workspace_files(exercise: str) -> dict[str, str]:
    files = {f"{task.name}.py": starter(task) for task in exercise_named(exercise).tasks}
    return {**files, f"test_{exercise}.py": TESTS.format(exercise=exercise)}


def starter(task: Task) -> str:
    text = re.split(r"\n\nOptions:", getdoc(task.reference) or "")[0]
    if task.edges:
        edges = "; when ".join(edge.when for edge in task.edges)
        text += "\n\n" + textwrap.fill(f"It is also tried when {edges}.", 96)
    if task.is_optional:
        text += "\n\nThis one is optional: it is checked once you write it, for no points."
    body = f'"""{text}\n"""\nraise NotImplementedError  # Write your code in place of this line.\n'
    imports = f"import numpy as np\n\n{task.supplied}".strip()
    head = f"def {task.name}({', '.join(task.arguments)}):"
    return f"{imports}\n\n\n{head}\n{textwrap.indent(body, '    ')}"
