"""Linux's Landlock: which files a process, and all that it starts, may use.

The numbers are those of linux/landlock.h.
"""

import os
import struct
import sys

from mlclass.grader.running.confinement.libc import call

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_FOR_VERSION = PATH_BENEATH = 1

EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, REMOVE_DIR, REMOVE_FILE = (1 << i for i in range(6))
MAKE_DIR, MAKE_FILE, REFER, TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
READ = EXECUTE | READ_FILE | READ_DIR
# No links or pipes: the grader writes into that folder too, and must not be led out of it.
WRITE = READ | WRITE_FILE | TRUNCATE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE | REFER

RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}  # How many there are over files; 16 since.
BIND_AND_CONNECT = SOCKETS_AND_SIGNALS = 0b11


def version() -> int:
    """0 where there is no Landlock."""
    try:
        return call("syscall", CREATE_RULESET, 0, 0, ASK_FOR_VERSION)
    except OSError:
        return 0


def restrict(readable: list[str], writable: list[str]) -> None:
    """From now on, this process can use no other files. It cannot be undone."""
    assert sys.platform == "linux"
    kernel = version()
    known = (1 << RIGHTS_BY_VERSION.get(kernel, 16)) - 1
    denied = struct.pack(
        "=QQQ", known, BIND_AND_CONNECT * (kernel >= 4), SOCKETS_AND_SIGNALS * (kernel >= 6)
    )
    ruleset = call("syscall", CREATE_RULESET, denied, len(denied), 0)
    for paths, rights in (readable, READ), (writable, WRITE):
        for path in filter(os.path.exists, paths):
            allowed = rights & known if os.path.isdir(path) else rights & known & OF_A_FILE  # noqa: PTH112
            rule = struct.pack("=Qi", allowed, os.open(path, os.O_PATH))
            call("syscall", ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
    call("syscall", RESTRICT_SELF, ruleset, 0)
