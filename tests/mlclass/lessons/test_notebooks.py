"""Every notebook, in a real kernel: untouched, and then with solutions put in."""

import ast
import json
import os
import re
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from mlclass.exercises import EXERCISES, exercise_named
from mlclass.lessons.blocks import FillIn, lesson_of
from tests.solutions import python


@contextmanager
def started_kernel(folder):
    """Yield a function that runs cells in it. It finds none of the courses' files.

    It has its own backend: where there is a screen, Agg warns at each `plt.show()`.
    """
    environment = {k: v for k, v in os.environ.items() if k not in ("MPLBACKEND", "MLCLASS_DATA")}
    environment["MLCLASS_CACHE"] = str(folder / "cache")
    client = NotebookClient(
        new_notebook(), timeout=300, kernel_name="python3", shutdown_kernel="immediate"
    )

    def execute(cells):
        client.nb.cells = cells
        for index, cell in enumerate(cells):
            client.execute_cell(cell, index)

    with client.setup_kernel(cwd=folder, env=environment):
        yield execute


@pytest.fixture(scope="module")
def execute_afresh(tmp_path_factory):
    """One kernel serves all, since starting it takes longer than running most notebooks."""
    # Cropping draws each figure twice.
    uncropped = "%config InlineBackend.print_figure_kwargs = {'bbox_inches': None, 'dpi': 30}"
    forget = "import numpy\nnumpy.random.seed(0)\n%reset -f"
    with started_kernel(tmp_path_factory.mktemp("kernel")) as execute:
        execute([new_code_cell(uncropped)])
        yield lambda cells: execute([new_code_cell(forget), *cells])


def shown_by(cell):
    outputs = cell.get("outputs", [])
    return "".join(each.get("text") or each.data.get("text/plain", "") for each in outputs)


def with_solutions(cells, exercise):
    """Each graded function goes into its starter's cell. The first also gets the helpers."""
    text = python(exercise.name)
    tasks = [task.name for task in exercise.tasks]
    written, helpers = {}, []
    for node in ast.parse(text).body:
        if getattr(node, "name", None) in tasks:
            written[node.name] = ast.unparse(node)
        else:
            helpers.append(ast.unparse(node))
    filled = {b.source: b.solution for b in lesson_of(exercise) if isinstance(b, FillIn)}
    for cell in cells:
        starter = re.search(rf"(?m)^def ({'|'.join(tasks)})\(", cell.source)
        if cell.source in filled:
            cell.source += "\n" + filled[cell.source]
        elif starter and cell.cell_type == "code":
            supplied = cell.source[: starter.start()]
            cell.source = "\n\n\n".join([supplied, *helpers, written[starter[1]]])
            helpers = []
    return cells


@pytest.mark.parametrize("name", EXERCISES)
def test_untouched_it_says_what_is_missing_and_solved_it_passes(mlclass, execute_afresh, name):
    exercise, path = exercise_named(name), Path(f"work/{name}/{name}.ipynb")
    assert mlclass("start", "work", name, "--notebook").status == 0
    untouched, solved = nbformat.read(path, 4), nbformat.read(path, 4)
    nbformat.validate(untouched)
    assert untouched.metadata.mlclass == {"exercise": name}
    parts = json.loads(mlclass("grade", path.parent, "--json").out)["parts"]
    assert {part["status"] for part in parts} == {"missing"}

    with_solutions(solved.cells, exercise)
    nbformat.write(solved, path)
    assert mlclass("grade", path.parent).status == 0

    tasks = ", ".join(task.name for task in exercise.tasks)
    verdict = new_code_cell(
        f"assert all(check(f, exercise={name!r}, strict=True).passed for f in [{tasks}])"
    )
    execute_afresh(untouched.cells)
    execute_afresh([*solved.cells, verdict])

    for before, after in zip(untouched.cells, solved.cells, strict=True):
        if before.cell_type == "code" and re.search(r"(?m)^(check|if ready)\(", before.source):
            assert re.search("not (written|filled in) yet", shown_by(before)), before.source
            assert not re.search("not (written|filled in) yet", shown_by(after)), before.source
        outputs = [*before.get("outputs", []), *after.get("outputs", [])]
        assert not [each.text for each in outputs if each.get("name") == "stderr"]
