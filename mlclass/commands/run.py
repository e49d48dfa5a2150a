"""mlclass run"""

import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from coursekit.cores import count_cores
from coursekit.data.course_files import Origin, data_folders
from coursekit.errors import BadInput
from coursekit.exercise import Exercise
from coursekit.reports.checks import tally
from coursekit.reports.report import Report
from coursekit.run import Run, ScriptStopped
from mlclass.exercises import chosen
from mlclass.output import folder
from mlclass.output.live_view import LiveView, require_windows, wait_for_windows
from mlclass.output.pages import page_of
from mlclass.output.terminal import Terminal
from mlclass.process_settings import environment, handling
from mlclass.scripts import Workers, new_report, run_script


def main(options: Namespace) -> int:
    folders = data_folders(options.data_dir)
    # A learner's function that loads a file must find the same one as the script does.
    data = {"MLCLASS_DATA": str(folders[0].absolute())} if options.data_dir else {}
    with environment(data), handling(signal.SIGTERM, lambda number, frame: sys.exit(128 + number)):
        return _run(options, Run(seed=options.seed, data_folders=folders))


def _run(options: Namespace, run: Run) -> int:
    runs = {exercise.name: run for exercise in chosen(options.exercises)}
    if options.submission:
        runs = _with_submission(run, options.submission, list(runs) if options.exercises else [])
    settings = _settings(options, chosen(runs))
    runs = {name: replace(each, options=settings) for name, each in runs.items()}
    if options.show:
        require_windows()
    folder.prepare(options.out, runs)

    terminal = Terminal()
    reports, stop = _work_through(runs, options, terminal)
    all_hold = summarize(terminal, reports)
    if len(reports) == 1:
        page = folder.page_path(options.out, reports[0].name)
        terminal.say(f"The lesson, with these results: {page}", wrap=False)
    terminal.say(f"The worked exercises: {options.out / folder.PAGE}", wrap=False)
    if options.submission and (stop or not all_hold):
        terminal.say(f"\n{stop}".rstrip(), "bold", wrap=False)
        terminal.say(f"For hints, run: mlclass grade {options.submission}", wrap=False)
    if options.show:
        wait_for_windows()
    return 0 if all_hold and not stop else 1


def _work_through(
    runs: dict[str, Run], options: Namespace, terminal: Terminal
) -> tuple[list[Report], str]:
    """Write each report as it is done. Return them, and why the last one stopped, if it did."""
    view = LiveView(terminal, options.out, windows=options.show, pause=options.pause)
    is_interactive = options.show or options.pause or options.submission
    count = 1 if is_interactive else min(len(runs), count_cores())
    facts = {"seed": options.seed, "method": options.method or "fmincg"}
    reports, stop = [], ""
    with Workers(runs, options.out, count) if count > 1 else nullcontext() as workers:
        for name, run in runs.items():
            reports.append(report := new_report(name, view))
            terminal.rule(f"{name}: {report.title}")
            if workers:
                page = workers.follow(report, view)
            else:
                stop = _run_here(report, run, options.submission)
                report.stopped, page = bool(stop), page_of(report)
            folder.add(options.out, report, page, facts)
            if stop:
                break
    return reports, stop


def _run_here(report: Report, run: Run, submission: Path | None) -> str:
    """Return why the script stopped at a learner's function, if it did."""
    try:
        run_script(report, run)
    except ScriptStopped as reason:
        return str(reason)
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        # Results of the wrong shape or type only fail later, in the script's own code.
        if not submission or sys.gettrace() or not _is_faulty(submission, report.name):
            raise
        return f"The script cannot go on with what your functions returned: {error}"
    return ""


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
    from mlclass.grader.own_functions import learners_functions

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
    terminal.say(tally(check for _, check in checks), "bold")
    used = [provenance for report in reports for provenance in report.data_used]
    stand_ins = [each.file_name for each in used if each.origin is Origin.STAND_IN]
    if stand_ins:
        terminal.say(
            f"Stand-ins were used for {', '.join(stand_ins)}. "
            "For the course's own numbers, run `mlclass download` first."
        )
    return all(check.passed is not False for _, check in checks)
