"""Every student once, with the right files under the right names."""

import stat
import sys
from zipfile import ZIP_BZIP2, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursekit import BadInput
from mlclass.classroom.collecting import items, private_copy
from mlclass.classroom.collecting.roster import PLAIN, open_roster
from tests.mlclass.classroom.helpers import saved, zipped

METADATA = """---
submission_11:
  :submitters:
  - :name: Student One
    :sid: '007'
  - :name: Student/Two
    :sid:
    :email: two@example.org
  :created_at: !ruby/object:Time 2024-03-02 10:00:00.000000000 Z
submission_9:
  :submitters:
  - :name: Student One
    :sid: '007'
  :created_at: 2024-03-01 10:00:00.000000000 Z
"""

# The files that arrive, and for each student's (name, id): the feedback's name, and the files.
DOWNLOADS = {
    "Canvas": (
        {
            "onestudent_4021_88001_sigmoidGradient-1.m": "a",
            "onestudent_4021_88002_nnCostFunction (1).m": "b",
            "onestudent_4021_88003_2024_report.py": "c",
            "twoé_LATE_4022_88004_work.zip": zipped({"ex4/a.py": "d", "__MACOSX/a.py": ""}),
            "team_1_4023_88005_ex4.ipynb.txt": "e",
            "onestudent_4024_text.html": "",
            "LATE_anon_aB3xZ_88006_a.py": "f",
        },
        {
            ("onestudent", "4021"): (
                "onestudent_4021_88003_feedback.txt",
                {"sigmoidGradient.m": "a", "nnCostFunction.m": "b", "2024_report.py": "c"},
            ),
            ("twoé", "4022"): ("twoé_4022_88004_feedback.txt", {"work.zip/ex4/a.py": "d"}),
            ("team_1", "4023"): ("team_n1_4023_88005_feedback.txt", {"ex4.ipynb": "e"}),
            ("onestudent", "4024"): ("onestudent_4024_feedback.txt", {}),
            ("anon_aB3xZ", "aB3xZ"): ("anon_aB3xZ_88006_feedback.txt", {"a.py": "f"}),
        },
    ),
    "Moodle": (
        {
            "Student One_201_assignsubmission_file/a.py": "a",
            "Student One_201_assignsubmission_onlinetext/onlinetext.html": "",
            "Student Two_202_assignsubmission_file_/deep/b.m": "b",
            "Participant_203_assignsubmission_file_my_work.py": "c",
            "Participant_203_assignsubmission_file_helper.py": "d",
        },
        {
            ("Student One", "201"): (
                "Student One_201_assignsubmission_file/feedback.txt",
                {"a.py": "a"},
            ),
            ("Student Two", "202"): (
                "Student Two_202_assignsubmission_file_/feedback.txt",
                {"deep/b.m": "b"},
            ),
            ("Participant", "203"): (
                "Participant_203_assignsubmission_file/feedback.txt",
                {"my_work.py": "c", "helper.py": "d"},
            ),
        },
    ),
    "Blackboard": (
        {
            "HW_4_one_attempt_2024-03-01-10-00-00.txt": "",
            "HW_4_one_attempt_2024-03-01-10-00-00_my_work.py": "old",
            "HW_4_one_attempt_2024-03-02-09-00-00.txt": "",
            "HW_4_one_attempt_2024-03-02-09-00-00_my_work.py": "new",
            "HW_4_s_two_attempt_2024-03-01-11-00-00.txt": "",
        },
        {("one", "one"): ("one.txt", {"my_work.py": "new"}), ("s_two", "s_two"): ("s_two.txt", {})},
    ),
    "Blackboard, with one student": (
        {"HW_4_s_two_attempt_2024-03-01-11-00-00.txt": "Name: Student Two (s_two)\n"},
        {("s_two", "s_two"): ("s_two.txt", {})},
    ),
    "GitHub": (
        {
            "hw-4-submissions/hw-4-student-one/a.py": "a",
            "hw-4-submissions/hw-4-student-one/.git/hooks/b.py": "",
            "hw-4-submissions/hw-4-student-one/env/pyvenv.cfg": "",
            "hw-4-submissions/hw-4-student-one/env/bin/activate_this.py": "",
        },
        {("student-one", "student-one"): ("student-one.txt", {"a.py": "a"})},
    ),
    "Gradescope": (
        {
            "assignment_5_export/submission_metadata.yml": METADATA,
            "assignment_5_export/submission_9/a.py": "old",
            "assignment_5_export/submission_11/a.py": "new",
        },
        {
            ("Student One", "007"): ("Student One_007.txt", {"a.py": "new"}),
            ("Student/Two", "two@example.org"): (
                "Student_Two_two@example.org.txt",
                {"a.py": "new"},
            ),
        },
    ),
    PLAIN: (
        {
            "one_2024_4_hw.py": "a",
            "two_2024_4_hw.py": "b",
            "two_2024_4_hw.pdf": "",
            "three/predict.m": "old",
            "three/predict (2).m": "new",
            "three/ex-4.py": "c",
            "Thumbs.db": "",
        },
        {
            ("one_2024_4_hw", ""): ("one_2024_4_hw.txt", {"one_2024_4_hw.py": "a"}),
            ("two_2024_4_hw", ""): ("two_2024_4_hw.txt", {"two_2024_4_hw.py": "b"}),
            ("three", ""): (
                "three.txt",
                {"predict.m": "new", "backup 1/predict.m": "old", "ex-4.py": "c"},
            ),
        },
    ),
}


def copied(student):
    with private_copy.private_copy(student) as copy:
        paths = (path for path in copy.folder.rglob("*") if path.is_file())
        files = {path.relative_to(copy.folder).as_posix(): path.read_text() for path in paths}
        return files, " ".join(copy.unreadable)


def only_student(path):
    with open_roster(path, []) as roster:
        (student,) = roster.students
        return copied(student)


@pytest.mark.parametrize("name", ["download", "download.zip"])
@pytest.mark.parametrize("layout", DOWNLOADS)
def test_a_download_is_recognized(tmp_path, layout, name):
    files, expected = DOWNLOADS[layout]
    with open_roster(saved(tmp_path / name, files), []) as roster:
        assert layout.split(",")[0] in roster.layout
        found = {(s.name, s.lms_id): (s.feedback, copied(s)[0]) for s in roster.students}
    assert found == expected
    assert len(roster.students) == len(expected)
    assert not roster.left_out
    assert {s.lms_id for s in roster.students if s.is_late} == (
        {"4022", "aB3xZ"} if layout == "Canvas" else set()
    )


def test_what_a_teacher_put_among_the_files_is_not_lost(tmp_path):
    files = {"a_11_501_x.py": "", "b_12_502_x.py": "", "by mail.py": "", "roster.csv": ""}
    with open_roster(saved(tmp_path, files), []) as roster:
        assert [(s.name, bool(s.doubts)) for s in roster.students][1:] == [
            ("b", False),
            ("by mail", True),
        ]
        assert roster.left_out == ["roster.csv"]


@pytest.mark.parametrize(("name", "students"), [("a.zip", ["b", "c"]), ("a", ["inner"])])
def test_the_one_folder_in_a_zip_is_the_class(tmp_path, name, students):
    with open_roster(saved(tmp_path / name, {"inner/b.py": "", "inner/c.py": ""}), []) as roster:
        assert [student.name for student in roster.students] == students


def test_one_students_files_are_not_taken_for_a_class(tmp_path):
    files = {"one/nnCostFunction.m": "", "one/sigmoidGradient.m": ""}
    assert len(only_student(saved(tmp_path / "late.zip", files))[0]) == 2
    with pytest.raises(BadInput, match="one student's work"):
        only_student(saved(tmp_path, files) / "one")


@given(st.lists(st.sampled_from(["..", ".", "", "a", "C:", "\\", "..\\..", "~"]), max_size=6))
def test_unpacking_stays_inside_its_folder(tmp_path_factory, parts):
    folder = tmp_path_factory.mktemp("class")
    files, _ = only_student(saved(folder, {"one.zip": zipped({"/".join([*parts, "x.py"]): "x"})}))
    assert [name.startswith("one.zip/") and name.endswith("/x.py") for name in files] == [True]


def a_link():
    entry = ZipInfo("a.py")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        (zipped({"a.py": "x" * 99})[:-30], "one.zip cannot be opened"),
        (zipped({"a.py": "right"}, 0).replace(b"right", b"wrong"), "a.py cannot be read: Bad CRC"),
        (zipped({"a.py": "x"}, ZIP_BZIP2), "another method"),
        (zipped({"a.py": "#" * 2**21}), "a.py is larger than 1 MB"),
        (zipped({a_link(): "../two.py"}), "a.py is a link"),
        (zipped({"a.tar.gz": ""}), "another kind"),
    ],
    ids=range(6),
)
def test_what_cannot_be_unpacked_is_named(tmp_path, contents, said):
    files, unreadable = only_student(saved(tmp_path, {"one.zip": contents}))
    assert not files
    assert said in unreadable


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({f"{i}.py": "#" * 2**20 for i in range(5)}, "over 4 MB"),
        (dict.fromkeys(map(str, range(51)), ""), "over 50 files"),
        ({"a/" * 40 + "a.py": ""}, "over 30 deep"),
        ({"a.zip": zipped({"a.zip": zipped({"a.zip": zipped({"a.py": ""})})})}, "over 3 deep"),
    ],
)
def test_unpacking_has_limits(tmp_path, monkeypatch, files, said):
    monkeypatch.setattr(private_copy, "MAX_UNPACKED", 2**22)
    monkeypatch.setattr(private_copy, "MAX_ENTRIES", 50)
    with pytest.raises(BadInput, match=said):
        only_student(saved(tmp_path, {"one.zip": zipped(files)}))


def test_a_zip_with_too_many_entries_is_not_opened(tmp_path, monkeypatch):
    monkeypatch.setattr(items, "MAX_ZIP_ENTRIES", 2)
    with pytest.raises(BadInput, match="over 2 files"):
        only_student(saved(tmp_path / "a.zip", dict.fromkeys("abc", "")))


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_only_links_within_a_students_own_folder_are_followed(tmp_path):
    saved(tmp_path, {"class/one/ex2/sigmoid.m": "own", "other/a.py": "another's"})
    for link, target in {
        "sigmoid.m": "ex2/sigmoid.m",
        "a.py": "../../other/a.py",
        "b": "../../other",
    }.items():
        (tmp_path / "class/one" / link).symlink_to(target)
    files, unreadable = only_student(tmp_path / "class")
    assert files == {"ex2/sigmoid.m": "own", "sigmoid.m": "own"}
    assert unreadable == "a.py is a link, and is not followed."
