"""What `check` returns: a small table in Jupyter, and text elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from mlclass.grader.reporting.feedback import explanations, points_of
from mlclass.grader.reporting.results import PartResult
from mlclass.output.plain_text import printable

COLOURS = {"passed": "#2b8cc4", "missing": "#888"}  # Legible on light and dark themes.
FAULT = "#d9730d"
LEFT = 'style="text-align: left"'


@dataclass(repr=False)
class Checked:
    parts: Sequence[PartResult]
    printed: str = ""  # By the function, on an input that fails.

    @property
    def passed(self) -> bool:
        return all(part.status == "passed" for part in self.parts)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        width = max(len(part.name) for part in self.parts)
        lines = [f"{self.parts[0].exercise}: {self.parts[0].function}"]
        lines += [f"  {p.name:{width}}  {p.status:8} {points_of(p)}" for p in self.parts]
        for heading, text in self._notes():
            lines += ["", heading, text]
        return printable("\n".join(lines))

    def _notes(self) -> list[tuple[str, str]]:
        notes = [(each.heading, "\n".join(each.paragraphs)) for each in explanations(self.parts)]
        return notes + [("On an input that fails, it printed:", self.printed)] * bool(self.printed)

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><td {LEFT}>{escape(part.name)}</td>"
            f'<td {LEFT}><b style="color: {COLOURS.get(part.status, FAULT)}">{part.status}</b></td>'
            f"<td>{points_of(part)}</td></tr>"
            for part in self.parts
        )
        names = self.parts[0].function, "Verdict", "Points"
        head = "".join(f"<th {LEFT}>{name}</th>" for name in names)
        # In <pre>, Jupyter typesets no $ of the learner's code as mathematics.
        words = "".join(
            f'<p><b>{escape(heading)}</b></p><pre style="white-space: pre-wrap">'
            + escape(printable(text))
            + "</pre>"
            for heading, text in self._notes()
        )
        return f"<table><tr>{head}</tr>{rows}</table>{words}"
