"""A row for each student. Grading again changes only our own cells, in those students' rows."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath

from coursekit.data.tables.layout import SUMMARY, folded
from coursekit.data.tables.written_numbers import read_number
from mlclass.classroom.collecting.student import Student
from mlclass.classroom.marking import Result
from mlclass.classroom.reporting.sheet import Row, Sheet
from mlclass.exercises import exercise_named
from mlclass.output.plain_text import printable

OUR_NOTES = re.compile(r"(?s)Not graded: .*|(?:[a-z0-9]+(?:-[a-z0-9]+)+(?: |$))*")
ROUNDED_BY_EXCEL = re.compile(r"\d(?:[.,]\d+)?E\+\d+")
REFORMATTED = re.compile(r"^['0]+|(?<=\d)[.,]0{1,2}$")
SET_BY_HAND = "The score was set by hand, and is kept."


class Gradebook:
    """Making one finds out, before any work, whether the students' rows can be told."""

    def __init__(self, sheet: Sheet, students: Sequence[Student], exercises: Sequence[str]) -> None:
        self.sheet = sheet
        self.changes: list[str] = []  # Of scores that were there before.
        self._titles = [f"{x}: {part.name}" for x in exercises for part in exercise_named(x).parts]
        sheet.add_columns(
            [
                "student",
                "score",
                "max_score",
                *self._titles,
                "notes",
                "lms_id",
                "late",
                "needs_a_look",
            ]
        )
        self._rows = self._match(students)

    def enter(self, result: Result) -> Row:
        student, grade, get = result.student, result.grade, self.sheet.get
        row = self._rows.get(id(student))
        if row is None:
            row = []
            self.sheet.rows.append(row)

        cells = dict.fromkeys([*self._titles, "score", "max_score"], "")
        cells |= {p.title: str(p.score) if p.max_score else p.status for p in grade.parts}
        if not result.problem:
            cells |= {"score": str(grade.score), "max_score": str(grade.max_score)}
        doubts, before = list(result.needs_a_look), get(row, "score")
        if before and number(before) != number(cells["score"]):
            if all(number(get(row, title)) == number(cells[title]) for title in self._titles):
                cells |= {"score": before, "max_score": get(row, "max_score")}
                doubts.append(SET_BY_HAND)
            else:
                self.changes.append(
                    f"{student.name}: {before} before, {cells['score'] or 'none'} now"
                )

        if OUR_NOTES.fullmatch(get(row, "notes")):
            mistakes = dict.fromkeys(part.mistake for part in grade.parts if part.mistake)
            cells["notes"] = _as_text(result.problem or " ".join(mistakes))
        facts = {"student": student.name, "lms_id": student.lms_id, "late": "yes" * student.is_late}
        cells |= {column: _as_text(text) for column, text in facts.items() if not get(row, column)}
        if get(row, "student") in _file_names(student):
            cells["student"] = _as_text(student.name)
        cells["needs_a_look"] = _as_text(" ".join(doubts))
        for column, text in cells.items():
            self.sheet.set(row, column, text)
        return row

    def students_rows(self) -> Iterator[Row]:
        """Without blank ones, and a teacher's total."""
        for row in self.sheet.rows:
            name = self.sheet.get(row, "student")
            if name and not SUMMARY.fullmatch(name):
                yield row

    def _match(self, students: Sequence[Student]) -> dict[int, Row]:
        """Each student's row, by the surest sign that there is. A row goes to one student."""
        matched: dict[int, Row] = {}
        taken: set[int] = set()
        for column, names_of, form in SIGNS:
            index: dict[str, list[Row]] = {}
            for row in self.sheet.rows:
                index.setdefault(form(self.sheet.get(row, column)), []).append(row)
            for student in (each for each in students if id(each) not in matched):
                for name in filter(None, names_of(student)):
                    rows = index.get(form(_as_text(name)), [])
                    rows = [row for row in rows if id(row) not in taken]
                    if column != "lms_id" and student.lms_id:  # A namesake has another id.
                        rows = [row for row in rows if not self._has_an_id(row)]
                    if len(rows) > 1:
                        raise self.sheet.refusal(f"has several rows for {name}. Leave one")
                    if rows:
                        matched[id(student)] = rows[0]
                        taken.add(id(rows[0]))
                        break
        return matched

    def _has_an_id(self, row: Row) -> bool:
        lms_id = self.sheet.get(row, "lms_id")
        return bool(lms_id) and not ROUNDED_BY_EXCEL.fullmatch(lms_id)


def number(cell: str) -> float | None:
    """With either decimal mark: no score has thousands."""
    return read_number(cell.replace(",", "."), ".")


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _loosely(cell: str) -> str:
    """A spreadsheet may drop an apostrophe, or take 007 for 7.0. macOS splits accents off."""
    return REFORMATTED.sub("", folded(unicodedata.normalize("NFC", cell)))


def _file_names(student: Student) -> list[str]:
    """A download that was graded without being recognized has its rows under these."""
    return [name for each in student.arrived_as for name in (each, PurePath(each).stem)]


SIGNS: list[tuple[str, Callable[[Student], list[str]], Callable[[str], str]]] = [
    ("lms_id", lambda student: [student.lms_id], str),
    ("lms_id", lambda student: [student.lms_id], _loosely),
    ("student", lambda student: [student.name], str),
    ("student", lambda student: [student.name], _loosely),
    ("student", _file_names, str),
]
