"""The exercise's data files, or our stand-ins for them."""

from pathlib import Path

import numpy as np

from coursekit import BadInput, load_digits
from coursekit.arrays import Array
from coursekit.data.course_files import FIRST_COURSE, Data, DataFile, load_named
from coursekit.data.mat_files import read_mat

FOLDER = FIRST_COURSE + "Exercise7/Data/"
STAND_IN_PHOTO = Path(__file__).with_name("stand_in_photo.png")
MOST_PIXELS = 1_000_000


def _read_points(path: Path) -> dict[str, Array]:
    variables = read_mat(path, ["X"])
    if variables["X"].shape[1] != 2:
        raise BadInput(f"{path}: X must have 2 columns, not {variables['X'].shape[1]}")
    return variables


def _read_photo(path: Path) -> dict[str, Array]:
    """A is (height, width, 3): red, green and blue, from 0 to 255."""
    from matplotlib.image import imread

    try:
        image = np.atleast_3d(imread(path))
    except Exception:  # Anything from SyntaxError to OSError, depending on the damage.
        raise BadInput(
            f"{path} is cut off, damaged or not a PNG image. Save it again as one, or run "
            "`mlclass download`."
        ) from None
    height, width, _ = image.shape
    if height * width > MOST_PIXELS:
        raise BadInput(f"{path} is {width}×{height}. Shrink it to at most {MOST_PIXELS:,} pixels.")
    colours = np.broadcast_to(image[:, :, :3], (height, width, 3))  # Grey has only one channel.
    return {"A": np.round(255 * colours.astype(float))}


def _three_clouds() -> dict[str, Array]:
    centres = np.tile([[2, 5], [6, 3], [3, 1]], (100, 1))
    return {"X": np.random.RandomState(7).normal(centres, [0.8, 0.5])}


def _tilted_cloud() -> dict[str, Array]:
    u, v = np.random.RandomState(3).standard_normal((2, 50))
    return {"X": np.column_stack([4 + 1.17 * u, 5 + 0.75 * u + 0.69 * v])}


CLOUDS = DataFile(
    "ex7data2.mat",
    _read_points,
    _three_clouds,
    url=FOLDER + "ex7data2.mat",
    checksum="sha256:5acacf8399936b92b011e2af74473add8fbb66eaca500666e6eabdc61db7d991",
    digest="3d8f194ac1482d114426fe5a82016f9472d360d2f8ef712cae1b04fb53b7fb01",
)
PHOTO = DataFile(
    "bird_small.png",
    _read_photo,
    lambda: _read_photo(STAND_IN_PHOTO),
    url=FOLDER + "bird_small.png",
    checksum="sha256:c94f84c7103fb604a8b5b6df5a1e5e91145c183f6346585edc97d6d1d12648d5",
    digest="c6508d4ed4649d13ae0884ce661ccbcf2df77bedc1c5795cecb64084b73a4beb",
)
TILTED_CLOUD = DataFile(
    "ex7data1.mat",
    _read_points,
    _tilted_cloud,
    url=FOLDER + "ex7data1.mat",
    checksum="sha256:5d721742c31c9250e48e80e90472cb5f09ad280a0d93c766ec2559237033a096",
    digest="8dce15bba8c461cae8ec3fda12d47ceea45052a4cd7fe4a40b526630a403dcb8",
)
FACES = DataFile(
    "ex7faces.mat",
    lambda path: read_mat(path, ["X"]),
    # The digits come sorted. Dealt out like this, the first hundred show each of them.
    lambda: {"X": load_digits()[0][np.arange(5000).reshape(10, 500).ravel(order="F")]},
    url=FOLDER + "ex7faces.mat",
    checksum="git-blob:3965bd1b1b57c4f93d617c8c85b1094d69cc4704",
)
FILES = [CLOUDS, PHOTO, TILTED_CLOUD, FACES]


def load_data(name: str = "ex7data2", *, folder: Path | str | None = None) -> Data:
    """Octave's `load` and `imread`.

    ex7data2, ex7data1  X, points in the plane: for k-means, and for PCA
    bird_small          A, (height, width, 3): red, green and blue from 0 to 255
    ex7faces            X, a square image in each row; the stand-in has digits
    """
    return load_named(FILES, name, folder)
