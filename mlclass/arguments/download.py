"""The options of `mlclass download`."""

from argparse import ArgumentParser

SUMMARY = "fetch the courses' own data files"


def add_options(parser: ArgumentParser) -> None:
    """It has none."""
