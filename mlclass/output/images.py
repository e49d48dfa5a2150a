"""Figures as PNG: in a file of ours, or inside a page. Matplotlib's backend is never switched."""

from __future__ import annotations

import io
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING
from warnings import catch_warnings, filterwarnings

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from coursekit.exercise import Exercise


@contextmanager
def figure_style() -> Iterator[None]:
    from matplotlib import rc_context

    from coursekit.reports.plotting import STYLE

    with rc_context({**STYLE, "figure.max_open_warning": 0}), catch_warnings():
        filterwarnings("ignore", "Glyph .* missing")  # A column's name may be in any script.
        yield


def png(figure: Figure) -> bytes:
    file = io.BytesIO()
    options = {"compress_level": 3}
    figure.savefig(file, format="png", metadata={"Software": "mlclass"}, pil_kwargs=options)
    return file.getvalue()


def is_our_png(contents: bytes) -> bool:
    """An image editor drops our signature. Version 0.1 had none, and is known by its settings."""
    head = contents[:200]
    settings = [b"tEXtSoftware\0Matplotlib", b"pHYs\0\0\x10\xeb", b"IDATx^"]  # 110 dpi, level 3.
    return b"tEXtSoftware\0mlclass" in head or all(each in head for each in settings)


def address(figure: Figure) -> str:
    """One that holds the image itself."""
    return f"data:image/png;base64,{b64encode(png(figure)).decode()}"


def diagram_address(exercise: Exercise, function: str) -> str:
    with figure_style():
        return address(getattr(import_module(f"{exercise.package}.lesson.diagrams"), function)())
