"""Let one run of pytest collect several workspaces, or one with a backup copy in it.

Each has a `test_ex4.py`, and pytest refuses two test files of one name. Every run of pytest loads
this module, so it imports nothing else of ours.
"""

import re
import sys

import pytest


def pytest_collectstart(collector: pytest.Collector) -> None:
    path = collector.path
    is_like_ours = isinstance(collector, pytest.Module) and re.fullmatch(r"test_\w+\d", path.stem)
    if is_like_ours and b"mlclass.grader.workspace_tests" in path.read_bytes():
        sys.modules.pop(path.stem, None)
