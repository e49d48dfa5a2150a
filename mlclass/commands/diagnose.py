"""mlclass diagnose"""

from argparse import Namespace

from coursekit.errors import BadInput
from mlclass.diagnosis.reading.dataset import dataset_of
from mlclass.diagnosis.reading.table_file import read_table
from mlclass.diagnosis.report.publishing import publish
from mlclass.diagnosis.study.plan import plan_study
from mlclass.output import folder
from mlclass.output.live_view import require_windows, wait_for_windows
from mlclass.output.terminal import Terminal

SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " "}
QUOTES = {"double": '"', "single": "'", "none": ""}


def main(options: Namespace) -> int:
    """Return 0 whatever the verdict: it is a finding, and not a failure."""
    separator = SEPARATORS.get(options.sep, options.sep)
    if separator is not None and (len(separator) != 1 or separator in '"\r\n'):
        raise BadInput(f"--sep must be one character, 'tab' or 'space', not {separator!r}")
    if options.show:
        require_windows()
    dataset = dataset_of(
        read_table(
            options.table,
            options.target,
            encoding=options.encoding,
            separator=separator,
            quote=QUOTES.get(options.quote),
            sheet=options.sheet,
            decimal=options.decimal,
            header_row=options.header_row,
        ),
        task=options.task,
        categorical=options.categorical,
        drop=options.drop,
        keep=options.keep,
        group=options.group,
        missing=options.missing,
    )
    study = plan_study(
        dataset, options.model, options.baseline, options.seed, shuffle=options.shuffle
    )

    terminal = Terminal()
    publish(study, options.table.name, terminal, options.out, windows=options.show)
    terminal.say(f"\nThe report: {folder.page_path(options.out, folder.DIAGNOSIS)}", wrap=False)
    if options.show:
        wait_for_windows()
    return 0
