"""`mlclass diagnose` as one call on arrays."""

from os import PathLike
from pathlib import Path

from numpy.typing import ArrayLike

from mlclass.diagnosis.reading.dataset import Names, dataset_of
from mlclass.diagnosis.reading.table import table_of_arrays
from mlclass.diagnosis.report.result import Diagnosis, summarize
from mlclass.diagnosis.study.experiment import experiment
from mlclass.diagnosis.study.plan import plan_study
from mlclass.output.terminal import Terminal


def diagnose(
    X: ArrayLike,
    y: ArrayLike,
    *,
    model: str = "linear",
    task: str | None = None,
    baseline: float | None = None,
    seed: int = 1,
    categorical: Names = (),
    drop: Names = (),
    keep: Names = (),
    group: str | int | None = None,
    shuffle: bool = False,
    missing: Names | None = None,
    out: str | PathLike[str] | None = None,
) -> Diagnosis:
    """Tune a model that predicts y from X, and say whether it has high bias or high variance.

    X is an (m, n) matrix or a DataFrame, of numbers or text, with NaN or None where a value is
    missing. y holds m values or class labels. The options are those of `mlclass diagnose`; a
    matrix's columns are named by their numbers, from 0. Nothing is printed. With `out`, the
    page, the figures and `results.json` are written to that folder.
    """
    dataset = dataset_of(
        table_of_arrays(X, y),
        task=task,
        categorical=categorical,
        drop=drop,
        keep=keep,
        group=group,
        missing=missing,
    )
    study = plan_study(dataset, model, baseline, seed, shuffle=shuffle)
    if out is None:
        return summarize(study, experiment(study))
    from mlclass.diagnosis.report.publishing import publish  # It imports matplotlib, which is slow.

    return publish(study, "Your data", Terminal(quiet=True), Path(out))
