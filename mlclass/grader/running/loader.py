"""Load a learner's function and what it needs, without running the script around it.

A learner's module starts empty. When a name is asked for, only the statements that define it are
run. The learner's own imports give more such modules, so two folders may each have a `utils`.
"""

import ast
import builtins
import linecache
import sys
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from mlclass.grader.finding.sources import MODULE_PREFIX, read_cells
from mlclass.grader.running.statements import Statement, parse


class Loader:
    def __init__(self, root: Path, files: Iterable[Path]) -> None:
        self.root = root
        self.files = set(files)
        self.folders = {
            folder for file in self.files for folder in file.parents if folder.is_relative_to(root)
        }
        self.cell_names: set[str] = set()  # As tracebacks give them.
        self.errors: dict[str, BaseException] = {}  # Why a name could not be defined.
        self._modules: dict[Path, LazyModule] = {}

    def module_at(self, path: Path) -> "LazyModule":
        if path not in self._modules:
            self._modules[path] = LazyModule(self, path, f"{MODULE_PREFIX}{len(self._modules)}")
        return self._modules[path]

    def find(self, folder: Path, name: str) -> Path | None:
        if folder / f"{name}.py" in self.files:
            return folder / f"{name}.py"
        return folder / name if folder / name in self.folders else None

    def find_from(self, importer: Path, name: str) -> Path | None:
        """A file beside the importer hides an installed module, as in Python. Others do not."""
        beside = self.find(importer.parent, name)
        if beside and (beside in self.files or beside / "__init__.py" in self.files):
            return beside
        others = (self.find(folder, name) for folder in [*importer.parents, *sorted(self.folders)])
        found = next(filter(None, others), None)
        return found if found and find_spec(name) is None else None


class LazyModule:
    """A learner's file or package."""

    def __init__(self, loader: Loader, path: Path, name: str) -> None:
        self._loader, self._path = loader, path
        self._file = path if path in loader.files else path / "__init__.py"
        self._asked: set[str] = set()
        self._ran: set[int] = set()
        self.statements: list[Statement] = []
        for cell in read_cells(self._file) if self._file in loader.files else []:
            file_name = f"{self._file}{cell.label}"
            loader.cell_names.add(file_name)
            linecache.cache[file_name] = (0, None, cell.text.splitlines(True), file_name)
            self.statements += parse(cell.text, file_name)

        self.module = sys.modules[name] = ModuleType(name)
        self._globals = vars(self.module)
        self._globals.update(
            __file__=str(self._file),
            __builtins__={**vars(builtins), "__import__": self._import},
            __getattr__=self.get,
        )

    def get(self, name: str) -> Any:
        self._define(name)
        if name in self._globals:
            return self._globals[name]
        if self._definers(name) and name in self._loader.errors:
            raise self._loader.errors[name]
        if submodule := self._loader.find(self._path, name):
            return self._loader.module_at(submodule).module
        raise AttributeError(f"{self._path.name} does not define {name}")

    def variables_used_by(self, name: str) -> set[str]:
        """The script's own variables that this function reads, or the functions that it calls."""
        variables = {
            defined
            for statement in self.statements
            if statement.is_assignment or statement.is_driver
            for defined in statement.defines
            if not isinstance(self._globals.get(defined), ModuleType)
            and not callable(self._globals.get(defined))
        }
        seen, waiting = {name}, [name]
        while waiting:
            for statement in self._definers(waiting.pop()):
                waiting += statement.uses - seen - variables
                seen |= statement.uses
        return seen & variables

    def _definers(self, name: str) -> list[Statement]:
        """The last statement that defines the name, and those that it builds on."""
        definers = [each for each in self.statements if name in each.defines and not each.is_driver]
        if not all(each.is_assignment for each in definers):  # A function, or a module.
            definers = [each for each in definers if not each.stores_a_result_in(name)]
        fresh_starts = (i for i, each in enumerate(definers) if not each.extends(name))
        return definers[max(fresh_starts, default=0) :]

    def _define(self, name: str) -> None:
        """A failure is only noted: the function may never come to use the name."""
        if name in self._asked or name.startswith("__"):
            return
        self._asked.add(name)
        definers = self._definers(name)
        for statement in definers or self.statements:
            try:
                if definers or statement.is_broken_import_of(name):
                    self._run(statement)
                elif "*" in statement.defines and isinstance(statement.node, ast.ImportFrom):
                    self._import_if_offered(statement.node, name)
            except (Exception, SystemExit) as error:
                self._loader.errors[name] = error

    def _run(self, statement: Statement) -> None:
        for used in sorted(statement.uses):
            self._define(used)
        if id(statement) not in self._ran:
            exec(statement.code, self._globals)
            self._ran.add(id(statement))

    def _import_if_offered(self, star: ast.ImportFrom, name: str) -> None:
        module = self._import(star.module or "", fromlist=["*"], level=star.level)
        if name in getattr(module, "__all__", [name]) and hasattr(module, name):
            self._globals[name] = getattr(module, name)

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> Any:
        names = name.split(".") if name else []
        if level:
            path: Path | None = self._file.parents[level - 1]
        else:
            path = self._loader.find_from(self._file, names.pop(0))
        if path is None:
            return builtins.__import__(name, globals, locals, fromlist)
        top = path
        for part in names:
            path = self._loader.find(path, part)
            if path is None:
                raise ModuleNotFoundError(f"No module named {name!r}")
        return self._loader.module_at(path if fromlist else top).module
