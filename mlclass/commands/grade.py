"""mlclass grade"""

import json
import signal
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path
from time import sleep, strftime

from coursekit.errors import BadInput
from mlclass.classroom import whole_class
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


def grade_class(options: Namespace) -> int:
    from mlclass.output.folder import prepare  # Only a class needs an output folder.

    paths, out = whole_class.submissions_in(options.path, options.out), options.out
    exercises = options.exercises or whole_class.attempted_by_any(options.path, paths.values())
    prepare(out, whole_class.SIGNATURES)
    terminal, students = Terminal(), []
    limits = Limits(options.timeout)
    graded = whole_class.grade_students(paths, exercises, limits, strict=options.strict)
    with terminal.progress("Grading", len(paths)) as advance, closing(graded):
        for student in graded:
            whole_class.write_feedback(out, student)
            students.append(student)
            advance()

    whole_class.write_spreadsheet(out, students, exercises)
    with (out / whole_class.SUMMARY).open("w", encoding="utf-8") as file:
        whole_class.show_summary(Terminal(file=file), students)
    if options.json:
        rows = [{"student": n, "problem": p or None, **g.as_json()} for n, g, p in students]
        print(json.dumps(rows, indent=1))
    else:
        whole_class.show_summary(terminal, students)
        terminal.say(f"Points: {out / whole_class.SPREADSHEET}", wrap=False)
        terminal.say(f"Feedback for each student: {out / whole_class.FEEDBACK}", wrap=False)
    return 0 if all(each.grade.all_passed and not each.problem for each in students) else 1
