"""Print the timings as a Markdown table."""

import argparse
from importlib import import_module

from benchmarks.timing import Timing

TOPICS = [
    "commands",
    "classroom",
    "ex1_to_ex3",
    "ex4_ex5",
    "ex6",
    "ex7_ex8",
    "networks",
    "trees",
    "diagnosis",
    "functions",
]


def duration(seconds: float) -> str:
    for unit, size in [("s", 1.0), ("ms", 1e-3)]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-6:.3g} µs"


def table_row(timing: Timing) -> str:
    cells = [timing.task, duration(timing.seconds), timing.peer, "", ""]
    if timing.peer_seconds is not None:
        cells[3:] = duration(timing.peer_seconds), f"{timing.peer_seconds / timing.seconds:.2f}"
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", default=TOPICS, help=f"any of {', '.join(TOPICS)}")
    topics = parser.parse_args().topics
    print("| Task | mlclass | Peer | Peer's time | Peer ÷ mlclass |\n|---|--:|---|--:|--:|")
    for topic in topics:
        for timing in import_module(f"benchmarks.{topic}").timings():
            print(table_row(timing), flush=True)
