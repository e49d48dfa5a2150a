"""What confined code may read: programs and libraries, and none of the user's own files."""

import os
import site
import sys
import sysconfig
from pathlib import Path

from mlclass.exercises import PACKAGES

CHECKOUT = Path(__file__).resolve().parents[4]  # Or site-packages.
OUR_PACKAGES = [CHECKOUT / name for name in ["coursekit", *PACKAGES, "mlclass"]]

# Never the whole of a prefix: /usr/src, ~/.local/share or a project's root may hold anything.
IN_A_PREFIX = ["bin", "lib", "lib64", "libexec", "share/octave", "etc/fonts", "pyvenv.cfg"]
OF_THE_SYSTEM = """
    /usr/share /var/cache/fontconfig /nix/store /gnu/store /home/linuxbrew/.linuxbrew
    /etc/ld.so.cache /etc/localtime /etc/mime.types /etc/passwd /etc/nsswitch.conf
    /etc/matplotlibrc /etc/octave.conf /etc/ssl/openssl.cnf
    /dev/zero /dev/random /dev/urandom
    /proc/self /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu /sys/fs/cgroup
"""
OF_MACOS = """
    /System/Library /System/Volumes/Preboot/Cryptexes /Library/Apple /private/var/db/dyld
    /private/var/db/timezone /opt/homebrew/Cellar /usr/local/Cellar /opt/local/lib
"""


def readable_paths(program: str) -> list[Path]:
    """For this program, which is Python or Octave."""
    prefixes = ["/", "/usr", "/usr/local", sys.prefix, sys.base_prefix]
    prefixes += [str(Path(program).resolve().parent.parent), os.environ.get("OCTAVE_HOME", "")]
    libraries = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    libraries += os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    system = OF_THE_SYSTEM + (OF_MACOS if sys.platform == "darwin" else "")
    paths = [
        Path(program),
        *OUR_PACKAGES,
        *(Path(prefix, name) for prefix in prefixes for name in IN_A_PREFIX),
        *map(Path, [*libraries, *system.split()]),
    ]
    return [path for path in dict.fromkeys(paths) if path.is_absolute() and os.path.exists(path)]  # noqa: PTH110 (Path.exists raises where there is no permission.)


def link_our_packages(folder: Path) -> None:
    """Python lists a folder to import from it, and a checkout may hold the submissions."""
    for package in OUR_PACKAGES:
        (folder / package.name).symlink_to(package)
