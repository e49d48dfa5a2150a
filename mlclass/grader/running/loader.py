"""Load a learner's function and what it needs, without running the script around it.

A learner's module starts empty. When a name is asked for, the statements that it depends on are
run, in the file's order. The learner's own imports give more such modules, so two folders may
each have a `utils`.
"""

import __future__

import ast
import builtins
import linecache
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from mlclass.grader.finding.sources import Cell, cell_name, read_cells
from mlclass.grader.finding.statements import DEFINITIONS, Statement, definers, statements_of
from mlclass.grader.running import older_libraries, rewriting
from mlclass.grader.running.place import Place

# The course's notebooks leave a block with only a comment in it, for the learner to fill in.
LEFT_BLANK = re.compile(r"(?m)^( *)\S.*: *(#.*)?\n(\s*#.*\n)+\s*?(^(?!\1 ) *return\b|\Z)")


class Loader:
    def __init__(
        self,
        root: Path,
        files: Iterable[Path],
        *,
        folders_above: Sequence[str] = (),
        supplied: Mapping[str, str] | None = None,
    ) -> None:
        """`folders_above` names the root and those around it, with which an import may begin."""
        self.root, self.files, self.folders_above = root, set(files), folders_above
        self.supplied = supplied or {}
        self.folders = {
            folder for file in self.files for folder in file.parents if folder.is_relative_to(root)
        }
        self.cells: dict[str, tuple[Path, Cell]] = {}  # By the names that tracebacks give them.
        self.errors: dict[str, BaseException] = {}  # Why a name could not be defined.
        self.outdated: dict[str, None] = {}  # What was needed from older libraries, in order.
        self._modules: dict[Path, LazyModule] = {}

    def module_at(self, path: Path) -> "LazyModule":
        if path not in self._modules:
            self._modules[path] = LazyModule(self, path, f"submission_{len(self._modules)}")
        return self._modules[path]

    def locate(self, file_name: str, line: int) -> Place | None:
        if file_name not in self.cells:
            return None
        path, cell = self.cells[file_name]
        name = path.relative_to(self.root).as_posix()
        return Place(name, cell.number, line, linecache.getline(file_name, line).strip())

    def note(self, outdated: str) -> None:
        self.outdated[outdated] = None

    def find(self, folder: Path, name: str) -> Path | None:
        places = folder / f"{name}.py", folder / name, folder / f"{name}.ipynb"
        return next((each for each in places if each in self.files or each in self.folders), None)

    def find_from(self, importer: Path, name: str) -> Path | None:
        """A file beside the importer hides an installed module, as in Python. Others do not."""
        beside = importer.parent / name
        if beside.with_name(f"{name}.py") in self.files or beside / "__init__.py" in self.files:
            return self.find(importer.parent, name)
        others = (self.find(folder, name) for folder in [*importer.parents, *sorted(self.folders)])
        found = next(filter(None, others), self.root if name in self.folders_above else None)
        return found if found and name not in sys.modules and find_spec(name) is None else None


class LazyModule:
    """A learner's file or package."""

    def __init__(self, loader: Loader, path: Path, name: str) -> None:
        self._loader, self._path = loader, path
        self._file = path if path in loader.files else path / "__init__.py"
        cells = read_cells(self._file) if self._file in loader.files else []
        for cell in cells:
            file_name = cell_name(self._file, cell)
            loader.cells[file_name] = self._file, cell
            linecache.cache[file_name] = (0, None, cell.text.splitlines(True), file_name)
        self._statements = statements_of(self._file, cells)
        self._asked: set[str] = set()
        self._ran: set[tuple[int, str]] = set()  # See `_needed`.

        is_python_2 = any(each.was_python_2 for each in self._statements)
        self.module = sys.modules[name] = ModuleType(name)
        self._globals = vars(self.module)
        self._globals.update(__file__=str(self._file), __getattr__=self.get)
        self._globals["__builtins__"] = {
            **vars(builtins),
            **older_libraries.python_2_builtins(loader.note, is_python_2=is_python_2),
            rewriting.ONE_NUMBER: partial(older_libraries.one_number, note=loader.note),
            rewriting.NOTE: loader.note,
            "display": print,  # Jupyter's.
            "__import__": self._import,
        }

    def get(self, name: str) -> Any:
        self._define(name)
        if name in self._globals:
            return self._globals[name]
        if definers(self._statements, name) and name in self._loader.errors:
            raise self._loader.errors[name]
        if submodule := self._loader.find(self._path, name):
            return self._loader.module_at(submodule).module
        if self._path == self._loader.root and name in self._loader.folders_above:
            return self.module
        raise AttributeError(f"{self._path.name} does not define {name}")

    def _define(self, name: str) -> None:
        if name in self._asked or name.startswith("__"):
            return
        self._asked.add(name)
        steps = self._needed(name)
        if steps <= self._ran:
            return
        # What has run may come later in the file, and must then have the last word again.
        touched = set().union(*map(self._touched_by, steps))
        steps |= {step for step in self._ran if self._touched_by(step) & touched}
        self._ran |= steps
        for step in sorted(steps):
            try:
                self._run(*step)
            except (Exception, SystemExit) as error:  # The function may never come to use the name.
                self._loader.errors.update(dict.fromkeys(self._touched_by(step), error))

    def _needed(self, wanted: str) -> set[tuple[int, str]]:
        """Statements by position. One with `import *` stands with each name that it may give."""
        end = len(self._statements)
        position = {statement: i for i, statement in enumerate(self._statements)}
        steps: set[tuple[int, str]] = set()
        seen, waiting = set(), [(wanted, end)]  # A name, and the position at which it is read.
        while waiting:
            name, when = need = waiting.pop()
            if need in seen:
                continue
            seen.add(need)
            found = definers(self._statements[:when], name)
            first = position[found[0]] if found else 0
            for i, statement in enumerate(self._statements[:when]):
                if (i >= first and "*" in statement.defines) or (
                    not found and statement.is_broken_import_of(name)
                ):
                    steps.add((i, name))
            for statement in found:
                steps.add((position[statement], ""))
                # A function reads its globals when it is called, and a class is a bit of both.
                is_function = isinstance(statement.node, ast.FunctionDef)
                waiting += [(used, when) for used in statement.uses if _holds_code(statement)]
                now = _used_at_once(statement.node) if is_function else statement.uses
                waiting += [(used, position[statement]) for used in now]
                if not is_function:
                    waiting += [(used, when) for used in now if self._is_code(used)]
        return steps

    def _is_code(self, name: str) -> bool:
        return any(name in each.defines and _holds_code(each) for each in self._statements)

    def _touched_by(self, step: tuple[int, str]) -> set[str]:
        statement = self._statements[step[0]]
        return {step[1]} if step[1] else statement.defines | statement.changes

    def _run(self, position: int, name: str) -> None:
        statement = self._statements[position]
        node = statement.node
        if isinstance(node, SyntaxError):
            is_blank = "expected an indented block" in node.msg and LEFT_BLANK.search(
                statement.text + "\n"
            )
            raise NotImplementedError if is_blank else node
        if name:
            for star in ast.walk(node):
                if isinstance(star, ast.ImportFrom) and star.names[0].name == "*":
                    self._import_if_offered(star, name)
            return
        if statement.was_python_2:
            self._loader.note("It is written in Python 2. Today print, for one, is a function.")
        flags = __future__.annotations.compiler_flag  # So that annotations need nothing.
        module = rewriting.rewritten(node, self._loader.supplied)
        exec(compile(module, statement.file_name, "exec", flags), self._globals)

    def _import_if_offered(self, star: ast.ImportFrom, name: str) -> None:
        module = self._import(star.module or "", fromlist=["*"], level=star.level)
        if isinstance(module, older_libraries.OlderModule):
            is_offered = module.offers(name)
        else:
            is_offered = name in getattr(module, "__all__", [name]) and not name.startswith("_")
        if is_offered and hasattr(module, name):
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
            module = builtins.__import__(name, globals, locals, fromlist)
            return older_libraries.as_it_was(module, self._loader.note)
        top = path
        for part in names:
            is_above = path == self._loader.root and part in self._loader.folders_above
            path = self._loader.find(path, part) or (path if is_above else None)
            if path is None:
                raise ModuleNotFoundError(f"No module named {name!r}")
        return self._loader.module_at(path if fromlist else top).module


def _holds_code(statement: Statement) -> bool:
    nodes = [] if isinstance(statement.node, SyntaxError) else ast.walk(statement.node)
    return any(isinstance(node, (*DEFINITIONS, ast.Lambda)) for node in nodes)


def _used_at_once(function: Any) -> set[str]:
    """The names in its decorators and default values."""
    parts = [*function.decorator_list, *function.args.defaults, *function.args.kw_defaults]
    nodes = (node for part in parts if part for node in ast.walk(part))
    return {node.id for node in nodes if isinstance(node, ast.Name)}
