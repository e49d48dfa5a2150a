"""Figures reach pyplot only if windows are asked for."""

import matplotlib.pyplot as plt
import pytest

from coursekit.reports.plotting import canvas
from coursekit.reports.report import Picture
from mlclass.output.live_view import LiveView
from mlclass.output.terminal import Terminal


@pytest.mark.parametrize("windows", [False, True])
def test_pyplot_gets_the_figure_only_for_a_window(tmp_path, windows):
    figure, _ = canvas(2, 2)
    LiveView(Terminal(), tmp_path, windows=windows).save(figure, Picture("a.png", ""))
    assert any(plt.figure(number) is figure for number in plt.get_fignums()) == windows
    plt.close(figure)
