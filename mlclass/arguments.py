"""The subcommands and their options."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from mlclass import __version__
from mlclass.exercises import EXERCISES, chosen
from mlclass.output.plain_text import with_accents

if TYPE_CHECKING:
    from coursekit.options import Option

NAMES = ", ".join(EXERCISES)


def build_parser(command: str | None = None) -> ArgumentParser:
    """The exercises are asked for their options only if `command` is "run": that takes NumPy."""
    parser = ArgumentParser(
        prog="mlclass",
        description="Andrew Ng's machine learning exercises in Python, with an offline grader.",
        epilog="Exit status: 0 if every check holds, 1 if one fails, 2 for bad input.",
    )
    parser.add_argument("--version", action="version", version=f"mlclass {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary, add_options in [
        ("run", "run exercises from top to bottom, and check their results", _run),
        ("start", "write a workspace, with a starter for each graded function", _start),
        ("grade", "grade Python or Octave solutions, and name their mistakes", _grade),
        ("diagnose", "tell bias from variance on your own table", _diagnose),
        ("download", "fetch the courses' own data files", lambda parser: None),
    ]:
        add_options(commands.add_parser(name, help=summary, description=summary.capitalize()))
    if command == "run":
        _options_of_exercises(commands.choices["run"])
    return parser


def _run(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("exercises", nargs="*", metavar="EXERCISE", help=f"any of {NAMES} (default: all)")
    add("--submission", type=Path, metavar="PATH", help="use your own Python functions")
    add("--data-dir", type=Path, metavar="DIR", help="where the course's files are (MLCLASS_DATA)")
    add("--pause", action="store_true", help="wait for Enter between parts")
    _report_options(parser)


def _options_of_exercises(parser: ArgumentParser) -> None:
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


def _start(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="where to write it; no file is overwritten")
    add("exercises", nargs="*", metavar="EXERCISE", help=f"any of {NAMES} (default: all)")


def _grade(parser: ArgumentParser) -> None:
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
        type=_number(float, 0.1, 3600),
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


def _diagnose(parser: ArgumentParser) -> None:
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
        type=_number(float, 0, 1e100),
        metavar="ERROR",
        help="the achievable error: half the mean squared error, the fraction classified wrongly, "
        "or 1 - F1 for skewed classes (default: the better of this model and boosted trees)",
    )
    _report_options(parser)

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
    add("--header-row", type=_number(int, 1, 10_000), metavar="N", help="counting from 1")


def _report_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=_number(int, 0, 2**32 - 1), default=1, help="default: 1")
    add("--out", type=Path, default="results", metavar="DIR", help="default: results")
    add("--show", action="store_true", help="also open each figure in a window")


def _number(kind: type[float], low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not low <= kind(text) <= high:
            raise ArgumentTypeError(f"{text} is not between {low:g} and {high:.10g}")
        return kind(text)

    parse.__name__ = kind.__name__  # argparse quotes it when the text is no number at all.
    return parse
