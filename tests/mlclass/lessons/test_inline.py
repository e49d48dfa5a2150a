"""`mlclass.run`, and the command, inside a notebook and outside."""

from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell

from coursekit import BadInput
from mlclass.inline import run
from tests.mlclass.lessons.test_notebooks import started_kernel


def test_a_kernel_shows_the_lesson_and_keeps_its_backend(tmp_path):
    sources = [
        "import matplotlib.pyplot as plt, mlclass, mlclass.cli",
        "worked = mlclass.run('ex5')\nassert worked.passed",
        "assert mlclass.cli.main(['run', 'ex5', '--method', 'CG']) == 0",
        "plt.plot([1, 2]);",
    ]
    _, inline, command, own_plot = cells = [new_code_cell(source) for source in sources]
    with started_kernel(tmp_path) as execute:
        execute(cells)
    (page,) = inline.outputs
    assert page.data["text/html"].count('src="data:image/png') == 8
    assert "<math" in page.data["text/html"]
    assert not any("image/png" in each.get("data", {}) for each in command.outputs)
    assert "image/png" in own_plot.outputs[0].data


def test_elsewhere_it_prints_and_writes_no_file(mlclass, capsys):
    worked = run("ex5")
    assert "Best λ: 3  (passed)" in capsys.readouterr().out
    assert repr(worked) == "ex5: 14 passed, 0 failed, 2 not compared"
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"lambda_": 3}, "no option lambda_"),
        ({"seed": -1}, "seed must be"),
        ({"method": 1}, "one of"),
    ],
)
def test_bad_options_are_refused(options, said):
    with pytest.raises(BadInput, match=said):
        run("ex5", **options)
