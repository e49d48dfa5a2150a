"""Run every exercise: the same as `mlclass run`."""

import sys

from mlclass.cli import main

if __name__ == "__main__":
    sys.exit(main(["run", *sys.argv[1:]]))
