"""The examples in the README and in docs/ work, and what they point to is there."""

import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from data.make_mistakes_page import page as mistakes_page
from mlclass.arguments import build_parser
from mlclass.exercises import chosen
from tests.solutions import python, write

ROOT = Path(__file__).parents[1]
PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", PAGES[page])


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("mlclass ")]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_python_examples_run(page, mlclass):
    names = {"__name__": __name__}
    for block in blocks(page, "python"):
        exec(block, names)


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_commands_are_valid_and_the_quick_ones_run(page, mlclass, no_drawing):
    write(Path(), {"submissions/a.py": python("ex4")})
    for command in commands(page):
        options = build_parser(command[0]).parse_args(command)
        is_quick = options.command in ("start", "grade", "debug") or getattr(
            options, "submission", None
        )
        if is_quick and "--watch" not in command:
            assert mlclass(*command).status in (0, 1), command


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    folder = ROOT if (ROOT / page).exists() else ROOT / "docs"
    prose = re.sub(r"(?s)```.*?```", "", PAGES[page])
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", prose):
        assert (folder / target).exists(), target
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in PAGES[Path(target).name].lower(), anchor


def test_every_graded_function_has_its_formula():
    listed = re.findall(r"(?m)^\| `(\w+\.\w+)` \|", PAGES["exercises.md"])
    assert listed == [f"{each.package}.{task.name}" for each in chosen() for task in each.tasks]


def test_the_supplied_functions_are_there():
    rows = re.findall(r"(?m)^\| `ex\d\.m`.*?\| `(\w+)` \| (.*) \|$", PAGES["coming-from-octave.md"])
    assert len(rows) == 8
    for package, names in rows:
        assert set(re.findall(r"\w+", names)) <= set(import_module(package).__all__)


def test_the_list_of_mistakes_is_up_to_date():
    assert PAGES["mistakes.md"] == mistakes_page(), "run `python -m data.make_mistakes_page`"


def test_no_command_needs_a_particular_shell():
    """zsh takes no comments at its prompt, and Windows PowerShell has neither && nor source."""
    lines = [line for name in PAGES for block in blocks(name, "sh") for line in block.splitlines()]
    assert [line for line in lines if re.search("#|&&|^source ", line)] == []
