"""Pictures of digits, as people make them, are read by the exercise's network."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from coursekit import BadInput, load_digits
from ex4_nn import picture_to_row, predict
from ex4_nn.lesson.data import WEIGHTS

NETWORK = WEIGHTS.load([])


def arc(x, y, across, down, start, end):
    angles = np.radians(np.linspace(start, end, 24))
    return list(zip(x + across * np.cos(angles), y + down * np.sin(angles), strict=True))


# The strokes of each digit in a box 10 high, with y downwards.
STROKES = {
    0: [arc(4, 5, 3.3, 5, 0, 360)],
    1: [[(4.6, 0), (3.6, 10)]],
    2: [[*arc(4, 2.6, 3, 2.6, 200, 400), (0.5, 9.6), (8.5, 9.4)]],
    3: [arc(3.5, 2.3, 3, 2.3, 215, 450), arc(3.5, 7.3, 3.5, 2.7, 270, 510)],
    4: [[(1.5, 0), (0.5, 5.4), (8, 5.2)], [(6.8, 0), (6.2, 10)]],
    5: [[(8, 0), (2.4, 0.3), (1.6, 4.4), *arc(3.4, 7, 3.3, 3, 255, 510)]],
    6: [[*arc(6, 7, 5, 7, 265, 180), *arc(4, 7.3, 3, 2.7, 180, -180)]],
    7: [[(0, 0.3), (7.5, 0), (3.5, 10)]],
    8: [arc(4.6, 2.3, 2.5, 2.3, 0, 360), arc(3.6, 7.3, 2.7, 2.7, 0, 360)],
    9: [arc(3.6, 2.7, 2.9, 2.7, 0, 360), [(6.6, 2), (5.4, 10)]],
}


def drawn(digit, size=(200, 200), at=(50, 30), height=140, pen=14, ink="black", paper="white"):
    image = Image.new("RGBA", size, paper)
    for stroke in STROKES[digit]:
        points = [tuple(point) for point in np.array(stroke) * height / 10 + at]
        ImageDraw.Draw(image).line(points, ink, pen, joint="curve")
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    file.seek(0)
    return file


def photographed(digit):
    """Grey paper in uneven light, with grain and a speck, and the phone on its side."""
    image = drawn(digit, (400, 300), (180, 60), 170, 6, "#335").convert("RGB")
    ImageDraw.Draw(image).ellipse((20, 20, 25, 25), "black")
    grain = np.random.default_rng(digit).normal(0, 4, (300, 400, 1))
    pixels = np.asarray(image) * np.linspace(0.55, 0.9, 400)[:, None] + grain
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).rotate(90, expand=True)
    return saved(photo, "JPEG", exif=exif)


KINDS = {
    "black on white": lambda d: saved(drawn(d)),
    "chalk": lambda d: drawn(d, ink="white", paper="#132"),
    "red on a green as bright": lambda d: drawn(d, ink=(255, 0, 0), paper=(0, 130, 0)),
    "black on transparent": lambda d: saved(drawn(d, paper=(0, 0, 0, 0))),
    "white on transparent": lambda d: drawn(d, ink="white", paper=(255, 255, 255, 0)),
    "a fine pen in a corner": lambda d: drawn(d, (900, 500), (700, 20), 150, 1),
    "tiny": lambda d: drawn(d).resize((24, 24)),
    "cropped close": lambda d: (image := drawn(d, paper=(0, 0, 0, 0))).crop(image.getbbox()),
    "framed": lambda d: ImageOps.expand(drawn(d), 2, "black"),
    "a palette": lambda d: saved(drawn(d, ink="blue").convert("P"), "GIF"),
    "16 bits": lambda d: saved(Image.fromarray(np.uint16(drawn(d).convert("L")) * 200 + 900)),
    "an array": lambda d: np.asarray(drawn(d).convert("RGB")) / 255,
    "a photograph": photographed,
}


@pytest.mark.parametrize("kind", KINDS)
def test_drawings_are_read(kind):
    X = np.vstack([picture_to_row(KINDS[kind](digit)) for digit in range(10)])
    assert (predict(NETWORK.Theta1, NETWORK.Theta2, X) % 10).tolist() == list(range(10))


def test_an_example_comes_back_much_as_it_was():
    for x in load_digits()[0][::250]:
        (row,) = picture_to_row(x.reshape((20, 20), order="F"))
        assert np.corrcoef(x, row)[0, 1] > 0.8


@pytest.mark.parametrize(
    ("picture", "said"),
    [
        ("nowhere.png", "No such file"),
        (__file__, "cannot identify image"),
        (Image.new("RGB", (50, 50), "white"), "nothing is drawn"),
        (Image.new("RGBA", (50, 50)), "nothing is drawn"),
        (np.random.default_rng(0).normal(200, 3, (50, 50, 3)), "nothing is drawn"),
        (np.zeros(400), "at least 5×5"),
        (np.full((20, 20), np.nan), "finite"),
    ],
    ids=range(7),
)
def test_what_is_no_drawing_is_refused(picture, said):
    with pytest.raises(BadInput, match=said):
        picture_to_row(picture)
