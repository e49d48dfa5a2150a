"""The whole spreadsheet in a few lines: the mean, what needs a look, and the commonest mistakes."""

from collections import Counter
from collections.abc import Iterator, Mapping

from mlclass.classroom.marking import Result
from mlclass.classroom.reporting.gradebook import Gradebook, number
from mlclass.classroom.reporting.sheet import Row, Sheet
from mlclass.exercises import exercise_named
from mlclass.output.terminal import Terminal


def show_summary(terminal: Terminal, gradebook: Gradebook, results: Mapping[int, Result]) -> None:
    """`results` are those of this grading, by the `id` of their rows."""
    sheet, rows = gradebook.sheet, list(gradebook.students_rows())
    scores = [score for row in rows if (score := number(sheet.get(row, "score"))) is not None]
    most = max((number(sheet.get(row, "max_score")) or 0 for row in rows), default=0)
    if scores:
        mean = sum(scores) / len(scores)
        students = f"{len(scores)} student{'s' * (len(scores) > 1)}"
        terminal.say(f"Graded {students}, with a mean score of {mean:.1f} / {most:g}.")
    if len(rows) > len(scores):
        terminal.say(f"Without a mark, and left out of the mean: {len(rows) - len(scores)}.")
    if len(rows) > len(results):
        terminal.say(f"Rows kept from an earlier grading: {len(rows) - len(results)}.")
    for row in rows:
        if doubt := sheet.get(row, "needs_a_look"):
            terminal.say(f"{sheet.get(row, 'student')}: {doubt}")
    for change in gradebook.changes:
        terminal.say(f"Changed the score of {change}.")

    counts = Counter(
        fault
        for row in rows
        for fault in dict.fromkeys(
            _faults(results[id(row)]) if id(row) in results else _faults_in_row(sheet, row)
        )
    )
    if counts:
        table = [[str(count), *fault] for fault, count in counts.most_common()]
        terminal.table(["Students", "Function", "Mistake"], table)


def _faults(result: Result) -> Iterator[tuple[str, str]]:
    for part in result.grade.parts:
        if part.status != "passed":
            yield part.function, part.mistake or f"({part.status})"


def _faults_in_row(sheet: Sheet, row: Row) -> Iterator[tuple[str, str]]:
    """As far as a row from an earlier grading shows them."""
    noted = sheet.get(row, "notes").split()
    for exercise in sheet.exercises:
        for task in exercise_named(exercise).tasks:
            cells = {sheet.get(row, f"{exercise}: {part.name}") for part in task.parts}
            if cells & {"wrong", "crashed", "timeout"} or 0 in map(number, cells):
                named = [mistake.name for mistake in task.mistakes if mistake.name in noted]
                yield from ((task.name, name) for name in named or ["(not passed)"])
