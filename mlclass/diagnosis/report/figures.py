"""The two curves of a diagnosis."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from coursekit.arrays import Array
from coursekit.reports.plotting import BLACK, canvas, draw_lines, draw_settings, use_log_scale
from mlclass.diagnosis.study.experiment import Outcome
from mlclass.diagnosis.study.fitting import Trial
from mlclass.diagnosis.study.models import Family


def validation_curve(family: Family, outcome: Outcome, measure: str) -> Figure:
    figure, ax = canvas()
    lines = _lines(outcome.tuning)
    draw_settings(ax, family.settings, lines, family.setting, "Error", outcome.chosen)
    _finish(ax, lines, measure)
    return figure


def learning_curve(outcome: Outcome, measure: str) -> Figure:
    figure, ax = canvas()
    lines = _lines(outcome.learning)
    ax.axhline(outcome.baseline, color=BLACK, linestyle="-.", linewidth=1, label="baseline")
    draw_lines(ax, outcome.sizes, lines, "Training rows", "Error")
    _finish(ax, lines, measure)
    return figure


def _lines(trials: Sequence[Trial]) -> dict[str, Array]:
    return {
        "training": np.array([trial.train_error for trial in trials]),
        "validation": np.array([trial.val_error for trial in trials]),
    }


def _finish(ax: Axes, lines: dict[str, Array], measure: str) -> None:
    ax.set_title(f"The error is {measure}")
    train, val = lines.values()
    # One wild error would flatten all the others.
    if 0 < 30 * val.min() < val.max() and train.min() > 0:
        use_log_scale(ax)
    else:
        ax.set_ylim(-0.03 * ax.get_ylim()[1], 1.05 * ax.get_ylim()[1])
