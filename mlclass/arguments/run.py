"""The options of `mlclass run`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from mlclass.arguments.shared import NAMES, add_report_options
from mlclass.exercises import chosen

if TYPE_CHECKING:
    from coursekit.options import Option

SUMMARY = "run exercises from top to bottom, and check their results"


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("exercises", nargs="*", metavar="EXERCISE", help=f"any of {NAMES} (default: all)")
    add("--submission", type=Path, metavar="PATH", help="use your own Python functions")
    add("--data-dir", type=Path, metavar="DIR", help="where the course's files are (MLCLASS_DATA)")
    add("--pause", action="store_true", help="wait for Enter between parts")
    add_report_options(parser)


def add_options_of_exercises(parser: ArgumentParser) -> None:
    owners: dict[Option, list[str]] = {}
    for exercise in chosen():
        for option in exercise.options:
            owners.setdefault(option, []).append(exercise.name)
    group = parser.add_argument_group("options of single exercises")
    for option, names in owners.items():
        default = " ".join(map(str, option.default)) if option.takes_several else option.default
        group.add_argument(
            option.flag,
            dest=option.name,
            nargs="+" if option.takes_several else None,
            metavar="|".join(option.choices) or "N",
            help=f"{', '.join(names)}: {option.help} (default: {default})",
        )
