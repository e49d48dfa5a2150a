"""mlclass download"""

from argparse import Namespace
from pathlib import Path

import pooch

from coursekit.data.course_files import DataFile, cache_folder
from coursekit.errors import BadInput
from mlclass.exercises import chosen
from mlclass.output.terminal import Terminal


def main(options: Namespace) -> int:
    terminal, failures = Terminal(), []
    for file in downloads():
        try:
            terminal.say(f"{file.name}: {fetch(file, cache_folder())}", wrap=False)
        except BadInput as error:
            failures.append(str(error))
    if failures:
        raise BadInput(
            "\n".join([*failures, "If you have the files, name their folder with --data-dir."])
        )
    return 0


def downloads() -> list[DataFile]:
    return [file for exercise in chosen() for file in exercise.data_files if file.url]


def fetch(file: DataFile, folder: Path) -> Path:
    """Pooch keeps a file only once all of it has arrived with the right hash."""
    pooch.get_logger().setLevel("WARNING")
    try:
        return Path(pooch.retrieve(file.url, file.checksum, file.name, folder))
    except ValueError:
        raise BadInput(f"{file.name} arrived with the wrong hash, and was not kept.") from None
    except OSError as error:
        reason = error.strerror or type(error).__name__
        raise BadInput(
            f"{file.name} could not be fetched whole ({reason}) from {file.url}"
        ) from None
