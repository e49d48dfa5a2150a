"""The options of `mlclass grade`."""

from argparse import ArgumentParser
from pathlib import Path

from mlclass.arguments.shared import NAMES, number

SUMMARY = "grade Python or Octave solutions, and name their mistakes"


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="PATH", help="a .py file, a notebook, or a folder of .py or .m")
    add(
        "--exercise",
        dest="exercises",
        action="append",
        default=[],
        metavar="NAME",
        help=f"one of {NAMES}; may be repeated (default: those that were attempted)",
    )
    add("--strict", action="store_true", help="insist on Octave's order and labels")
    add(
        "--timeout",
        type=number(float, 0.1, 3600),
        default=5.0,
        metavar="SECONDS",
        help="the time that one call of a function may take (default: 5)",
    )
    add("--json", action="store_true", help="print the result as JSON")
    add("--out", type=Path, default="grades", metavar="DIR", help="for --class (default: grades)")

    add = parser.add_mutually_exclusive_group().add_argument
    add("--watch", action="store_true", help="grade again on each save")
    add("--gradescope", type=Path, metavar="FILE", help="also write Gradescope's results.json")
    add(
        "--class",
        dest="whole_class",
        action="store_true",
        help="PATH holds a folder or file for each student",
    )
