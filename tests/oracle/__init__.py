"""An independent oracle: plain loops over the lectures' formulas, run in real GNU Octave."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scipy.io import loadmat, savemat


def octave(code: str, **variables: Any) -> dict[str, Any]:
    """Run `code` on the variables, and return the fields that it gives the struct `out`."""
    with TemporaryDirectory() as folder:
        savemat(Path(folder, "in.mat"), variables, oned_as="column")
        script = f"load in.mat; {code}; save -v7 out.mat -struct out"
        command = ["octave-cli", "--norc", "--no-history", "--path", str(Path(__file__).parent)]
        subprocess.run([*command, "--eval", script], cwd=folder, check=True)
        out = loadmat(Path(folder, "out.mat"), squeeze_me=True)
    return {name: value for name, value in out.items() if not name.startswith("__")}
