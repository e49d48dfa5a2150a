"""An exercise's notebook: its lesson, with a starter and a check for each graded function."""

import re
from collections.abc import Iterator
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from coursekit.exercise import Exercise
from mlclass.lessons.blocks import CheckAgain, Code, Diagram, FillIn, Prose, Starter, lesson_of
from mlclass.lessons.skipping import Dependencies, left_to_fill_in
from mlclass.output.images import diagram_address
from mlclass.workspace.starters import starter

HOW_TO = """\
> **How this notebook works.** Run the cells from the top, with Shift+Enter. Where a function ends
> in `raise NotImplementedError`, write your code in the place of that line, run its cell, and run
> the check below it. After each change, run both again. A cell that starts with `if ready(...)`
> waits until you have written what it needs.\
"""

# By its file, never by its name: that name on PyPI is not ours.
INSTALL = """\
# Where mlclass is missing, as on Colab, this cell installs it from its wheel.
# To make the wheel, run `pip wheel --no-deps .` in mlclass's source folder.
import glob
import importlib.util
import sys

if importlib.util.find_spec("mlclass") is None:
    if "google.colab" in sys.modules and not glob.glob("mlclass-*.whl"):
        print("Choose the file mlclass-*.whl.")
        importlib.import_module("google.colab.files").upload()
    if not glob.glob("mlclass-*.whl"):
        raise ModuleNotFoundError("Put mlclass-*.whl beside this notebook, and run this again.")
    wheel = max(glob.glob("mlclass-*.whl"))
    get_ipython().run_line_magic("pip", f'install -q "{wheel}"')\
"""

IMPORTS = """\
import matplotlib.pyplot as plt
import numpy as np

from mlclass import check, ready\
"""

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebook_text(exercise: Exercise) -> str:
    title, *rest = _cells(exercise)
    cells = [
        title,
        new_markdown_cell(HOW_TO),
        new_code_cell(INSTALL),
        new_code_cell(IMPORTS),
        *rest,
    ]
    for number, cell in enumerate(cells, start=1):
        cell.id = f"cell-{number}"  # In the place of a random one, so that the file repeats.
    metadata = {
        "kernelspec": KERNEL,
        "language_info": {"name": "python"},
        "mlclass": {"exercise": exercise.name},
    }
    return f"{nbformat.writes(new_notebook(cells=cells, metadata=metadata))}\n"


def _cells(exercise: Exercise) -> Iterator[Any]:
    tasks, dependencies = {task.name: task for task in exercise.tasks}, Dependencies()
    sibling_import = re.compile(rf"(?m)^from ({'|'.join(tasks)}) import .*\n")
    which = f'exercise="{exercise.name}"'
    for block in lesson_of(exercise):
        match block:
            case Prose(markdown):
                yield new_markdown_cell(markdown)
            case Diagram(function, caption):
                # Inside the text, since Colab shows no attachments.
                image = f"![{function.replace('_', ' ')}]({diagram_address(exercise, function)})"
                yield new_markdown_cell(f"{image}\n\n{caption}")
            case Code(source):
                yield new_code_cell(dependencies.guarded(source, f"ready({{}}, {which})"))
            case FillIn(source):
                for name in left_to_fill_in(source):
                    dependencies.add_learners(name)
                yield new_code_cell(source)
            case Starter(function):
                source = starter(tasks[function])
                dependencies.add_learners(function, calls=sibling_import.findall(source))
                source = sibling_import.sub("", source).removeprefix("import numpy as np\n")
                yield new_code_cell(source.strip())
        if isinstance(block, Starter | CheckAgain):
            yield new_code_cell(f"check({block.function}, {which}, strict=True)")
