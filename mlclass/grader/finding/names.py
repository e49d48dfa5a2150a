"""When two names mean the same function."""

import re
from functools import cache

FILLERS = {"func", "fun", "fn", "comp", "calc", "get", "my", "do", "the", "of", "for", "neur"}
SYNONYMS = {"deri": "grad", "prim": "grad", "netw": "nn", "net": "nn", "loss": "cost"}


def plain_name(name: str) -> str:
    """What nnCostFunction and nn_cost_function have in common."""
    return name.replace("_", "").lower()


@cache
def stems(name: str) -> frozenset[str]:
    """The beginnings of its telling words: `rand_initialization` gives rand and init."""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)
    beginnings = (word.lower()[:4].replace("regu", "reg") for word in words)
    return frozenset(SYNONYMS.get(each, each) for each in beginnings) - FILLERS


def nearness(name: str, wanted: str) -> float:
    """From 0 to 1. A near name has the same words, or lacks or adds one beside two in common."""
    theirs, ours = stems(name), stems(wanted)
    common, differing = len(theirs & ours), len(theirs ^ ours)
    is_near = common and (not differing or (differing == 1 and common >= 2))
    return common / (common + differing) if is_near else 0
