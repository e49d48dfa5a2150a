"""Start an interpreter for graded code, confined or not, and end it with all that it started."""

import compileall
import os
import site
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from mlclass.grader.running.confinement import landlock, sandbox_exec
from mlclass.grader.running.confinement.readable import CHECKOUT, link_our_packages, readable_paths

NEEDED_TO_START = ["PATH", "LD_LIBRARY_PATH", "OCTAVE_HOME", "SYSTEMROOT"]
SUPERVISOR = "from mlclass.grader.running.supervisor import main; main()"
SECONDS_TO_END = 30


def can_confine() -> bool:
    if sys.platform == "linux":
        return landlock.version() > 0
    return Path(sandbox_exec.PROGRAM).exists()


def launch(
    command: Sequence[str], folder: Path, cleanup: ExitStack, *, confined: bool
) -> "subprocess.Popen[bytes]":
    """Closing `cleanup` ends it."""
    command = [str(Path(command[0]).absolute()), *command[1:]]
    packages, readable = CHECKOUT, []
    if confined:
        packages = Path(cleanup.enter_context(TemporaryDirectory(prefix="mlclass-")))
        link_our_packages(packages)
        _save_bytecode()
        readable = [packages, *readable_paths(command[0])]
        if sys.platform == "darwin":
            command, readable = sandbox_exec.confined(command, folder, readable), []
    environment = _environment(folder, packages)

    if sys.platform == "win32":
        process = _open(command, folder, environment)
        cleanup.callback(_wait, process)
        cleanup.callback(_kill_tree, process.pid)
        return process

    theirs, ours = os.pipe()
    cleanup.callback(os.close, theirs)  # Kept open, so that writing to it cannot fail.
    cleanup.callback(os.close, ours)
    arguments = [str(theirs), str(folder), *map(str, readable), "--", *command]
    # It is not confined, so it starts away from the folder that graded code can write to.
    supervisor = [sys.executable, "-S", "-P", "-c", SUPERVISOR, *arguments]
    process = _open(supervisor, packages, environment, theirs)
    cleanup.callback(_wait, process)
    cleanup.callback(os.write, ours, b"\n")
    return process


@cache
def _save_bytecode() -> None:
    """A confined Python cannot, and would compile our side of it again at every start."""
    for package in ("coursekit", "mlclass/grader"):
        compileall.compile_dir(CHECKOUT / package, quiet=2)


def _open(
    command: Sequence[str], folder: Path, environment: dict[str, str], *descriptors: int
) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        pass_fds=descriptors,
    )


def _kill_tree(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in [*root.children(recursive=True), root]:
            with suppress(psutil.Error):
                process.kill()


def _wait(process: "subprocess.Popen[bytes]") -> None:
    try:
        process.wait(SECONDS_TO_END)
    except subprocess.TimeoutExpired:
        with suppress(OSError):
            process.kill()


def _environment(folder: Path, packages: Path) -> dict[str, str]:
    """None of the user's own variables, which may hold secrets."""
    return {
        **{name: os.environ[name] for name in NEEDED_TO_START if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP"], str(folder)),
        **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "PYTHONUTF8"], "1"),
        "LC_ALL": "C.UTF-8",
        "MPLBACKEND": "agg",
        "PYTHONBREAKPOINT": "0",
        "PYTHONPATH": str(packages),
        "PYTHONUSERBASE": site.getuserbase(),
    }
