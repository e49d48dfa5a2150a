"""The two curves of a diagnosis."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from c2w3_advice.curves import Curve
from coursekit.reports.plotting import BLACK, canvas, draw_lines, draw_settings, use_log_scale
from mlclass.diagnosis.study.experiment import Model, Outcome
from mlclass.diagnosis.study.models import Family


def validation_curve(family: Family, curve: Curve[Model], measure: str) -> Figure:
    figure, ax = canvas()
    draw_settings(ax, family.settings, curve.lines, family.setting, "Error", curve.best)
    _finish(ax, curve, measure)
    return figure


def learning_curve(outcome: Outcome, measure: str) -> Figure:
    figure, ax = canvas()
    ax.axhline(outcome.baseline, color=BLACK, linestyle="-.", linewidth=1, label="baseline")
    draw_lines(ax, outcome.sizes, outcome.learning.lines, "Training rows", "Error")
    _finish(ax, outcome.learning, measure)
    return figure


def _finish(ax: Axes, curve: Curve[Model], measure: str) -> None:
    ax.set_title(f"The error is {measure}")
    lowest = np.min(curve.error_val)
    # One wild error would flatten all the others.
    if 0 < 30 * lowest < np.max(curve.error_val) and np.min(curve.error_train) > 0:
        use_log_scale(ax)
    else:
        ax.set_ylim(-0.03 * ax.get_ylim()[1], 1.05 * ax.get_ylim()[1])
