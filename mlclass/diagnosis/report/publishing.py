"""Carry out a study in view: on the terminal, and in the output folder."""

from dataclasses import asdict
from pathlib import Path

from coursekit.reports.report import Report
from mlclass.diagnosis.report.result import Diagnosis, summarize
from mlclass.diagnosis.report.writer import Writer
from mlclass.diagnosis.study.experiment import count_fits, experiment
from mlclass.diagnosis.study.plan import Study
from mlclass.output import folder
from mlclass.output.images import figure_style
from mlclass.output.live_view import LiveView
from mlclass.output.pages import page_of
from mlclass.output.terminal import Terminal


def publish(
    study: Study, title: str, terminal: Terminal, out: Path, *, windows: bool = False
) -> Diagnosis:
    folder.prepare(out, [folder.DIAGNOSIS])
    report = Report(folder.DIAGNOSIS, title, LiveView(terminal, out, windows=windows))
    writer = Writer(report, study)
    terminal.rule(f"{report.name}: {title}")
    writer.data()
    with report.progress("Fitting models", count_fits(study)) as advance:
        outcome = experiment(study, advance)
    with figure_style():
        writer.outcome(outcome)
    diagnosis = summarize(study, outcome)
    folder.add(out, report, page_of(report), asdict(diagnosis))
    return diagnosis
