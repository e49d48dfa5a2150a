"""The output folder: a page for each report, an index that leads to them, and one JSON file.

A report takes the place of the last one of its name, and leaves the others as they are.
"""

import json
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from coursekit.data.course_files import Origin
from coursekit.reports.report import Report
from mlclass.exercises import EXERCISES, exercise_named
from mlclass.output import files
from mlclass.output.pages import index_of

PAGE, RESULTS, DIAGNOSIS = "index.html", "results.json", "diagnose"
EARLIER_PAGE = "earlier.html"  # Version 0.1 had one page for everything. It is kept as this.
SEAL = files.Seal("<!-- Written by mlclass, which replaces it only while it is unedited: {} -->")
RUN_KEYS = ["generator", "seed", "method", "data", "checks", "reports"]  # The rest: a diagnosis.


def prepare(folder: Path, names: Collection[str]) -> None:
    """Find out now, and not after the work, whether these reports can be written without harm."""
    files.claim(folder / PAGE, _is_our_index)
    files.claim(folder / RESULTS, _is_our_results)
    for name in names:
        files.claim(page_path(folder, name), SEAL.is_intact)
    index = _contents(folder / PAGE)
    if _is_from_0_2(index) and _results_in(folder)["reports"].keys() - names:
        files.replace(folder / EARLIER_PAGE, index, lambda contents: contents == index)


def page_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.html"


def add(folder: Path, report: Report, page: str, facts: Mapping[str, Any]) -> Path:
    """Return the path of its page. The facts go to the top level of the JSON."""
    path = page_path(folder, report.name)
    files.replace(path, SEAL.on(page), SEAL.is_intact)
    results = _with_report(_results_in(folder), report, facts)
    text = json.dumps(results, indent=1, allow_nan=False) + "\n"
    files.replace(folder / RESULTS, text, _is_our_results)
    is_alone = list(results["reports"]) == [DIAGNOSIS]
    index = page if is_alone else index_of(_entries(folder, results))
    files.replace(folder / PAGE, SEAL.on(index), _is_our_index)
    return path


def _with_report(old: dict[str, Any], report: Report, facts: Mapping[str, Any]) -> dict[str, Any]:
    if report.name == DIAGNOSIS:
        old = {key: value for key, value in old.items() if key in RUN_KEYS}
    data = {used.file_name: used.origin.value for used in report.data_used}
    entry = {"title": report.title, **_settings(facts), "data": data, "stopped": report.stopped}
    reports = {**old["reports"], report.name: entry}
    reports = {name: reports[name] for name in [*EXERCISES, DIAGNOSIS] if name in reports}
    checks = [check for check in old["checks"] if check["exercise"] != report.name]
    checks += [
        {
            "exercise": report.name,
            "name": check.name,
            "expected": _plain(check.expected),
            "actual": _plain(check.actual),
            "source": check.source,
            "passed": check.passed,
            "rule": check.rule,
        }
        for check in report.checks
    ]
    checks = [check for name in reports for check in checks if check["exercise"] == name]
    return {**old, **facts, "data": old["data"] | data, "reports": reports, "checks": checks}


def _results_in(folder: Path) -> dict[str, Any]:
    empty = {"generator": "mlclass", "data": {}, "checks": []}
    results: dict[str, Any] = empty | files.json_object(_contents(folder / RESULTS))
    if "reports" not in results:  # It is new, or from version 0.1.
        names = {check["exercise"] for check in results["checks"]}
        titles = {name: exercise_named(name).title for name in EXERCISES if name in names}
        titles |= {DIAGNOSIS: "Your data"} if "verdict" in results else {}
        results["reports"] = {n: {"title": t, **_settings(results)} for n, t in titles.items()}
    return results


def _settings(facts: Mapping[str, Any]) -> dict[str, Any]:
    return {key: facts[key] for key in ("seed", "method") if key in facts}


def _entries(folder: Path, results: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [
        {
            **entry,
            "name": name,
            "link": _link(folder, name),
            "outcomes": Counter(c["passed"] for c in results["checks"] if c["exercise"] == name),
            "stand_ins": Origin.STAND_IN.value in entry.get("data", {}).values(),
            "verdict": results.get("verdict") if name == DIAGNOSIS else None,
        }
        for name, entry in results["reports"].items()
    ]


def _link(folder: Path, name: str) -> str | None:
    if page_path(folder, name).exists():
        return page_path(folder, name).name
    return f"{EARLIER_PAGE}#{name}" if (folder / EARLIER_PAGE).exists() else None


def _contents(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _is_our_index(contents: bytes) -> bool:
    return SEAL.is_intact(contents) or _is_from_0_2(contents)


def _is_from_0_2(page: bytes) -> bool:
    return b'<meta name="generator" content="mlclass">' in page[:200]


def _is_our_results(contents: bytes) -> bool:
    match files.json_object(contents):
        case {"generator": "mlclass", "data": dict(), "checks": list(checks)}:
            keys = {"exercise", "passed"}
            return all(isinstance(check, dict) and keys <= check.keys() for check in checks)
    return False


def _plain(value: Any) -> Any:
    """As lists and numbers. JSON has no NaN, so that becomes null."""
    array = np.asarray(value)
    if array.dtype.kind == "f":
        array = np.where(np.isfinite(array), array.astype(object), np.array(None))
    return array.tolist()
