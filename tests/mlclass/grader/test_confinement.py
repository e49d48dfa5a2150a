"""Graded code is kept to its own folder. It is tried on decoy files and ports of our own."""

import socket
import sys
from contextlib import closing
from pathlib import Path

import pytest

from coursekit import BadInput
from mlclass.grader.running import launch
from mlclass.grader.running.confinement import probe, sandbox_exec
from mlclass.grader.running.process import Limits, Process
from tests.solutions import failures, graded, octave, write

confined = pytest.mark.skipif(not launch.can_confine(), reason="needs Landlock or sandbox-exec")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

EXECUTES = """
import os, shutil, socket, subprocess, sys
for line in sys.stdin:
    try:
        exec(line)
        print(sys.argv[1] + "done", flush=True)
    except Exception as error:
        print(sys.argv[1] + type(error).__name__, flush=True)
"""


@pytest.fixture
def decoy(tmp_path):
    return (
        write(tmp_path, {"teachers/decoy.txt": "decoy", "own/mine.py": ""}) / "teachers/decoy.txt"
    )


def outcome(decoy, code, confinement="required", before=""):
    command = [sys.executable, "-P", "-c", before + EXECUTES]
    limits = Limits(confinement=confinement)
    with closing(Process(command, decoy.parent.with_name("own"), limits)) as process:
        process.start_up(f"decoy = {str(decoy)!r}\n")
        return process.ask(code + "\n", 60).decode()


@confined
@pytest.mark.parametrize(
    "code",
    [
        "open(decoy)",
        "open(decoy, 'w')",
        "open(decoy + '.new', 'w')",
        "os.listdir(os.path.dirname(decoy))",
        "os.truncate(decoy, 0)",
        "os.remove(decoy)",
        "os.rename(decoy, 'taken')",
        "os.link(decoy, 'taken')",
        "os.symlink(decoy, 'taken')",
        pytest.param("subprocess.run(['cat', decoy], check=True)", marks=on_linux),
    ],
)
def test_other_files_are_out_of_reach(decoy, code):
    assert outcome(decoy, code) in ("PermissionError", "OSError", "CalledProcessError")
    assert decoy.read_text() == "decoy"
    assert outcome(decoy, code, "off") == "done"


@confined
def test_so_are_their_permissions_and_dates(decoy):
    before = decoy.stat()
    outcome(decoy, "os.chmod(decoy, 0); os.utime(decoy, (0, 0))")
    assert (decoy.stat().st_mode, decoy.stat().st_mtime) == (before.st_mode, before.st_mtime)


@confined
@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
def test_there_is_no_network(decoy, kind):
    with socket.socket(type=kind) as server:
        server.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            server.listen()
        code = (
            f"s = socket.socket(type={int(kind)}); s.connect({server.getsockname()}); s.send(b'0')"
        )
        assert outcome(decoy, code) == "PermissionError"
        assert outcome(decoy, code, "off") == "done"


@confined
def test_its_own_folder_and_the_libraries_are_at_hand(decoy):
    own = "os.mkdir('a'); shutil.copy2('mine.py', 'a'); os.remove('a/mine.py')"
    libraries = "import ex5_bias_variance, scipy.optimize, mimetypes; mimetypes.init()"
    assert outcome(decoy, f"{own}; {libraries}") == "done"


@confined
def test_the_rest_of_a_checkout_is_not(decoy):
    assert outcome(decoy, f"open({__file__!r})") == "PermissionError"
    assert outcome(decoy, f"os.listdir({str(Path(__file__).parents[3])!r})") == "PermissionError"


@confined
def test_octave_is_confined_too(decoy, tmp_path, needs_octave):
    reads = f"  assert(fopen('{decoy}') < 0 && fopen('own.txt', 'w') > 0);\n  W = rand"
    assert failures(graded(tmp_path / "own", octave("ex4", "  W = rand", reads))) == {}


@confined
def test_an_interpreter_that_cannot_start_confined_runs_unconfined_only_where_allowed(decoy):
    needs_a_file = f"open({str(decoy)!r})"
    assert outcome(decoy, "open(decoy)", "where possible", needs_a_file) == "done"
    with pytest.raises(BadInput, match=r"would not start.*--unconfined"):
        outcome(decoy, "open(decoy)", "required", needs_a_file)


@confined
def test_a_submission_cannot_bring_that_about(decoy):
    upset_by_its_files = f"import os; os.path.exists('mine.py') and open({str(decoy)!r}, 'w')"
    with pytest.raises(BadInput, match="would not start"):
        outcome(decoy, "0", "where possible", upset_by_its_files)
    assert decoy.read_text() == "decoy"


@confined
def test_the_probe_passes_here_and_notices_a_leak(tmp_path, monkeypatch):
    probe.require_confinement([tmp_path])
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    with pytest.raises(BadInput, match="it could read a file outside its folder, and list"):
        probe.require_confinement([])
    with pytest.raises(BadInput, match=r"which holds .*class"):
        probe.require_confinement([tmp_path / "class"])


def test_no_path_becomes_part_of_the_macos_profile(tmp_path):
    odd = tmp_path / '")(allow default)'
    *options, profile, program = sandbox_exec.confined(["python"], odd, [odd])
    assert ("(allow default)" not in profile, program) == (True, "python")
    assert f"-DFOLDER={odd}" in options
