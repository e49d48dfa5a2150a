"""The week's data: all of the handwritten digits."""

from c2w1_dense.lesson.data import labelled_digits, load_built_in
from coursekit.data.course_files import Data


def load_data(name: str = "digits") -> Data:
    """X (5000, 400) holds 500 images of each digit in order, and y (5000,) says which: 0 to 9."""
    return load_built_in({"digits": labelled_digits}, name)
