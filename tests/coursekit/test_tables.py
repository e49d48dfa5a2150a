"""The exercises' text files, as people save them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursekit import BadInput
from coursekit.data.tables import read_columns, read_numbers
from coursekit.data.tables.written_numbers import read_number

MATRIX = [[1.5, 20.25], [-2.0, 0.125], [3.75, 400.0]]
CLEAN = "1.5,20.25\n-2,0.125\n3.75,400\n"
SAVED = {
    "clean": CLEAN,
    "Windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "German": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces and decimal commas": CLEAN.replace(",", " ").replace(".", ","),
    "Octave's save": "# name: data\n# rows: 3\n " + CLEAN.replace(",", "   ") + "\n\n",
    "a title and a header": "Profits, 2020\n\nsize,profit\n" + CLEAN,
    "blank rows and commas at the end": CLEAN.replace("\n", ",\n,,\n"),
    "a total": CLEAN + "Total,420.375\n",
}


def saved(text, folder):
    (folder / "data.txt").write_bytes(text.encode())
    return folder / "data.txt"


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_matrix(way, tmp_path):
    assert np.array_equal(read_numbers(saved(SAVED[way], tmp_path), 2), MATRIX)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.5x,2\n" + CLEAN, "line 1: column 1 must be a number, not '1.5x'"),
        (CLEAN + "#DIV/0!,2\n", "line 4: column 1 must be a number"),
        ("#N/A,2\n" + CLEAN, "line 1: column 1 must be a number"),
        (CLEAN + "1,2,3\n", "line 4: 3 values for 2 columns"),
        (CLEAN + "1,\n", "line 4: column 2 is missing"),
        (CLEAN + "1,1e999\n", "line 4: column 2 must be a number"),
        (CLEAN + '1,"2\n3,4\n', "line 4 has a quotation mark that is never closed"),
        (CLEAN + '1,"2\n3,4\n5,6"\n', "makes one row of lines 4 to 6"),
        ("1\t999\n2\t1.012\n", "line 2: '1.012' may have"),
        ("", "no line of numbers"),
    ],
)
def test_a_fault_is_refused_with_its_line(text, cause, tmp_path):
    with pytest.raises(BadInput, match=cause):
        read_numbers(saved(text, tmp_path), 2)


def test_columns_are_found_by_name(tmp_path):
    path = saved('Patients\n\nsex;note; AGE\nF;"two\nlines";40,5\n\nM;;61\n', tmp_path)
    table = read_columns(path, numbers=["Age"], text=["Sex"])
    assert table.columns["Age"].tolist() == [40.5, 61]
    assert (table.columns["Sex"].tolist(), table.lines) == (["F", "M"], [4, 7])
    with pytest.raises(BadInput, match="no columns called Height"):
        read_columns(path, numbers=["Age", "Height"])


@given(st.integers(-(10**12), 10**12))
def test_a_number_is_read_back_in_either_style(cents):
    english = f"{cents / 100:,.2f}"
    assert read_number(english, ".") == cents / 100
    assert read_number(english.translate(str.maketrans(",.", ".,")) + " €", ",") == cents / 100
