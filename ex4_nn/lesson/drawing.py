"""Make a picture of a drawn digit look like the examples that the network has learned from."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import numpy as np

from coursekit.arrays import Array
from coursekit.errors import BadInput

if TYPE_CHECKING:
    from PIL.Image import Image

# The examples are digits 20 pixels large, in a frame of 28, which was then shrunk to 20.
DIGIT, FRAME, SIDE = 20, 28, 20
STROKE = 2.4  # Their usual width, in those pixels.
ZOOM = 8  # Strokes are shaped at this many times the size.
WORKING_SIDE = 600  # A larger picture is reduced to about this first.


def picture_to_row(picture: str | PathLike[str] | BinaryIO | Image | Array) -> Array:
    """Return a picture of one digit as an X of shape (1, 400), for `predict` and `displayData`.

    The picture is an image file, a Pillow image, or an array of (height, width) or (height, width,
    channels). Its size and colours, and where the digit stands in it, do not matter.
    """
    ink = _ink(_reduced(_pixels(picture)))
    digit = _thickened(_cropped(_without_specks(ink)))
    image = _resized(_centred(digit), (SIDE, SIDE))
    return image.reshape((1, -1), order="F").astype(float)


def _pixels(picture: Any) -> Array:
    """Of shape (height, width, channels). Whatever is transparent is 0 in every channel."""
    pixels = np.atleast_3d(picture if isinstance(picture, np.ndarray | list) else _read(picture))
    is_picture = pixels.ndim == 3 and pixels.shape[2] <= 4 and min(pixels.shape[:2]) >= 5
    if not is_picture or pixels.dtype.kind not in "biuf" or not np.isfinite(pixels).all():
        raise BadInput(
            "a picture is at least 5×5 finite numbers, with up to 4 channels, "
            f"and this has the shape {pixels.shape} and the type {pixels.dtype}"
        )
    pixels = pixels.astype(np.float32)
    if pixels.shape[2] in (2, 4):
        pixels[..., :-1] *= pixels[..., -1:] / (pixels[..., -1].max() or 1)
    return pixels


def _read(picture: Any) -> Array:
    from PIL import Image, ImageOps

    if not isinstance(picture, Image.Image):
        file = Path(picture).expanduser() if isinstance(picture, str | PathLike) else picture
        try:
            with Image.open(file) as image:
                return _read(image)
        except (OSError, AttributeError, Image.DecompressionBombError) as error:
            raise BadInput(f"cannot read the picture: {error}") from None
    upright = ImageOps.exif_transpose(picture) or picture  # A phone saves it as it was held.
    return np.asarray(upright if upright.mode[0] in "IF" else upright.convert("RGBA"))


def _reduced(pixels: Array) -> Array:
    shape = np.array(pixels.shape[:2])
    if shape.max() <= WORKING_SIDE:
        return pixels
    smaller = np.ceil(shape * WORKING_SIDE / shape.max())
    return np.dstack([_resized(channel, smaller) for channel in pixels.transpose(2, 0, 1)])


def _ink(pixels: Array) -> Array:
    """How far each pixel is from the paper's colour: 0 for paper, and 1 for a stroke."""
    # Ink may cover most of the picture, or of its edge, or of its corners, but hardly of two.
    everywhere, inner = pixels.reshape(-1, pixels.shape[2]), _without_margin(pixels)
    edge = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
    corners = inner[[0, 0, -1, -1], [0, -1, 0, -1]]
    colour = np.median([np.median(each, axis=0) for each in (everywhere, edge, corners)], axis=0)
    distance = np.linalg.norm(everywhere - colour, axis=1)

    # In a photograph the light varies, so fit a smooth surface to what is surely paper.
    u, v = (each.ravel() / each.max() for each in np.indices(pixels.shape[:2]))
    terms = np.column_stack([u**0, u, v, u * u, u * v, v * v])
    is_paper = distance <= 0.3 * distance.max()
    paper = terms @ np.linalg.lstsq(terms[is_paper], everywhere[is_paper], rcond=None)[0]
    distance = np.linalg.norm(everywhere - paper, axis=1)

    if distance.max() <= max(6 * np.median(distance[is_paper]), 1e-4 * np.abs(pixels).max()):
        raise BadInput("nothing is drawn in the picture, or too faintly to tell it from the paper")
    ink: Array = distance.reshape(pixels.shape[:2]) / distance.max()
    return ink


def _without_specks(ink: Array) -> Array:
    """Keep the large patches of ink, but for lines along the picture's edges."""
    from scipy import ndimage

    patches, _ = ndimage.label(ink > 0.3, np.ones((3, 3)))
    sizes = np.bincount(patches.ravel())
    sizes[0] = 0  # The paper.
    is_inside = np.bincount(_without_margin(patches).ravel(), minlength=len(sizes)) > 0
    if sizes[is_inside].any():
        sizes[~is_inside] = 0
    kept: Array = (sizes >= 0.08 * sizes.max())[patches]
    strokes: Array = np.minimum(kept * ink / np.median(ink[kept]), 1)
    return strokes


def _without_margin(image: Array) -> Array:
    """A screenshot or a scan often has a line there."""
    margin = min(image.shape[:2]) // 25
    return image[margin : -margin or None, margin : -margin or None]


def _cropped(ink: Array) -> Array:
    rows, columns = np.nonzero(ink > 0.3)
    return ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def _thickened(digit: Array) -> Array:
    """With strokes as wide as the examples'. A fine pen's would fade when the picture shrinks."""
    from scipy import ndimage

    digit = _fitted(digit, DIGIT * ZOOM)
    digit = np.pad(digit > 0.4 * digit.max(), DIGIT * ZOOM // 8)
    outline = digit & ~ndimage.binary_erosion(digit)
    width = 2 * digit.sum() / outline.sum()  # A stroke has two sides.
    reach = max(STROKE * ZOOM - width, 0) / 2
    return _cropped(np.asarray(ndimage.distance_transform_edt(~digit) <= reach, dtype=float))


def _centred(digit: Array) -> Array:
    """In its frame, with its centre of mass in the middle."""
    from scipy import ndimage

    digit, side = _fitted(digit, DIGIT * ZOOM), FRAME * ZOOM
    corner = np.round(side / 2 + ZOOM / 2 - np.array(ndimage.center_of_mass(digit)))
    top, left = np.clip(corner, 0, side - np.array(digit.shape)).astype(int)
    frame = np.zeros((side, side))
    frame[top : top + len(digit), left : left + digit.shape[1]] = digit
    return frame


def _fitted(image: Array, longer_side: int) -> Array:
    return _resized(image, np.ceil(np.array(image.shape) * longer_side / max(image.shape)))


def _resized(image: Array, shape: Any) -> Array:
    from PIL import Image

    height, width = map(int, shape)
    picture = Image.fromarray(image.astype(np.float32))
    return np.asarray(picture.resize((width, height), Image.Resampling.BICUBIC))
