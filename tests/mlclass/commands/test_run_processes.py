"""`mlclass run` among other processes: signals, killed workers and closed pipes."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from coursekit.cores import count_cores

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
needs_workers = pytest.mark.skipif(count_cores() < 2, reason="one core needs no workers")


@contextmanager
def started(folder, *arguments):
    command = [sys.executable, "-m", "mlclass", "run", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, start_new_session=True, **pipes) as run:
        try:
            run.stdout.readline()  # It prints once its workers have started.
            yield run
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)


def workers_of(run):
    while "The data" not in run.stdout.readline():  # By then they have their command lines.
        assert run.poll() is None
    children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
    return [
        int(pid) for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()
    ]


@needs_workers
@pytest.mark.parametrize(("number", "status"), [("SIGTERM", 143), ("SIGKILL", -9)])
def test_the_workers_end_with_the_command(tmp_path, number, status):
    with started(tmp_path, "ex4", "ex5", "--iterations", "100000") as run:
        assert len(workers_of(run)) == 2
        run.send_signal(getattr(signal, number))
        _, errors = run.communicate(timeout=60)  # The pipes stay open while a worker lives.
    assert (run.returncode, errors) == (status, "")


@needs_workers
def test_a_killed_worker_gets_one_line(tmp_path):
    with started(tmp_path, "ex4", "ex5", "--iterations", "100000") as run:
        os.kill(workers_of(run)[0], signal.SIGKILL)
        _, errors = run.communicate(timeout=60)
    assert (run.returncode, errors.count("\n")) == (2, 1)
    assert "ex4 was killed" in errors


def test_the_report_is_written_though_nobody_reads_on(tmp_path):
    with started(tmp_path, "ex5") as run:
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == ("", 0)
    checks = json.loads((tmp_path / "results/results.json").read_bytes())["checks"]
    assert checks[-1]["name"] == "Test error at the best λ"
