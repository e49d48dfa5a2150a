"""A report as HTML. An exercise's stands inside its lesson."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader
from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from coursekit.reports.report import Heading, Item, Report
from mlclass import __version__
from mlclass.exercises import EXERCISES, exercise_named
from mlclass.lessons.blocks import Prose, Results, lesson_of
from mlclass.output import typesetting
from mlclass.output.images import diagram_address
from mlclass.output.plain_text import printable
from mlclass.workspace.starters import starter


def page_of(report: Report) -> str:
    return _render("page.html", **_contents(report))


def fragment_of(report: Report) -> str:
    """For a place inside another page, such as a notebook."""
    return _render("article.html", **_contents(report))


def index_of(entries: Sequence[Mapping[str, Any]]) -> str:
    return _render("index.html", entries=entries)


def _contents(report: Report) -> dict[str, Any]:
    parts = _parts(report.items)
    if report.name not in EXERCISES:
        return {"report": report, "blocks": [], "parts": parts}
    exercise = exercise_named(report.name)
    blocks = lesson_of(exercise)
    placed = [block.title for block in blocks if isinstance(block, Results)]
    headings = (block.markdown.split("\n")[0] for block in blocks if isinstance(block, Prose))
    return {
        "report": report,
        "blocks": blocks,
        "sections": [line.removeprefix("## ") for line in headings if line.startswith("## ")],
        "results": dict(parts),
        "parts": [(title, items) for title, items in parts if title not in placed],
        "starters": {task.name: starter(task) for task in exercise.tasks},
        "diagram": partial(diagram_address, exercise),
    }


def _parts(items: Sequence[Item]) -> list[tuple[str, list[Item]]]:
    """Each heading, with what follows it."""
    parts: list[tuple[str, list[Item]]] = []
    for item in items:
        if isinstance(item, Heading):
            parts.append((item.title, []))
        elif parts:
            parts[-1][1].append(item)
        else:
            parts.append(("", [item]))
    return parts


def _render(template: str, **contents: Any) -> str:
    return printable(_environment().get_template(template).render(version=__version__, **contents))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("mlclass.output"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        kind=_kind,
        runs=_runs,
        markdown=typesetting.paragraphs,
        inline_markdown=typesetting.phrase,
        python=lambda code: Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))),
    )
    return environment


def _kind(item: object) -> str:
    return type(item).__name__


def _runs(items: Sequence[Item]) -> Iterator[tuple[str, list[Item]]]:
    """Checks that follow one another share a table."""
    return ((kind, list(run)) for kind, run in groupby(items, _kind))
