"""`mlclass download`, against a server of our own."""

import hashlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from coursekit.data.course_files import DataFile, data_folders, find
from mlclass.commands import download

BODY = b"numbers" * 1000


@pytest.fixture
def serve(monkeypatch):
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(404 if "gone" in self.path else 200)
            self.send_header("Content-Length", str(len(BODY)))
            self.end_headers()
            self.wfile.write(BODY[:100] if "cut" in self.path else BODY)

        def log_message(self, *arguments):
            pass

    def offer(*names, body=BODY):
        address, sha256 = f"http://127.0.0.1:{server.server_port}", hashlib.sha256(body).hexdigest()
        files = [
            DataFile(name, dict, dict, f"{address}/{name}", f"sha256:{sha256}") for name in names
        ]
        monkeypatch.setattr(download, "downloads", lambda: files)
        return requests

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
    serve("a.mat", body=b"something else")
    run = mlclass("download")
    assert (run.status, list(Path("cache").iterdir())) == (2, [])
    assert "a.mat arrived with the wrong hash" in run.err


@pytest.mark.parametrize("name", ["cut.mat", "gone.mat"])
def test_a_failed_transfer_leaves_nothing_and_spares_the_others(mlclass, serve, name):
    serve(name, "b.mat")
    run = mlclass("download")
    assert (run.status, [path.name for path in Path("cache").iterdir()]) == (2, ["b.mat"])
    assert f"{name} could not be fetched whole" in run.err


@pytest.mark.parametrize("pinned", download.downloads(), ids=lambda pinned: pinned.name)
def test_the_pinned_hashes_are_those_of_the_courses_files(pinned, course_file):
    assert pinned.has_its_checksum(course_file(pinned.name).read_bytes())
