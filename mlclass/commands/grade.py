"""mlclass grade"""

import json
import signal
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from time import sleep, strftime

from coursekit.errors import BadInput
from mlclass.exercises import chosen
from mlclass.grader.finding.submission import Submission
from mlclass.grader.grade import attempted, grade
from mlclass.grader.reporting.feedback import show_grade
from mlclass.grader.running.process import Limits
from mlclass.output.terminal import Terminal

POLL_SECONDS = 0.3  # Polling works on network drives and in WSL, where notifications do not.


def main(options: Namespace) -> int:
    options.exercises = options.exercises and [each.name for each in chosen(options.exercises)]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that no child is left behind.
    if options.whole_class:
        from mlclass.classroom import grade_class  # One submission does without its libraries.

        return grade_class(options)
    if options.watch:
        return watch(options)
    return grade_one(options)


def grade_one(options: Namespace) -> int:
    try:
        submission = Submission(options.path)
        exercises = options.exercises or attempted(submission)
        result = grade(submission, exercises, Limits(options.timeout), strict=options.strict)
    except BadInput as error:
        _tell_gradescope(options.gradescope, {"score": 0, "output": str(error)})
        raise
    _tell_gradescope(options.gradescope, result.for_gradescope())
    if options.json:
        print(json.dumps(result.as_json(), indent=1), flush=True)
    else:
        show_grade(Terminal(), result)
    return 0 if result.all_passed else 1


def _tell_gradescope(file: Path | None, results: object) -> None:
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(results, indent=1) + "\n")


def watch(options: Namespace) -> int:
    terminal, graded = Terminal(quiet=options.json), _saved_state(options.path)
    while True:
        terminal.clear()
        try:
            grade_one(options)
        except BadInput as error:
            terminal.say(str(error))
        terminal.say(f"Graded at {strftime('%X')}. Save a file to grade again; Ctrl-C ends.", "dim")
        state = graded
        while state == graded:
            sleep(POLL_SECONDS)
            with suppress(BadInput, OSError):  # An editor may save by deleting and renaming.
                state = _saved_state(options.path)
        graded = state


def _saved_state(path: Path) -> object:
    submission = Submission(path)
    return submission.cells, submission.unreadable
