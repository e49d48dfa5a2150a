"""The options of `mlclass diagnose`."""

from argparse import ArgumentParser
from pathlib import Path

from mlclass.arguments.shared import add_report_options, number
from mlclass.output.plain_text import with_accents

SUMMARY = "tell bias from variance on your own table"


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("table", type=Path, metavar="TABLE", help="a CSV file or an .xlsx workbook")
    add(
        "--target",
        type=with_accents,
        required=True,
        metavar="COLUMN",
        help="the column to predict: its name or, with no header, its number from 1",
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
        "or 1 - F1 for skewed classes (default: the better of this model and a stronger one)",
    )
    add_report_options(parser)

    add = parser.add_argument_group("columns").add_argument
    for option, effect in [
        ("--drop", "leave these out"),
        ("--keep", "use these though they look like identifiers, or give the target away"),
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

    add = parser.add_argument_group("how the rows are split").add_argument
    add(
        "--group",
        type=with_accents,
        metavar="COLUMN",
        help="keep rows with one value of it, such as one person's, in one set",
    )
    add("--shuffle", action="store_true", help="shuffle even a table that is in date order")

    written = parser.add_argument_group("how the file is written")
    add = written.add_argument
    add(
        "--sheet",
        type=with_accents,
        metavar="NAME",
        help="of a workbook (default: the first with the target)",
    )
    add("--encoding", help="default: utf-8")
    add(
        "--sep",
        metavar="CHARACTER",
        help="between cells; also 'tab' or 'space' (default: found in the file)",
    )
    add(
        "--quote",
        choices=["double", "single", "none"],
        help="the quotation marks around cells (default: double, unless one looks stray)",
    )
    add("--decimal", choices=[".", ","], metavar="MARK", help=". or , (default: found in the file)")
    add(
        "--missing",
        type=with_accents,
        nargs="*",
        action="extend",
        metavar="WORD",
        help="what means 'no value' besides an empty cell (default: NA, ?, null and the like)",
    )
    add = written.add_mutually_exclusive_group().add_argument
    add("--header-row", type=number(int, 1, 10_000), metavar="N", help="counting from 1")
    add(
        "--no-header",
        action="store_const",
        const=0,
        dest="header_row",
        help="the first row is data, and columns go by their numbers",
    )
