"""The options of `mlclass diagnose`."""

from argparse import ArgumentParser
from pathlib import Path

from mlclass.arguments.shared import add_report_options, number
from mlclass.output.plain_text import with_accents

SUMMARY = "tell bias from variance on your own table"


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("table", type=Path, metavar="TABLE", help="a CSV file with a header")
    add(
        "--target", type=with_accents, required=True, metavar="COLUMN", help="the column to predict"
    )
    add("--task", choices=["regression", "classification"], help="default: judged by the target")
    add(
        "--model",
        choices=["linear", "network", "tree", "forest", "boosted"],
        default="linear",
        help="default: linear",
    )
    add(
        "--baseline",
        type=number(float, 0, 1e100),
        metavar="ERROR",
        help="the achievable error: half the mean squared error, the fraction classified wrongly, "
        "or 1 - F1 for skewed classes (default: the better of this model and boosted trees)",
    )
    add_report_options(parser)

    add = parser.add_argument_group("columns").add_argument
    for option, effect in [
        ("--drop", "leave these out"),
        ("--keep", "use these though they look like identifiers"),
        ("--categorical", "take these for categories though they hold numbers"),
    ]:
        add(
            option,
            type=with_accents,
            nargs="+",
            action="extend",
            default=[],
            metavar="COLUMN",
            help=effect,
        )

    add = parser.add_argument_group("how the file is written").add_argument
    add("--encoding", default="utf-8", help="default: utf-8")
    add("--sep", metavar="CHARACTER", help="between cells, or 'tab' (default: found in the file)")
    add("--decimal", choices=[".", ","], metavar="MARK", help=". or , (default: found in the file)")
    add("--header-row", type=number(int, 1, 10_000), metavar="N", help="counting from 1")
