"""The process in which a learner's Python runs. It answers one line of JSON with another."""

import json
import os
import re
import sys
import threading
import traceback
import warnings
from pathlib import Path
from typing import Any

from mlclass.exercises import PACKAGES
from mlclass.grader.running.calling import Caller
from mlclass.grader.running.loader import Loader
from mlclass.grader.running.reply import Reply
from mlclass.grader.running.wire import argument_from, as_line

# Audit events after which the list of what was called may have gaps.
OUT_OF_SIGHT = {
    *("subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"),
    *("_posixsubprocess.fork_exec", "_thread.start_new_thread", "sys.settrace"),
}
OUR_SOURCE = re.compile(rf"\b({'|'.join(PACKAGES)})\W.*\.pyc?$")


class Child:
    def __init__(self, folders_above: list[str], supplied: list[str]) -> None:
        root = Path.cwd()
        files = [*root.rglob("*.py"), *root.rglob("*.ipynb")]
        paths = {name: str(root / name) for name in supplied}
        self._loader = Loader(root, files, folders_above=folders_above, supplied=paths)
        self._caller = Caller(self._loader.locate, self._loader.errors)
        self._went_unseen = False
        threading.settrace(self._caller.note)  # A thread may be started while it is loaded.
        sys.addaudithook(self._audit)

    def answer(self, file: str, name: str, call: dict[str, Any] | None = None) -> Reply:
        """Without `call`, only load it."""
        self._went_unseen = False
        try:
            function = self._loader.module_at(self._loader.root / file).get(name)
            reply = Reply()
            if call:
                arguments = [argument_from(each) for each in call.pop("arguments")]
                reply = self._caller.call(function, arguments, **call)
        except BaseException as error:  # Even a KeyboardInterrupt ends no more than the call.
            reply = Reply(crash=self._caller.crash_from(error))
        reply.outdated, reply.went_unseen = list(self._loader.outdated), self._went_unseen
        self._loader.outdated.clear()
        return reply

    def _audit(self, event: str, arguments: Any) -> None:
        opened = str(arguments[0]) if event == "open" else ""
        reads_our_source = OUR_SOURCE.search(opened) and not opened.startswith(
            str(self._loader.root)
        )
        if event in OUT_OF_SIGHT or reads_our_source:
            frame = sys._getframe(1)
            is_ours = frame.f_globals["__name__"].startswith(("threading", __package__))
            files = [each.f_code.co_filename for each, _ in traceback.walk_stack(frame)]
            # Importing reads our source, and some libraries run a program meanwhile.
            is_excused = is_ours or "<frozen importlib._bootstrap>" in files
            is_for_a_traceback = any(
                name.endswith(("traceback.py", "warnings.py")) for name in files
            )
            self._went_unseen |= not (is_excused or is_for_a_traceback)


def serve() -> None:
    """The marker sets a reply apart from whatever the learner's code prints."""
    marker = sys.argv[1]
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    warnings.simplefilter("ignore")
    child = Child(**json.loads(next(requests)))
    print(marker + "{}", file=replies, flush=True)
    for line in requests:
        reply = child.answer(**json.loads(line))
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        print(marker + as_line(reply), end="", file=replies, flush=True)
