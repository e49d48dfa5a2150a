"""A grade in words: the table of points, then what there is to say about each part."""

from mlclass.grader.reporting.results import Grade, PartResult
from mlclass.output.terminal import STYLES, Terminal


def show_grade(terminal: Terminal, grade: Grade) -> None:
    rows = [
        [part.exercise, part.name, part.function, part.status, f"{part.score} / {part.max_score}"]
        for part in grade.parts
    ]
    total = ["", "Total", "", "", f"{grade.score} / {grade.max_score}"]
    terminal.table(["", "Part", "Function", "Verdict", "Points"], [*rows, total])

    alike: dict[tuple[str, str, str], list[PartResult]] = {}
    for part in grade.parts:
        if part.message:
            alike.setdefault((part.function, part.status, part.message), []).append(part)
    for part, *others in alike.values():
        names = ", ".join([part.title, *(other.name for other in others)])
        verdict = f"{part.status} ({part.mistake})" if part.mistake else part.status
        terminal.say(f"{names}: {verdict}", STYLES[part.status])
        for line in part.message.split("\n"):
            terminal.say(line, wrap=not line.startswith(" "))
        terminal.say()
