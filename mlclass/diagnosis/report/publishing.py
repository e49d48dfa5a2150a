"""Carry out a study in view: on the terminal, and in the output folder."""

from dataclasses import asdict
from pathlib import Path

from coursekit.reports.report import Report
from mlclass.diagnosis.report.narrator import Narrator
from mlclass.diagnosis.report.result import Diagnosis, summarize
from mlclass.diagnosis.study.experiment import count_fits, experiment
from mlclass.diagnosis.study.plan import Study
from mlclass.output import folder
from mlclass.output.live_view import LiveView, figure_style
from mlclass.output.terminal import Terminal


def publish(
    study: Study, title: str, terminal: Terminal, out: Path, *, windows: bool = False
) -> Diagnosis:
    folder.prepare(out)
    report = Report("diagnose", title, LiveView(terminal, out, windows=windows))
    narrator = Narrator(report, study)
    terminal.rule(f"{report.name}: {title}")
    narrator.data()
    with report.progress("Fitting models", count_fits(study)) as advance:
        outcome = experiment(study, advance)
    with figure_style():
        narrator.outcome(outcome)
    diagnosis = summarize(study, outcome)
    folder.write(out, [report], asdict(diagnosis))
    return diagnosis
