"""What stands above the exercises: the command line, the reports, the grader and `diagnose`.

In a notebook, `check(nnCostFunction)` judges a function, and `run("ex5")` shows a worked exercise.
"""

from importlib import import_module

TYPE_CHECKING = False  # Even `typing` takes time to import.
if TYPE_CHECKING:
    from mlclass.grader.checking import check, ready
    from mlclass.inline import run

__version__ = "0.2.0"
__all__ = ["check", "ready", "run"]

_HOMES = {
    "check": "mlclass.grader.checking",
    "ready": "mlclass.grader.checking",
    "run": "mlclass.inline",
}


def __getattr__(name: str) -> object:
    """Each is imported on first use, so that `import mlclass` is instant."""
    if name not in _HOMES:
        raise AttributeError(f"module 'mlclass' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
