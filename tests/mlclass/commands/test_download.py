"""`mlclass download`, against a server of our own."""

import hashlib
import os
import socket
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from coursekit.data.course_files import DataFile, data_folders, find
from mlclass.commands import download

BODY = b"numbers" * 1000
SHA256 = f"sha256:{hashlib.sha256(BODY).hexdigest()}"
STATUS = {"gone": 404, "busy": 429, "down": 503}


@pytest.fixture
def serve(monkeypatch):
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(STATUS.get(Path(self.path).stem, 200))
            self.send_header("Content-Length", str(len(BODY)))
            self.end_headers()
            self.wfile.write(BODY[:100] if "cut" in self.path else BODY)

        def log_message(self, *arguments):
            pass

    def offer(*names, checksum=SHA256):
        address = f"http://127.0.0.1:{server.server_port}"
        files = [DataFile(name, dict, dict, f"{address}/{name}", checksum) for name in names]
        monkeypatch.setattr(download, "downloads", lambda: files)
        return requests

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield offer
        server.shutdown()


def test_a_file_is_fetched_once_and_then_found(mlclass, serve):
    requests = serve("a.mat")
    assert mlclass("download").status == mlclass("download").status == 0
    assert requests == ["/a.mat"]
    assert find("a.mat", data_folders()).read_bytes() == BODY


def test_a_file_with_the_wrong_hash_is_not_kept(mlclass, serve):
    serve("a.mat", checksum="sha256:" + 64 * "0")
    run = mlclass("download")
    assert (run.status, list(Path("cache").iterdir())) == (2, [])
    assert "a.mat arrived with the wrong hash" in run.err


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("cut.mat", "broke off"),
        ("gone.mat", "404 Not Found"),
        ("busy.mat", "429 Too Many Requests. Try again later"),
        ("down.mat", "503"),
    ],
)
def test_a_failed_transfer_leaves_nothing_and_spares_the_others(mlclass, serve, name, reason):
    serve(name, "b.mat")
    run = mlclass("download")
    assert (run.status, [path.name for path in Path("cache").iterdir()]) == (2, ["b.mat"])
    assert f"{name} could not be fetched whole" in run.err
    assert reason in run.err


@pytest.mark.parametrize(
    "address", ["http://me:secret@127.0.0.1:{}", "odd://me:secret@127.0.0.1:{}", "http://"]
)
def test_a_proxy_that_fails_is_named_once(mlclass, serve, monkeypatch, address):
    serve("a.mat", "b.mat")
    monkeypatch.delenv("no_proxy")
    with socket.socket() as deaf:  # Ours, and not listening.
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", address.format(deaf.getsockname()[1]))
        run = mlclass("download")
    assert (run.status, run.err.count("the proxy")) == (2, 1)
    assert "hash" not in run.err
    assert "secret" not in run.err


def test_a_file_may_be_pinned_by_its_git_blob_id(mlclass, serve):
    blob_id = hashlib.sha1(b"blob 7000\0" + BODY).hexdigest()
    requests = serve("a.mat", checksum=f"git-blob:{blob_id}")
    assert mlclass("download").status == mlclass("download").status == 0
    assert requests == ["/a.mat"]
    serve("b.mat", checksum=f"git-blob:{blob_id[::-1]}")
    assert "wrong hash" in mlclass("download").err


def test_the_same_bytes_are_fetched_once(mlclass, serve):
    requests = serve("a.mat", "b.mat")
    assert (mlclass("download").status, requests) == (0, ["/a.mat"])
    assert Path("cache/b.mat").read_bytes() == BODY


def test_a_different_file_of_that_name_is_not_lost(mlclass, serve):
    serve("a.mat")
    Path("cache").mkdir()
    Path("cache/a.mat").write_bytes(b"mine")
    assert "a.mat.old" in mlclass("download").out
    assert Path("cache/a.mat").read_bytes() == BODY
    assert Path("cache/a.mat.old").read_bytes() == b"mine"


def test_the_cache_may_be_named_from_the_home_folder(mlclass, serve, monkeypatch, tmp_path):
    serve("a.mat")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("MLCLASS_CACHE", "~/files")
    assert mlclass("download").status == 0
    assert find("a.mat", data_folders()) == tmp_path / "files" / "a.mat"


def test_a_file_is_found_under_its_other_name(tmp_path):
    (tmp_path / "b.mat").write_bytes(BODY)
    assert DataFile("a.mat", dict, dict, other_names=["b.mat"]).locate([tmp_path]).name == "b.mat"


@pytest.mark.parametrize("pinned", download.downloads(), ids=lambda pinned: pinned.name)
def test_the_pinned_hashes_are_those_of_the_courses_files(pinned, course_file):
    assert pinned.has_its_checksum(course_file(pinned.name).read_bytes())
