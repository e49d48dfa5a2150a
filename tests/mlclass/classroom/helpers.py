import csv
import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tests.solutions import python

RIGHT = python("ex4")
HALVED = python("ex4", "lam / (2 * m)", "lam / m")  # 85 points.


def zipped(files, compression=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", compression) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def saved(path, files):
    """As a zip, if the path ends like one, or else as a folder."""
    if path.suffix == ".zip":
        path.write_bytes(zipped(files))
        return path
    for name, contents in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


def rows(path="grades/grades.csv", separator=","):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file, delimiter=separator)}


def scores(path="grades/grades.csv"):
    return {name: row["score"] for name, row in rows(path).items()}
