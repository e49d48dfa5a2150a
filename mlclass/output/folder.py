"""The output folder: figures, one page and one JSON file."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader

from coursekit.errors import BadInput
from coursekit.reports.report import Report
from mlclass.output.plain_text import printable

PAGE, RESULTS = "index.html", "results.json"
SIGNATURES = {
    PAGE: b'<meta name="generator" content="mlclass">',
    RESULTS: b'"generator": "mlclass"',
}


def prepare(folder: Path, signatures: Mapping[str, bytes] = SIGNATURES) -> None:
    """Find out now, and not after the work, whether the results can be written without harm."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if folder.is_file() else error.strerror
        raise BadInput(f"cannot write to {folder}: {reason}. Choose another --out.") from None
    for name, signature in signatures.items():
        path = folder / name
        if path.exists() and signature not in path.read_bytes():
            raise BadInput(f"{path} is not ours to overwrite. Choose another --out.")


def write(folder: Path, reports: Sequence[Report], facts: Mapping[str, Any]) -> None:
    environment = Environment(
        loader=PackageLoader("mlclass.output"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda item: type(item).__name__
    page = environment.get_template("page.html").render(reports=reports)
    (folder / PAGE).write_text(printable(page), encoding="utf-8")

    checks = [
        {
            "exercise": report.name,
            "name": check.name,
            "expected": _plain(check.expected),
            "actual": _plain(check.actual),
            "source": check.source,
            "passed": check.passed,
            "rule": check.rule,
        }
        for report in reports
        for check in report.checks
    ]
    data = {used.file_name: used.origin.value for report in reports for used in report.data_used}
    results = {"generator": "mlclass", **facts, "data": data, "checks": checks}
    (folder / RESULTS).write_text(json.dumps(results, indent=1, allow_nan=False) + "\n")


def _plain(value: Any) -> Any:
    """As lists and numbers. JSON has no NaN, so that becomes null."""
    array = np.asarray(value)
    if array.dtype.kind == "f":
        array = np.where(np.isfinite(array), array.astype(object), np.array(None))
    return array.tolist()
