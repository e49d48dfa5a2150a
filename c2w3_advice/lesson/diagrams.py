"""What week 3's lesson draws without any data."""

from matplotlib.figure import Figure

from coursekit.reports.plotting import BLUE, ORANGE, canvas


def two_gaps() -> Figure:
    """Made-up errors, in per cent: the baseline, on the training set and on the validation set."""
    cases = {"good fit": (8, 9, 10), "high bias": (8, 20, 21), "high variance": (8, 9, 21)}
    cases["both"] = (8, 18, 28)
    figure, ax = canvas(6.4, 2.6)
    parts = {"baseline": "lightgrey", "up to the training error": BLUE}
    parts["on to the validation error"] = ORANGE
    ends = [(0, *errors) for errors in cases.values()]
    for i, (label, colour) in enumerate(parts.items()):
        widths, starts = [end[i + 1] - end[i] for end in ends], [end[i] for end in ends]
        ax.barh(list(cases), widths, left=starts, color=colour, label=label)
    ax.invert_yaxis()
    ax.set(xlabel="Error (%)")
    figure.legend(loc="outside upper center", ncols=3)
    return figure
