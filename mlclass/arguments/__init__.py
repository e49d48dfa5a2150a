"""The command line. Each subcommand has a module here, with its `SUMMARY` and `add_options`.

None of them may import NumPy, so that --help is quick.
"""

from argparse import ArgumentParser
from importlib import import_module

from mlclass import __version__
from mlclass.arguments.run import add_options_of_exercises

COMMANDS = [
    "run",
    "start",
    "grade",
    "debug",
    "diagnose",
    "download",
]


def build_parser(command: str | None = None) -> ArgumentParser:
    """The exercises are asked for their options only if `command` is "run": that takes NumPy."""
    parser = ArgumentParser(
        prog="mlclass",
        description="Andrew Ng's machine learning exercises in Python, with an offline grader.",
        epilog="Exit status: 0 if every check holds, 1 if one fails, 2 for bad input.",
    )
    parser.add_argument("--version", action="version", version=f"mlclass {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        sentence = module.SUMMARY[0].upper() + module.SUMMARY[1:]
        module.add_options(commands.add_parser(name, help=module.SUMMARY, description=sentence))
    if command == "run":
        add_options_of_exercises(commands.choices["run"])
    return parser
