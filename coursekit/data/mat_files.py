"""Read a `.mat` file, or say why it cannot be read."""

from collections.abc import Sequence
from pathlib import Path

from coursekit.arrays import Array, as_matrix
from coursekit.errors import BadInput

SAVE_AGAIN = "Load it in Octave or MATLAB, and save it again with: save('-v7', '{name}')"


def read_mat(path: Path, variables: Sequence[str]) -> dict[str, Array]:
    """Return the named variables, each as a finite float matrix."""
    from scipy.io import loadmat

    with path.open("rb") as file:
        header = file.read(512)
    try:
        contents = loadmat(str(path))
    except Exception:  # Anything from IndexError to zlib.error, depending on the damage.
        raise BadInput(f"{path} {_fault(header).format(name=path.name)}") from None
    missing = [name for name in variables if name not in contents]
    if missing:
        present = ", ".join(name for name in contents if not name.startswith("__")) or "nothing"
        raise BadInput(
            f"{path} lacks the variable {', '.join(missing)}; it holds {present}. "
            "It is another file, or it was cut off."
        )
    return {name: as_matrix(contents[name], f"{path}: {name}") for name in variables}


def _fault(header: bytes) -> str:
    text = header.lower()
    if text.startswith(b"version https://git-lfs"):
        return "is a Git LFS pointer, not the data. Run `git lfs pull` or `mlclass download`."
    if b"<html" in text or b"<!doctype" in text:
        return "is a web page, not the data. Save the raw file, or run `mlclass download`."
    if text.startswith(b"matlab 7.3") or b"\x89hdf" in text:
        return f"is in the v7.3 (HDF5) format. {SAVE_AGAIN}"
    if text.startswith((b"# created by octave", b"# name:")):
        return f"is in Octave's text format. {SAVE_AGAIN}"
    if text.startswith(b"octave-1-"):
        return f"is in Octave's binary format. {SAVE_AGAIN}"
    return "is cut off, damaged or not a .mat file. Fetch it again, or run `mlclass download`."
