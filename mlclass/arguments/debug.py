"""The options of `mlclass debug`."""

from argparse import ArgumentParser
from pathlib import Path

from mlclass.arguments.shared import NAMES

SUMMARY = "call one of your functions on the smallest input that fails, with prints and breakpoints"


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("function", metavar="FUNCTION", help="such as nnCostFunction")
    add("path", type=Path, nargs="?", default=".", metavar="PATH", help="default: this folder")
    add("--exercise", metavar="NAME", help=f"one of {NAMES}, if several have that function")
