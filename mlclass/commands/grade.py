"""mlclass grade"""

import json
import signal
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from time import sleep, strftime

from coursekit.errors import BadInput
from mlclass.exercises import EXERCISES, chosen
from mlclass.grader.finding.submission import Submission, is_workspace
from mlclass.grader.grade import attempted, grade
from mlclass.grader.reporting.feedback import show_grade
from mlclass.grader.reporting.progress import debug_hint, next_step, show_progress
from mlclass.grader.reporting.results import Grade
from mlclass.grader.running.process import Limits
from mlclass.output import files
from mlclass.output.terminal import Terminal

POLL_SECONDS = 0.3  # Polling works on network drives and in WSL, where notifications do not.


def main(options: Namespace) -> int:
    options.exercises = options.exercises and [each.name for each in chosen(options.exercises)]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that no child is left behind.
    if options.path is None:
        options.path = _workspace_around(is_class=options.whole_class)
    if options.whole_class:
        from mlclass.classroom import grade_class  # One submission does without its libraries.

        return grade_class(options)
    if options.out:
        raise BadInput("--out applies only to --class. For one submission, see --json")
    return watch(options) if options.watch else grade_one(options)


def _workspace_around(*, is_class: bool) -> Path:
    folders = [(Path(), name) for name in EXERCISES] + [(Path(name), name) for name in EXERCISES]
    if is_class or not any(is_workspace(*each) for each in folders):
        raise BadInput(
            "name the PATH to grade. Only inside a workspace can it be left out; "
            "`mlclass start DIR` writes one"
        )
    return Path()


def grade_one(options: Namespace) -> int:
    if options.gradescope:
        files.claim(options.gradescope, files.is_gradescope_results, "--gradescope")
    try:
        submission = Submission(options.path, alone=bool(options.gradescope))
        result = grade(
            submission,
            options.exercises or attempted(submission),
            Limits(options.timeout, confinement="off" if options.unconfined else "where possible"),
            strict=options.strict,
            seed=options.seed,
            workspaces=not options.gradescope,  # There, too, one rule holds for everyone.
        )
    except BadInput as error:
        _tell_gradescope(options.gradescope, {"score": 0, "output": str(error)})
        raise
    _tell_gradescope(options.gradescope, result.for_gradescope())
    if options.json:
        print(json.dumps(result.as_json(), indent=1), flush=True)
    else:
        _show(Terminal(), result, options.path)
    return 0 if result.all_passed else 1


def _show(terminal: Terminal, result: Grade, path: Path) -> None:
    if result.in_workspace:
        show_progress(terminal, result)
        terminal.say(next_step(result, path), "bold", wrap=False)
        return
    show_grade(terminal, result)
    if faulty := [part for part in result.parts if part.status not in ("passed", "missing")]:
        terminal.say(debug_hint(faulty[0], path), wrap=False)


def _tell_gradescope(file: Path | None, results: object) -> None:
    if file:
        text = json.dumps(results, indent=1) + "\n"
        files.replace(file, text, files.is_gradescope_results, "--gradescope")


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
