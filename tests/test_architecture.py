"""The rules in docs/architecture.md."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from mlclass.exercises import EXERCISES, PACKAGES

ROOT = Path(__file__).parents[1]
MAY_PRINT = "c2w1_dense/keras/", "c2w4_trees/engine/"  # As Keras and XGBoost do.
LAYERS = ["coursekit", *PACKAGES, "mlclass"]


def trees_of(package):
    files = [path for path in (ROOT / package).rglob("*.py") if path.name != "__main__.py"]
    return {
        path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in files
    }.items()


def imported_by(code):
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


@pytest.mark.parametrize("package", LAYERS[:-1])
def test_imports_point_one_way_and_only_the_top_layer_prints(package):
    above = LAYERS[LAYERS.index(package) + 1 :]
    for name, tree in trees_of(package):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                modules = [getattr(node, "module", alias.name) or "" for alias in node.names]
                assert not {module.split(".")[0] for module in modules} & set(above), name
            elif isinstance(node, ast.Name) and not name.startswith(MAY_PRINT):
                assert node.id != "print", name


@pytest.mark.parametrize("package", EXERCISES.values())
def test_the_exercises_share_one_plan(package):
    plan = "__main__ exercise script lesson/figures grading/tasks grading/mistakes".split()  # noqa: SIM905
    assert [name for name in plan if not (ROOT / package / f"{name}.py").exists()] == []


def test_no_function_shadows_its_own_module():
    for package in EXERCISES.values():
        modules = {path.stem for path in (ROOT / package).iterdir()}
        assert not modules & set(import_module(package).__all__)


def test_computing_does_not_import_matplotlib():
    assert "matplotlib" not in imported_by("import mlclass.models, mlclass.diagnosis")


def test_grading_imports_no_slow_library():
    gradings = ", ".join(f"{package}.grading.tasks" for package in EXERCISES.values())
    imported = imported_by(f"import mlclass.commands.grade, {gradings}")
    assert not {"matplotlib", "scipy", "pandas"} & set(imported)


def test_help_does_not_import_numpy():
    assert "numpy" not in imported_by(
        "import mlclass.cli; mlclass.cli.build_parser().format_help()"
    )
