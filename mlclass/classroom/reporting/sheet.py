"""grades.csv as a table of text. It is written back with whatever a teacher has added."""

import csv
import io
import re
from pathlib import Path

from coursekit.data.tables.layout import folded
from coursekit.errors import BadInput
from mlclass.exercises import EXERCISES
from mlclass.output import files

FIRST_COLUMNS = ["student", "score", "max_score"]
SEPARATORS = ",;\t|"  # Excel takes a semicolon where the comma is the decimal mark.
PART = re.compile(rf"({'|'.join(EXERCISES)}): .+")

Row = list[str]


class Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.rows: list[Row] = []
        self._above: list[Row] = []  # A title, for one.
        self._header, self._separator = [*FIRST_COLUMNS], ","
        files.claim(path, lambda contents: True)
        self._as_read = path.read_bytes() if path.exists() else b""
        if self._as_read:
            self._read()
        self.add_columns([])

    @property
    def exercises(self) -> list[str]:
        """Those that it has columns for."""
        found = {match[1] for name in self._header if (match := PART.fullmatch(folded(name)))}
        return [name for name in EXERCISES if name in found]

    def column(self, name: str) -> list[str]:
        return [cell for row in self.rows if (cell := self.get(row, name))]

    def get(self, row: Row, column: str) -> str:
        position = self._positions.get(folded(column), len(row))
        return row[position].strip() if position < len(row) else ""

    def set(self, row: Row, column: str, text: str) -> None:
        row += [""] * (len(self._header) - len(row))
        row[self._positions[folded(column)]] = text

    def add_columns(self, columns: list[str]) -> None:
        """Those that it lacks, to the right of everything: a column may have no heading."""
        self._header += [""] * (max(map(len, self.rows), default=0) - len(self._header))
        names = list(map(folded, self._header))
        for column in columns:
            if names.count(folded(column)) > 1:
                raise self.refusal(f"has two columns called {column}. Rename one")
        self._header += [column for column in columns if folded(column) not in names]
        self._positions = {folded(name): j for j, name in enumerate(self._header)}

    def save(self) -> None:
        text = io.StringIO()
        rows = [row + [""] * (len(self._header) - len(row)) for row in self.rows]
        csv.writer(text, delimiter=self._separator).writerows([*self._above, self._header, *rows])
        # Excel reads a file as UTF-8 only if it has a byte-order mark.
        files.replace(self.path, text.getvalue().encode("utf-8-sig"), self._as_read.__eq__)

    def refusal(self, why: str) -> BadInput:
        return BadInput(f"{self.path} {why}, or choose another --out. It is left as it was.")

    def _read(self) -> None:
        try:
            text = self._as_read.decode("utf-8-sig")
        except UnicodeError:
            raise self.refusal('is not UTF-8 text. Save it as "CSV UTF-8"') from None
        for self._separator in SEPARATORS:
            if self._has_our_header(text):
                break
        else:
            raise self.refusal(
                f"is not ours to overwrite: it lacks {', '.join(FIRST_COLUMNS)} or the columns of "
                "the parts. Move it away"
            )

    def _has_our_header(self, text: str) -> bool:
        reader = csv.reader(
            io.StringIO(text, newline=""),
            delimiter=self._separator,
            skipinitialspace=True,
            strict=True,
        )
        self._above = []
        try:
            for self._header in reader:
                if set(FIRST_COLUMNS) <= set(map(folded, self._header)) and self.exercises:
                    break
                self._above.append(self._header)
            else:
                return False
        except csv.Error:  # It has another separator.
            return False
        try:
            self.rows = list(reader)
        except csv.Error as error:
            raise self.refusal(f"is damaged in line {reader.line_num} ({error}). Mend it") from None
        return True
