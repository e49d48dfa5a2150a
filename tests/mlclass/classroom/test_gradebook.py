"""Grading again keeps all that is not ours to change."""

import pytest

from coursekit import BadInput
from mlclass.classroom.collecting.student import Student
from mlclass.classroom.marking import Result
from mlclass.classroom.reporting.gradebook import Gradebook
from mlclass.classroom.reporting.sheet import Sheet
from mlclass.grader.reporting.results import Grade
from tests.mlclass.classroom.helpers import RIGHT, rows
from tests.solutions import graded

PARTS = "Cost,Regularized cost,Sigmoid gradient,Gradient,Regularized gradient".split(",")  # noqa: SIM905
HEADER = "student,score,max_score," + ",".join(f"ex4: {part}" for part in PARTS) + ",notes,lms_id"
SEEN_BEFORE = "85,100,30,0,5,40,10,penalty-not-halved"


@pytest.fixture(scope="module")
def full_marks(tmp_path_factory):
    parts = graded(tmp_path_factory.mktemp("right"), RIGHT).values()
    return Grade([part for part in parts if part.max_score])


@pytest.fixture
def enter(tmp_path, full_marks):
    def run(before, *students, problem=""):
        path = tmp_path / "grades.csv"
        path.write_bytes(before.encode() if isinstance(before, str) else before)
        students = [Student(name, "", lms_id) for name, lms_id in students]
        gradebook = Gradebook(Sheet(path), students, ["ex4"])
        for student in students:
            gradebook.enter(Result(student, Grade([]) if problem else full_marks, [], problem))
        gradebook.sheet.save()
        return path

    return run


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_teachers_rows_columns_and_separator_are_kept(enter, separator):
    before = f'{HEADER},Oral\none,{SEEN_BEFORE},1,"Good.\nAsk ""why""."\ntwo,{SEEN_BEFORE},2,=A1\n'
    after = rows(enter(before.replace(",", separator), ("two", "2"), ("three", "3")), separator)
    assert [(name, row["score"], row["notes"], row["Oral"]) for name, row in after.items()] == [
        ("one", "85", "penalty-not-halved", 'Good.\nAsk "why".'),
        ("two", "100", "", "=A1"),
        ("three", "100", "", ""),
    ]


def test_so_are_a_title_and_a_column_without_a_heading(enter):
    lines = enter(f"Week 5\n{HEADER}\none,{SEEN_BEFORE},1,kept\n", ("one", "1")).read_text(
        "utf-8-sig"
    )
    title, header, row = (line.split(",") for line in lines.splitlines())
    assert (title, header[10], row[1], row[10]) == (["Week 5"], "", "100", "kept")


@pytest.mark.parametrize(
    ("name", "lms_id", "student", "is_the_same"),
    [
        ("Renamed", "7", ("one", "7"), True),
        ("one", "8", ("one", "7"), False),
        ("one", "7", ("one", ""), True),
        ("one", "", ("one", "7"), True),
        ("Renamed", "7", ("one", "007"), True),
        ("Renamed", "7.0", ("one", "7"), True),
        ("one", "1.23457E+11", ("one", "123456789012"), True),
        ("'=1+1", "", ("=1+1", ""), True),
        ("Zoe\u0308", "", ("Zo\xeb", ""), True),
    ],
)
def test_a_row_is_known_by_its_id_or_else_its_name(enter, name, lms_id, student, is_the_same):
    lines = enter(f"{HEADER}\n{name},{SEEN_BEFORE},{lms_id}\n", student).read_text("utf-8")
    scores = [line.split(",")[1] for line in lines.splitlines()[1:]]
    assert scores == (["100"] if is_the_same else ["85", "100"])


def test_a_mark_and_a_note_typed_by_hand_are_kept(enter):
    row = rows(enter(f"{HEADER}\none,70,100,,,,,,Read the PDF\n", ("one", ""), problem="No."))[
        "one"
    ]
    assert (row["score"], row["max_score"], row["notes"]) == ("70", "100", "Read the PDF")
    assert "set by hand" in row["needs_a_look"]


def test_names_and_reasons_stay_text(enter):
    (row,) = rows(enter("", ("=1+1", "@1"), problem="-1")).values()
    assert (row["student"], row["lms_id"], row["notes"]) == ("'=1+1", "'@1", "'-1")


@pytest.mark.parametrize(
    ("before", "said"),
    [
        (b"student,score,max_score\none,3,5\n", "not ours"),
        (f"{HEADER}\nZo\xeb,{SEEN_BEFORE}\n".encode("cp1252"), "CSV UTF-8"),
        (f'{HEADER}\n"one,{SEEN_BEFORE}\ntwo,{SEEN_BEFORE}\n'.encode(), "damaged"),
        (f"{HEADER}\none,{SEEN_BEFORE}\none,{SEEN_BEFORE}\n".encode(), "several rows for one"),
        (f"{HEADER},Score\n".encode(), "two columns called score"),
    ],
)
def test_what_cannot_be_kept_whole_is_left_alone(enter, tmp_path, before, said):
    with pytest.raises(BadInput, match=said):
        enter(before, ("one", ""))
    assert (tmp_path / "grades.csv").read_bytes() == before
