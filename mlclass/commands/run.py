"""mlclass run"""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt

from coursekit.cores import count_cores
from coursekit.data.course_files import Origin, data_folders
from coursekit.errors import BadInput
from coursekit.exercise import Exercise
from coursekit.reports.report import Report
from coursekit.run import Run, ScriptStopped
from mlclass.exercises import chosen
from mlclass.output import folder
from mlclass.output.live_view import LiveView, choose_backend, figure_style
from mlclass.output.terminal import Terminal
from mlclass.scripts import new_report, script_runner


def main(options: Namespace) -> int:
    run = Run(seed=options.seed, data_folders=data_folders(options.data_dir))
    runs = {exercise.name: run for exercise in chosen(options.exercises)}
    if options.submission:
        runs = _with_submission(run, options.submission, list(runs) if options.exercises else [])
    settings = _settings(options, chosen(runs))
    runs = {name: replace(each, options=settings) for name, each in runs.items()}
    choose_backend(windows=options.show)
    folder.prepare(options.out)

    terminal = Terminal()
    view = LiveView(terminal, options.out, windows=options.show, pause=options.pause)
    is_interactive = options.show or options.pause or options.submission
    workers = 1 if is_interactive else min(len(runs), count_cores())
    reports, stop = [], ""
    with figure_style(), script_runner(runs, options.out, workers) as perform:
        try:
            for name in runs:
                reports.append(new_report(name, view))
                terminal.rule(f"{name}: {reports[-1].title}")
                perform(reports[-1], view)
        except ScriptStopped as reason:
            stop = str(reason)
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            # Results of the wrong shape or type only fail later, in the script's own code.
            path = options.submission
            if not path or sys.gettrace() or not _is_faulty(path, reports[-1].name):
                raise
            stop = f"The script cannot go on with what your functions returned: {error}"

        folder.write(options.out, reports, {"seed": run.seed, "method": options.method or "fmincg"})
        all_hold = summarize(terminal, reports)
        terminal.say(f"The worked exercises: {options.out / folder.PAGE}", wrap=False)
        if options.submission and (stop or not all_hold):
            terminal.say(f"\n{stop}".rstrip(), "bold", wrap=False)
            terminal.say(f"For hints, run: mlclass grade {options.submission}", wrap=False)
        if options.show:
            plt.show()
    return 0 if all_hold and not stop else 1


def _settings(options: Namespace, exercises: Sequence[Exercise]) -> dict[str, Any]:
    """The options that were given. Each must apply to one of the exercises."""
    settings = {}
    for option in dict.fromkeys(option for each in chosen() for option in each.options):
        if (value := getattr(options, option.name)) is None:
            continue
        if not any(option in exercise.options for exercise in exercises):
            owners = ", ".join(each.name for each in chosen() if option in each.options)
            raise BadInput(f"{option.flag} applies only to {owners}")
        settings[option.name] = option.checked(value)
    return settings


def _with_submission(run: Run, path: Path, exercises: Sequence[str]) -> dict[str, Run]:
    from mlclass.grader.finding.submission import Submission
    from mlclass.grader.grade import attempted
    from mlclass.grader.running.in_process import learners_functions

    submission = Submission(path)
    return {
        exercise: replace(run, submission=learners_functions(submission, exercise))
        for exercise in exercises or attempted(submission)
    }


def _is_faulty(path: Path, exercise: str) -> bool:
    from mlclass.grader.finding.submission import Submission
    from mlclass.grader.grade import grade
    from mlclass.grader.running.process import Limits

    parts = grade(Submission(path), [exercise], Limits()).parts
    return any(part.status in ("wrong", "crashed") for part in parts)


def summarize(terminal: Terminal, reports: Sequence[Report]) -> bool:
    terminal.rule("Results")
    checks = [(report.name, check) for report in reports for check in report.checks]
    terminal.table(
        ["", "Check", "Expected", "Got", "Source", "Verdict"],
        [[name, *check.cells] for name, check in checks],
    )
    count = Counter(check.passed for _, check in checks)
    terminal.say(f"{count[True]} passed, {count[False]} failed, {count[None]} not compared", "bold")
    used = [provenance for report in reports for provenance in report.data_used]
    stand_ins = [each.file_name for each in used if each.origin is Origin.STAND_IN]
    if stand_ins:
        terminal.say(
            f"Stand-ins were used for {', '.join(stand_ins)}. "
            "For the course's own numbers, run `mlclass download` first."
        )
    return not count[False]
