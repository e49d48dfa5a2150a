"""The `mlclass` command. Only the subcommand that runs is imported, so that --help is quick."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mlclass.arguments import build_parser
from mlclass.output.plain_text import printable, spell_out_what_cannot_be_encoded

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Return 0 if every check holds, 1 if one fails, and 2 for bad input."""
    spell_out_what_cannot_be_encoded()
    arguments = sys.argv[1:] if arguments is None else arguments
    options = build_parser(*arguments[:1]).parse_args(arguments)
    from coursekit import BadInput  # It brings NumPy, which --help does without.

    try:
        status: int = import_module(f"mlclass.commands.{options.command}").main(options)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # For the flush at exit.
        return PIPE_CLOSED
    except (BadInput, OSError, MemoryError) as error:
        print(f"mlclass: {printable(str(error) or 'out of memory')}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("\nmlclass: interrupted", file=sys.stderr)
        return INTERRUPTED
    return status
