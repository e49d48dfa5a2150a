"""What the options of several subcommands have in common."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from mlclass.exercises import EXERCISES

NAMES = ", ".join(EXERCISES)


def add_report_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=number(int, 0, 2**32 - 1), default=1, help="default: 1")
    add("--out", type=Path, default="results", metavar="DIR", help="default: results")
    add("--show", action="store_true", help="also open each figure in a window")


def number(kind: type[float], low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not low <= kind(text) <= high:
            raise ArgumentTypeError(f"{text} is not between {low:g} and {high:.10g}")
        return kind(text)

    parse.__name__ = kind.__name__  # argparse quotes it when the text is no number at all.
    return parse
