"""Every exercise's page, from a run on the stand-ins."""

import re
from html import unescape
from pathlib import Path

import pytest

from mlclass.exercises import EXERCISES, exercise_named
from mlclass.lessons.blocks import Results, lesson_of


@pytest.mark.parametrize("name", EXERCISES)
def test_the_page_has_every_part_and_typesets_every_formula(mlclass, monkeypatch, name):
    parts = []
    monkeypatch.setattr(
        "mlclass.output.live_view.LiveView.show",
        lambda view, item: parts.extend([item.title] if hasattr(item, "title") else []),
    )
    assert mlclass("run", name).status == 0
    placed = [b.title for b in lesson_of(exercise_named(name)) if isinstance(b, Results)]
    assert sorted(placed) == sorted(parts)

    page = Path(f"results/{name}.html").read_text(encoding="utf-8")
    sources = {each for each in re.findall(r'src="(.*?)"', page) if not each.startswith("data:")}
    assert sources == {path.name for path in Path("results").glob("*.png")}
    assert "<script" not in page
    assert "<math" in page
    page = re.sub(
        r"(?s)<(code|style|section class=\"results\").*?</(code|style|section)>", "", page
    )
    text = unescape(re.sub(r"<[^>]*>", "", page))
    assert not re.findall(r".{0,30}(?:\\[a-zA-Z]|\$\$|\$\w[_^]).{0,30}", text), "is not typeset"
