import sys

from mlclass.cli import main

if __name__ == "__main__":
    sys.exit(main(["run", "ex6", *sys.argv[1:]]))
