"""macOS's sandbox-exec. This has not been run on a Mac; the probe shows whether it holds."""

from collections.abc import Sequence
from pathlib import Path

PROGRAM = "/usr/bin/sandbox-exec"

# It may not fork, since macOS gives no way to find a process that has detached itself.
PROFILE = """(version 1)
(deny default)
(allow process-exec sysctl-read file-read-metadata)
(allow process-info* signal (target self))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (subpath "/dev/fd") {readable})
(allow file-map-executable {readable})
(allow file-read* file-write* (literal "/dev/null") (subpath (param "FOLDER")))
(deny file-write-create (vnode-type SYMLINK) (vnode-type FIFO))
"""


def confined(command: Sequence[str], folder: Path, readable: Sequence[Path]) -> list[str]:
    """Paths go in as parameters, so that none is taken for part of the profile."""
    paths = {f"READ{i}": path for i, path in enumerate(readable)}
    profile = PROFILE.format(readable=" ".join(f'(subpath (param "{name}"))' for name in paths))
    values = [f"-D{name}={path.resolve()}" for name, path in {**paths, "FOLDER": folder}.items()]
    return [PROGRAM, *values, "-p", profile, *command]
