"""The options of `mlclass grade`."""

from argparse import ArgumentParser
from pathlib import Path

from mlclass.arguments.shared import NAMES, number

SUMMARY = "grade Python or Octave solutions, and name their mistakes"


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "path",
        type=Path,
        nargs="?",
        metavar="PATH",
        help="a .py file, a notebook, or a folder of .py or .m (default: the workspace you are in)",
    )
    add(
        "--exercise",
        dest="exercises",
        action="append",
        default=[],
        metavar="NAME",
        help=f"one of {NAMES}; may be repeated (default: those that were attempted)",
    )
    add("--strict", action="store_true", help="hold it to all that our starters ask")
    add(
        "--timeout",
        type=number(float, 0.1, 3600),
        default=5.0,
        metavar="SECONDS",
        help="the processor time that one call may take (default: 5)",
    )
    add("--json", action="store_true", help="print the result as JSON")
    add(
        "--seed",
        type=number(int, 0, 2**32 - 1),
        default=1,
        help="for the hidden inputs (default: 1)",
    )
    add("--unconfined", action="store_true", help="let graded code use your files and the network")
    add("--out", type=Path, metavar="DIR", help="for --class (default: grades)")

    add = parser.add_mutually_exclusive_group().add_argument
    add("--watch", action="store_true", help="grade again on each save")
    add("--gradescope", type=Path, metavar="FILE", help="also write Gradescope's results.json")
    add(
        "--class",
        dest="whole_class",
        action="store_true",
        help="PATH is a class: an LMS's download, or a folder or file for each student",
    )
