"""The child process: its time, its start and its end."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from coursekit import BadInput
from mlclass.grader.running import launch
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.process import Limits, Process

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

EVALUATES = """
import os, subprocess, sys, time
for line in sys.stdin:
    print(sys.argv[1] + repr(eval(line)), flush=True)
"""
COMMAND = [sys.executable, "-c", EVALUATES]
BUSY = "[0 for _ in iter(lambda: time.process_time() < {}, False) if 0]"
DETACHES = (
    "int(subprocess.Popen(['sh', '-c', 'setsid sleep 60 >&- & echo $!'], stdout=-1,"
    " start_new_session=True).stdout.readline())\n"
)


def started(folder, confinement="where possible"):
    process = Process(COMMAND, folder, Limits(confinement=confinement))
    process.start_up("0\n")
    return closing(process)


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        (BUSY.format(60), "did not finish in 0.2 s"),
        pytest.param(
            f"subprocess.run([sys.executable, '-c', 'import time; {BUSY.format(60)}'])",
            "did not finish in 0.2 s",
            marks=on_linux,
        ),
        ("time.sleep(60)", "spent waiting"),
    ],
    ids=["a loop", "a loop in another process", "a sleep"],
)
def test_what_never_ends_is_stopped(tmp_path, request_, said):
    with started(tmp_path) as process, pytest.raises(Crash) as crash:
        process.ask(f"{request_}\n", 0.2)
    assert crash.value.kind == "timeout"
    assert said in crash.value.message


def test_only_the_processor_time_of_this_call_counts(tmp_path):
    with started(tmp_path) as process:
        process.ask(BUSY.format(0.5) + "\n", 20)
        assert process.ask("time.sleep(0.9)\n", 0.4) == b"None"


def test_spare_time_is_for_work_and_not_for_sleep(tmp_path):
    with started(tmp_path) as process:
        assert process.ask(BUSY.format(0.7) + "\n", 0.1, spare=20) == b"[]"
        with pytest.raises(Crash):
            process.ask("time.sleep(20)\n", 0.1, spare=20)


def test_a_long_request_to_a_process_that_reads_no_more_ends_too(tmp_path):
    command = [sys.executable, "-c", "import time; time.sleep(60)"]
    with closing(Process(command, tmp_path, Limits())) as process, pytest.raises(Crash):
        process.ask("0" * 10**6 + "\n", 0.1)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ([sys.executable, "-c", "exit('no NumPy')"], "no NumPy"),
        (["absent"], "No such file|cannot find"),
    ],
)
def test_an_interpreter_that_will_not_start_is_a_setup_error(tmp_path, command, said):
    with (
        pytest.raises(BadInput, match=f"would not start.*({said})"),
        closing(Process(command, tmp_path, Limits())) as process,
    ):
        process.start_up("0\n")


@on_linux
@pytest.mark.parametrize("confinement", ["where possible", "off"])
def test_a_process_that_detaches_itself_is_ended(tmp_path, confinement):
    with started(tmp_path, confinement) as process:
        pid = int(process.ask(DETACHES, 20))
        assert psutil.pid_exists(pid)
    assert not psutil.pid_exists(pid)


@on_linux
def test_so_it_is_when_the_grader_is_killed(tmp_path):
    code = f"""
import pathlib, time
from mlclass.grader.running.process import Limits, Process
process = Process({COMMAND!r}, pathlib.Path({str(tmp_path)!r}), Limits())
print(int(process.ask({DETACHES!r}, 20)), flush=True)
time.sleep(60)
"""
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", code], stdout=-1, env=environment) as grader:
        pid = int(grader.stdout.readline())
        grader.send_signal(signal.SIGKILL)
    deadline = time.monotonic() + 20
    while psutil.pid_exists(pid) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not psutil.pid_exists(pid)


def test_on_windows_closing_ends_even_if_the_tree_cannot_be_killed(tmp_path, monkeypatch):
    def refuse(self):
        raise psutil.AccessDenied

    monkeypatch.setattr(launch, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(launch, "SECONDS_TO_END", 0.1)
    monkeypatch.setattr(psutil.Process, "kill", refuse)
    with started(tmp_path, "off") as process:
        child = psutil.Process(int(process.ask("os.getpid()\n", 20)))
        with suppress(Crash):
            process.ask("time.sleep(60)\n", 0.01)
    child.wait(20)
    assert not child.is_running()
