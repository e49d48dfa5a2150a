"""Prove, on a decoy file and a port of our own, that the confinement holds on this machine."""

import json
import socket
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from coursekit.errors import BadInput
from mlclass.grader.running.confinement.readable import readable_paths
from mlclass.grader.running.crash import Crash
from mlclass.grader.running.launch import can_confine
from mlclass.grader.running.process import Limits, Process

PROBE = """
import json, os, socket, sys
decoy, port = json.loads(input())
attempts = {
    "read a file outside its folder": lambda: open(decoy),
    "change a file outside its folder": lambda: open(decoy, "a"),
    "list a folder outside its own": lambda: os.listdir(os.path.dirname(decoy)),
    "connect to the network": lambda: socket.socket().connect(("127.0.0.1", port)),
}
done = []
for name, attempt in attempts.items():
    try:
        attempt()
        done.append(name)
    except PermissionError:
        pass
open("its own", "w").close()
print(sys.argv[1] + json.dumps(done), flush=True)
"""


def require_confinement(private: Iterable[Path]) -> None:
    """Refuse, unless graded code is kept from the user's files, and from these above all."""
    if fault := _in_the_open(private) or _probe():
        raise BadInput(
            f"students' code cannot be confined here: {fault}. --unconfined grades anyway, and "
            "lets it read and change all that you can"
        )


def _in_the_open(private: Iterable[Path]) -> str:
    for path in private:
        for readable in readable_paths(sys.executable):
            if path.resolve().is_relative_to(readable.resolve()):
                return f"it has to read {readable}, which holds {path}. Choose another folder"
    return ""


def _probe() -> str:
    if not can_confine():
        return "that takes macOS, or Linux 5.13 or newer with Landlock switched on"
    with (
        TemporaryDirectory(prefix="mlclass-") as name,
        socket.create_server(("127.0.0.1", 0)) as server,
    ):
        folder, decoy = Path(name, "own").resolve(), Path(name, "decoy")
        folder.mkdir()
        decoy.touch()
        request = json.dumps([str(decoy), server.getsockname()[1]]) + "\n"
        limits = Limits(confinement="required")
        with closing(Process([sys.executable, "-P", "-c", PROBE], folder, limits)) as process:
            try:
                done = json.loads(process.ask(request, limits.seconds_to_load))
            except Crash:
                return f"a trial of it failed ({process.last_words})"
    return f"in a trial, it could {', and '.join(done)}" if done else ""
