"""What is right when Python runs it is right: the loader gives what plain execution gives."""

import json
import runpy
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlclass.grader.finding.submission import Submission
from mlclass.grader.running.loader import Loader
from tests.solutions import write

HELPER = "SCALE = 7\n_hidden = 9\ndef g(x):\n    return SCALE * x\n"
CONSTRUCTS = {
    "alias with a comment": "def g(x):\n    return x + 1\nf = g  # The course's name.",
    "def under try": "try:\n    from absent import f\nexcept ImportError:\n    def f(x): return -x",
    "def under if": "if 1 > 2:\n    def f(x): return 0\nelse:\n    def f(x): return 2 * x",
    "dataclass": "from dataclasses import dataclass\n@dataclass\nclass C:\n    a: int = 4\n"
    "def f(x): return C().a * x",
    "star import overrides": "SCALE = 1\nfrom helper import *\ndef f(x): return SCALE * x",
    "star import overridden": "from helper import *\nSCALE = 1\ndef f(x): return SCALE + g(x)",
    "star import hides": "_hidden = 1\nfrom helper import *\ndef f(x): return _hidden",
    "two star imports": "from numpy import *\nfrom math import *\ndef f(x): return repr(exp(x))",
    "list.insert": "A = [1, 2]\nA.insert(0, 5)\nA[1] += 3\ndel A[2]\ndef f(x): return A",
    "import under with": "import warnings\nwith warnings.catch_warnings():\n    import math\n"
    "def f(x): return math.sqrt(x)",
    "def in a string": 'def f(x): return x\n"""\ndef f(x): return 0\n"""',
    "defined twice": "def f(x): return 0\ndef f(x): return x",
    "earlier one kept": "def f(x): return x\nold = f\ndef f(x): return old(x) + 1",
    "wrapped": "import functools\ndef f(x): return x\nf = functools.cache(f)",
    "decorated": "def twice(g): return lambda x: 2 * g(x)\n@twice\ndef f(x): return x",
    "callable instance": "class C:\n    def __call__(self, x): return x + 2\nf = C()",
    "default read early": "a = 1\ndef f(x, b=a): return a + b\na = 10",
    "filled by a loop": "A = {}\nfor i in range(3):\n    A[i] = i\ndef f(x): return A",
    "set by global": "def setup():\n    global a\n    a = 5\nsetup()\ndef f(x): return a",
    "filled by a call": "A = []\ndef setup():\n    A.append(4)\nsetup()\ndef f(x): return A",
    "unpacked": "a, (b, *c) = 1, (2, 3)\ndef f(x): return a, b, c",
    "import in the function": "def f(x):\n    from helper import g\n    return g(x)",
    "package": "from lib.deep import g as f",
    "sys.path": "import sys, os\nsys.path.append(os.path.join(os.path.dirname(__file__), 'lib'))\n"
    "from deep import g\ndef f(x): return g(x)",
    "main block": "a = 1\ndef f(x): return a\nif __name__ == '__main__':\n    a = 2",
    "semicolons": "import math; a = 2; b = a + 1\nf = lambda x: math.pow(b, x)",
}


def loaded(folder: Path, name: str, file="main.py"):
    submission = Submission(folder)
    loader = Loader(submission.root, submission.cells)
    return loader.module_at(submission.root / file).get(name)


def notebook(*cells: str) -> str:
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


@pytest.mark.parametrize("source", CONSTRUCTS.values(), ids=CONSTRUCTS)
def test_it_agrees_with_python(source, tmp_path, monkeypatch):
    write(tmp_path, {"main.py": source, "helper.py": HELPER, "lib/deep.py": HELPER})
    assert "f" in [each.name for each in Submission(tmp_path / "main.py").definitions]
    ours = loaded(tmp_path, "f")(3)

    monkeypatch.syspath_prepend(tmp_path)
    try:
        assert ours == runpy.run_path(str(tmp_path / "main.py"))["f"](3)
    finally:
        for name in ("helper", "lib", "lib.deep", "deep"):
            sys.modules.pop(name, None)


@pytest.mark.parametrize(
    "cells",
    [
        ["%pylab inline", "def f(x): return int(sum(ones(x)) + np.zeros(1)[0])"],
        ["def f(x):\n    display(x)\n    return x"],
        ["def f(x): return x", "%%script false\ndef f(x): return 0"],
        ["%%time\ndef f(x): return x", "!pip install numpy\n%load_ext autoreload\nf?"],
        ["%run helper.py", "def f(x): return g(x) // 7"],
        ["  def f(x):\n      return x"],
        ["get_ipython().magic('matplotlib inline')\ndef f(x): return x\nf = f(2)"],
    ],
)
def test_it_reads_a_notebook_as_jupyter_does(cells, tmp_path):
    write(tmp_path, {"main.ipynb": notebook(*cells), "helper.py": HELPER})
    assert loaded(tmp_path, "f", "main.ipynb")(3) == 3


def test_the_script_around_a_function_is_not_run(tmp_path, capsys):
    source = "print('ran')\nX = open('data.txt')\ndef f(x): return x\nf(X)\nbroken(\n"
    assert loaded(write(tmp_path, {"main.py": source}), "f")(3) == 3
    assert not capsys.readouterr().out


STATEMENTS = [
    "{x} = {y} + {n}",
    "{x} += {y}",
    "{x}, {y} = {y}, {n}",
    "{x} = {p}({n})",
    "{x} = sum(A)",
    "A.append({x})",
    "A[0] = {x}",
    "A = [{x}, {n}]",
    "if {x} > {n}:\n    {y} = {n}",
    "for i in range({n}):\n    {x} = {x} + i",
    "def {p}(v):\n    return v + {x}",
    "def {p}(v, w={x}):\n    return v * w + len(A)",
    "{p} = lambda v: {y} - v",
    "p = q",
]
variables = st.sampled_from("ab")
statements = st.builds(
    str.format,
    st.sampled_from(STATEMENTS),
    x=variables,
    y=variables,
    p=st.sampled_from("pq"),
    n=st.integers(0, 3),
)


@given(st.lists(statements, max_size=8), st.permutations(["a", "b", "A", "f"]))
def test_any_script_gives_pythons_values_in_whatever_order_they_are_asked_for(lines, names):
    start = ["a = 1", "b = 2", "A = [3]", "def p(v): return v", "def q(v): return -v"]
    source, plain = "\n".join([*start, *lines, "def f(): return a, b, A, p(1), q(2)"]), {}
    exec(source, plain)
    with TemporaryDirectory() as folder:
        submission = Submission(write(Path(folder), {"main.py": source}))
        module = Loader(submission.root, submission.cells).module_at(submission.root / "main.py")
        for name in names:
            value = module.get(name)
            assert value() == plain["f"]() if name == "f" else value == plain[name]
