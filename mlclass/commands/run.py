"""mlclass run"""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

import matplotlib.pyplot as plt

from coursekit import fmincg
from coursekit.course_files import Origin, data_folders
from coursekit.report import Report
from coursekit.run import Run
from mlclass.exercises import chosen, module_of
from mlclass.output import folder
from mlclass.output.live_view import LiveView, choose_backend, figure_style
from mlclass.output.terminal import Terminal

MAX_HIDDEN_LAYERS = 10


def main(options: Namespace) -> int:
    exercises = chosen(options.exercises)
    if len(options.hidden) > MAX_HIDDEN_LAYERS:
        raise ValueError(f"--hidden takes at most {MAX_HIDDEN_LAYERS} layers")
    run = Run(
        seed=options.seed,
        method=fmincg if options.method == "fmincg" else options.method,
        data_folders=data_folders(options.data_dir),
        lambda_=options.lambda_,
        iterations=options.iterations,
        hidden=tuple(options.hidden),
    )
    choose_backend(windows=options.show)
    folder.prepare(options.out)

    terminal = Terminal()
    view = LiveView(terminal, options.out, windows=options.show, pause=options.pause)
    reports = []
    with figure_style():
        for name in exercises:
            module = module_of(name, "script")
            reports.append(Report(name, module.TITLE, view))
            terminal.rule(f"{name}: {module.TITLE}")
            module.script(reports[-1], run)

        folder.write(options.out, reports, {"seed": run.seed, "method": options.method})
        all_hold = summarize(terminal, reports)
        terminal.say(f"The worked exercises: {options.out / folder.PAGE}", wrap=False)
        if options.show:
            plt.show()
    return 0 if all_hold else 1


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
    stand_ins = [
        provenance.file_name for provenance in used if provenance.origin is Origin.STAND_IN
    ]
    if stand_ins:
        terminal.say(
            f"Stand-ins were used for {', '.join(stand_ins)}. "
            "For the course's own numbers, run `mlclass download` first."
        )
    return not count[False]
