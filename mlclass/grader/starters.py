"""The files of a workspace. Each starter is made from its reference function."""

import re
import textwrap
from inspect import Parameter, getdoc, signature

from coursekit.tasks import Task
from mlclass.exercises import tasks_of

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
    files = {f"{task.name}.py": starter(task) for task in tasks_of(exercise)}
    return {**files, f"test_{exercise}.py": TESTS.format(exercise=exercise)}


def starter(task: Task) -> str:
    arguments = [
        name
        for name, parameter in signature(task.reference).parameters.items()
        if parameter.kind is Parameter.POSITIONAL_OR_KEYWORD
    ]
    text = re.split(r"\n\nOptions:", getdoc(task.reference) or "")[0]
    if task.is_optional:
        text += "\n\nThis one is optional: it is checked once you write it, for no points."
    body = f'"""{text}\n"""\nraise NotImplementedError  # Write your code in place of this line.\n'
    imports = f"import numpy as np\n\n{task.supplied}".strip()
    return (
        f"{imports}\n\n\ndef {task.name}({', '.join(arguments)}):\n{textwrap.indent(body, '    ')}"
    )
