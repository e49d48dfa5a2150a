"""The process between the grader and graded code, on Linux and macOS.

It limits and confines the interpreter before that starts, and ends all that is left of it when the
grader says so or is itself gone. It imports little, since every grading waits for it.
"""

import os
import resource
import sys
from _thread import start_new_thread
from contextlib import suppress

from mlclass.grader.running.confinement import landlock, libc, privileges

MAX_MEMORY = 2 * 2**30
MAX_FILE_SIZE = 64 * 2**20
KILL = 9
ON_LINUX = sys.platform == "linux"


def main() -> None:
    """The arguments: the grader's pipe, the folder, what Landlock may allow, "--", the command."""
    pipe, folder, *rest = sys.argv[1:]
    readable, command = rest[: rest.index("--")], rest[rest.index("--") + 1 :]
    os.set_inheritable(int(pipe), False)
    if ON_LINUX:
        libc.prctl(libc.SET_CHILD_SUBREAPER, 1)  # A process that detaches itself becomes ours.
    child = os.fork()
    if child == 0:
        _become(command, folder, readable)

    start_new_thread(_kill_when_told, (int(pipe), child))
    while os.wait()[0] != child:
        pass
    _kill(-child)
    with suppress(ChildProcessError):  # None is left.
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                _kill_adopted()
    os._exit(0)


def _become(command: list[str], folder: str, readable: list[str]) -> None:
    os.setsid()
    os.chdir(folder)
    if ON_LINUX:
        libc.prctl(libc.SET_PARENT_DEATH_SIGNAL, KILL)
        for kind, most in [
            (resource.RLIMIT_DATA, MAX_MEMORY),
            (resource.RLIMIT_FSIZE, MAX_FILE_SIZE),
            (resource.RLIMIT_CORE, 0),
        ]:
            if not 0 <= resource.getrlimit(kind)[0] < most:  # A lower limit stays.
                resource.setrlimit(kind, (most, most))
    if readable:
        privileges.give_up()
        landlock.restrict(readable, [folder, os.devnull])
    os.execv(command[0], command)


def _kill_when_told(pipe: int, child: int) -> None:
    os.read(pipe, 1)
    _kill(child)


def _kill_adopted() -> None:
    """With their groups, so that they cannot fork faster than they are found."""
    for name in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
        with suppress(OSError), open(f"/proc/{name}/stat", "rb") as file:  # noqa: PTH123
            _, parent, group, *_ = file.read().rpartition(b")")[2].split()
            if int(parent) == os.getpid():
                _kill(-int(group))


def _kill(process_or_group: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.kill(process_or_group, KILL)
