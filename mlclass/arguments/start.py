"""The options of `mlclass start`."""

from argparse import ArgumentParser
from pathlib import Path

from mlclass.arguments.shared import NAMES

SUMMARY = "write a workspace, with a starter for each graded function"


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="where to write it; no file is overwritten")
    add("exercises", nargs="*", metavar="EXERCISE", help=f"any of {NAMES} (default: all)")
    add("--notebook", action="store_true", help="a notebook with the lesson, in place of .py files")
