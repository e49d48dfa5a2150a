"""We replace only what we wrote, never through a link, and never by halves."""

import errno
import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursekit import BadInput
from mlclass.output import files

SEAL = files.Seal("Written by a test ({})")
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")


@given(st.text(), st.text(min_size=1).filter(str.strip))
def test_a_seal_holds_until_the_text_is_edited(text, note):
    sealed = SEAL.on(text)
    assert SEAL.is_intact(sealed.encode())
    assert SEAL.is_intact(sealed.replace("\n", "\r\n").encode())
    assert not SEAL.is_intact((sealed + note).encode())
    assert not SEAL.is_intact((note + sealed).encode())
    assert not files.Seal("Written by another job ({})").is_intact(sealed.encode())


def test_ours_is_replaced_and_an_edited_one_is_not(tmp_path):
    path = tmp_path / "new" / "note.txt"
    for text in "first", "second":
        files.replace(path, SEAL.on(text), SEAL.is_intact)
    edited = path.read_text().replace("second", "Well done")
    path.write_text(edited)
    with pytest.raises(BadInput, match="not ours to overwrite"):
        files.replace(path, SEAL.on("third"), SEAL.is_intact)
    assert path.read_text() == edited
    assert files.free_path(path, SEAL.is_intact).name == "note-2.txt"


@needs_links
@pytest.mark.parametrize("has_target", [True, False])
def test_nothing_is_written_through_a_link(tmp_path, has_target):
    target, link = tmp_path / "target", tmp_path / "link"
    if has_target:
        target.write_text(SEAL.on("ours"))
    link.symlink_to(target)
    with pytest.raises(BadInput, match="is a link"):
        files.replace(link, "new", SEAL.is_intact)
    assert not files.create(link, "new")
    assert target.read_text() == SEAL.on("ours") if has_target else not target.exists()


@needs_links
def test_a_private_file_stays_private(tmp_path):
    path = tmp_path / "grades"
    files.create(path, SEAL.on("first"))
    path.chmod(0o600)
    files.replace(path, SEAL.on("second"), SEAL.is_intact)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_full_disk_leaves_everything_as_it_was(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    files.create(tmp_path / "old", SEAL.on("good"))
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        files.replace(tmp_path / "old", "newer", SEAL.is_intact)
    with pytest.raises(BadInput, match="No space left"):
        files.create(tmp_path / "starter", "text")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old": SEAL.on("good")}


def test_create_keeps_work_and_fills_an_empty_file(tmp_path):
    path = tmp_path / "starter.py"
    path.touch()
    assert files.create(path, "first")
    assert not files.create(path, "second")
    assert path.read_text() == "first"


def test_gradescope_results_are_told_from_other_files():
    test = dict.fromkeys(["number", "name", "score", "max_score", "status", "output"], "")
    ours = [{"score": 0, "output": "why"}, {"score": 5, "tests": [test | {"output_format": ""}]}]
    others = [{"score": 5, "tests": [{"name": "mine"}]}, {"cells": []}, {"generator": "mlclass"}, 1]
    assert all(files.is_gradescope_results(json.dumps(each).encode()) for each in ours)
    assert not any(files.is_gradescope_results(json.dumps(each).encode()) for each in others)
    assert not files.is_gradescope_results(b"def sigmoid(z): \xff")
