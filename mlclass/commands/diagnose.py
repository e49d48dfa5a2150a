"""mlclass diagnose"""

from argparse import Namespace

import matplotlib.pyplot as plt

from coursekit.errors import BadInput
from mlclass.diagnosis.reading.dataset import dataset_of
from mlclass.diagnosis.reading.table_file import read_table
from mlclass.diagnosis.report.publishing import publish
from mlclass.diagnosis.study.plan import plan_study
from mlclass.output import folder
from mlclass.output.live_view import choose_backend
from mlclass.output.terminal import Terminal


def main(options: Namespace) -> int:
    """Return 0 whatever the verdict: it is a finding, and not a failure."""
    separator = "\t" if options.sep in ("tab", "\\t") else options.sep
    if separator is not None and len(separator) != 1:
        raise BadInput(f"--sep must be one character, or 'tab', not {separator!r}")
    choose_backend(windows=options.show)
    dataset = dataset_of(
        read_table(
            options.table,
            options.target,
            encoding=options.encoding,
            separator=separator,
            decimal=options.decimal,
            header_row=options.header_row,
        ),
        task=options.task,
        categorical=options.categorical,
        drop=options.drop,
        keep=options.keep,
    )
    study = plan_study(dataset, options.model, options.baseline, options.seed)

    terminal = Terminal()
    publish(study, options.table.name, terminal, options.out, windows=options.show)
    terminal.say(f"\nThe report: {options.out / folder.PAGE}", wrap=False)
    if options.show:
        plt.show()
    return 0
