"""mlclass download"""

from argparse import Namespace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import pooch

from coursekit.course_files import cache_folder
from mlclass.output.terminal import Terminal

# Public copies, pinned to a commit.
FIRST_COURSE = (
    "https://raw.githubusercontent.com/dibgerge/ml-coursera-python-assignments/"
    "d901c1ca71766bda9d5994af4a27a44f82ae3ae5/"
)
SECOND_COURSE = (
    "https://raw.githubusercontent.com/greyhatguy007/Machine-Learning-Specialization-Coursera/"
    "1a6b6fc2851e6ab2d44f86b84db316a82a70e494/"
)


class Download(NamedTuple):
    url: str
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rsplit("/", 1)[1]


DOWNLOADS = [
    Download(
        FIRST_COURSE + "Exercise4/Data/ex4weights.mat",
        "7eb93f42e50219a15de2378c7f8e4ecdd71005fc19e0e519cd52d5ce4d74e1f5",
    ),
    Download(
        FIRST_COURSE + "Exercise5/Data/ex5data1.mat",
        "4d48a9f7196c9367de427c5a52c40902b664104cbcc21b45a02523da097d29f6",
    ),
    Download(
        SECOND_COURSE + quote("C2 - Advanced Learning Algorithms/week4/optional labs/heart.csv"),
        "948420b084d8a3a0ca42b8419fce9aee175879e43f8aedf712377899a67aa49b",
    ),
]


def main(options: Namespace) -> int:
    terminal, failures = Terminal(), []
    for download in DOWNLOADS:
        try:
            terminal.say(f"{download.name}: {fetch(download, cache_folder())}", wrap=False)
        except ValueError as error:
            failures.append(str(error))
    if failures:
        raise ValueError(
            "\n".join([*failures, "If you have the files, name their folder with --data-dir."])
        )
    return 0


def fetch(download: Download, folder: Path) -> Path:
    """Pooch keeps a file only once all of it has arrived with the right hash."""
    pooch.get_logger().setLevel("WARNING")
    try:
        return Path(pooch.retrieve(download.url, download.sha256, download.name, folder))
    except ValueError:
        raise ValueError(
            f"{download.name} arrived with the wrong hash, and was not kept."
        ) from None
    except OSError as error:
        reason = error.strerror or type(error).__name__
        raise ValueError(
            f"{download.name} could not be fetched whole ({reason}) from {download.url}"
        ) from None
