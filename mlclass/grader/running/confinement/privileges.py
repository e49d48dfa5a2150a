"""What Landlock leaves open on Linux: sockets, the attributes of files, and the powers of root."""

import ctypes
import errno
import os
import struct

from mlclass.grader.running.confinement import libc

# The system calls' numbers on each machine. Those from 424 on are the same everywhere.
MACHINES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
REFUSED = {
    "socket": ([41], [198]),
    "io_uring_setup, which can make sockets": ([425], [425]),
    "truncate, which Landlock covers only since Linux 6.2": ([76], [45]),
    "the user's keyrings": ([248, 249, 250], [217, 218, 219]),
}
# These do nothing and report success, so that code can still copy a file within its own folder.
IGNORED = {
    "chmod": ([90, 91, 268, 452], [52, 53, 452]),
    "chown": ([92, 93, 94, 260], [54, 55]),
    "utime": ([132, 235, 261, 280], [88]),
    "setxattr": ([188, 189, 190, 463], [5, 6, 7, 463]),
    "removexattr": ([197, 198, 199, 466], [14, 15, 16, 466]),
}

# From linux/filter.h, linux/seccomp.h and linux/capability.h.
LOAD, IF_EQUAL, IF_AT_LEAST, RETURN = 0x20, 0x15, 0x35, 0x06
NUMBER, MACHINE, FIRST_X32_CALL = 0, 4, 0x40000000
ALLOW, RETURN_ERRNO, FILTER_MODE = 0x7FFF0000, 0x00050000, 2
CAPABILITIES_VERSION, OVERRIDE_PERMISSIONS = 0x20080522, 1 << 1


def give_up() -> None:
    libc.prctl(libc.SET_NO_NEW_PRIVILEGES, 1)
    _drop_capabilities()
    if os.uname().machine in MACHINES:
        _filter_system_calls(os.uname().machine)


def _drop_capabilities() -> None:
    """Root keeps one, to read a Python that belongs to another user. Landlock still holds."""
    header, held = struct.pack("Ii", CAPABILITIES_VERSION, 0), ctypes.create_string_buffer(24)
    libc.call("capget", header, held)
    kept = struct.unpack("6I", held.raw)[0] & OVERRIDE_PERMISSIONS
    libc.call("capset", header, struct.pack("6I", kept, kept, 0, 0, 0, 0))


def _filter_system_calls(machine: str) -> None:
    """A seccomp program. Each step is (operation, steps to skip if true, and if false, value)."""
    refuse = RETURN, 0, 0, RETURN_ERRNO | errno.EACCES
    ignore = RETURN, 0, 0, RETURN_ERRNO
    steps = [(LOAD, 0, 0, MACHINE), (IF_EQUAL, 1, 0, MACHINES[machine]), refuse]
    steps += [(LOAD, 0, 0, NUMBER), (IF_AT_LEAST, 0, 1, FIRST_X32_CALL), refuse]
    for calls, outcome in (REFUSED, refuse), (IGNORED, ignore):
        for numbers in calls.values():
            for number in numbers[list(MACHINES).index(machine)]:
                steps += [(IF_EQUAL, 0, 1, number), outcome]
    steps.append((RETURN, 0, 0, ALLOW))
    program = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    libc.prctl(
        libc.SET_SECCOMP, FILTER_MODE, struct.pack("HP", len(steps), ctypes.addressof(program))
    )
