"""A table is read rightly, or refused with the option that settles the doubt."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_digits, load_iris

from coursekit import BadInput
from mlclass.diagnosis import diagnose
from mlclass.diagnosis.reading.dataset import dataset_of
from mlclass.diagnosis.reading.dates import as_date
from mlclass.diagnosis.reading.table import table_of_arrays
from mlclass.diagnosis.reading.table_file import read_table

RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=60).round(2), RNG.normal(size=60).round(2)
AROUND_1000 = 700 + 13 * np.arange(60)


@pytest.fixture
def read(tmp_path):
    def read(columns, target="y", *, header=True, sep=",", file=(), **options):
        lines = [*([columns] if header else []), *zip(*columns.values(), strict=True)]
        text = "\n".join(sep.join(map(str, line)) for line in lines)
        (tmp_path / "table.csv").write_text(text, encoding="utf-8")
        return dataset_of(read_table(tmp_path / "table.csv", target, **dict(file)), **options)

    return read


@pytest.mark.parametrize(
    "codes",
    [
        [f"{7590 + i}-VHVE{chr(65 + i % 26)}" for i in range(60)],
        [f"PC {17599 + i}" if i % 5 == 0 else f"{113803 + 7 * i}" for i in range(60)],
        [f"{1000 + i}{chr(65 + i % 26)}" for i in range(60)],
    ],
)
def test_identifiers_are_left_out(codes, read):
    dataset = read({"ticket": codes, "x": X, "y": Y})
    assert [column.name for column in dataset.features] == ["x"]
    assert "Left out 'ticket'" in dataset.notes[0]


@pytest.mark.parametrize("sep", [",", "   "])
def test_a_table_with_no_header_loses_no_row(sep, read):
    dataset = read({"x": X, "kind": ["a", "b"] * 30, "y": Y}, "3", header=False, sep=sep)
    assert np.array_equal(dataset.y, Y)
    assert [column.name for column in dataset.features] == ["1", "2"]


def test_a_header_is_told_from_data_without_numbers_and_with_them(read):
    words = {"size": ["low", "high", "mid"] * 20, "y": ["yes", "no"] * 30}
    assert len(read(words, "2", header=False).y) == len(read(words).y) == 60
    assert np.array_equal(read({"0": X, "1": Y, "2": X * Y}, "1").y, Y)
    assert np.array_equal(read({"2019": X, "2020": Y}, "2020").y, Y)
    assert len(read({"a": X, "b": Y}, "2", header=False, file={"header_row": 0}).y) == 60


def test_a_workbook_is_read(tmp_path):
    frame = pd.DataFrame({"day": pd.date_range("2030-01-01", periods=60), "y": [999, 1.012] * 30})
    with pd.ExcelWriter(path := tmp_path / "book.xlsx") as book:
        pd.DataFrame({"x": X, "y": Y}).to_excel(book, sheet_name="First", index=False)
        frame.to_excel(book, sheet_name="Second", index=False, startrow=2)
    assert np.array_equal(dataset_of(read_table(path, "y")).y, Y)
    second = dataset_of(read_table(path, "y", sheet="second"), task="regression")
    assert (second.y[:2].tolist(), second.ordered_by.name) == ([999, 1.012], "day")
    assert read_table(path, "day").names == ["day", "y"]
    with pytest.raises(BadInput, match="is a workbook"):
        read_table(path, "y", separator=";")
    path.write_text("x,y")
    with pytest.raises(BadInput, match="cannot be read as a workbook"):
        read_table(path, "y")


def test_stray_quotation_marks_swallow_no_rows(read):
    columns = {"x": X, "size": ['"' if i in (10, 40) else "a" for i in range(60)], "y": Y}
    with pytest.raises(BadInput, match=r"lines 12 to 42.*--quote none"):
        read(columns)
    assert np.array_equal(read(columns, file={"quote": ""}).y, Y)
    assert np.array_equal(read({"x": X, "text": ['"one,\ntwo"', "a"] * 30, "y": Y}).y, Y)


@pytest.mark.parametrize(
    ("sep", "other", "thousands", "decimal"),
    [
        ("\t", ["7", "8"] * 30, ".", ","),
        (",", ['"1,2"', '"2,3"', "4"] * 20, ",", "."),
        (";", ["1,2", "2,3", "4"] * 20, ",", "."),
    ],
)
def test_a_mark_between_thousands_is_not_taken_for_a_decimal_mark(
    sep, other, thousands, decimal, read
):
    columns = {"tag": other, "y": [f'"{y:,}"'.replace(",", thousands) for y in AROUND_1000]}
    with pytest.raises(BadInput, match=r"012', in row 26 of 'y'.*--decimal"):
        read(columns, sep=sep)
    assert np.array_equal(read(columns, sep=sep, file={"decimal": decimal}).y, AROUND_1000)


@pytest.mark.parametrize("classes", [["3.1", "3.10", "3.9"], ["007", "7", "8"]])
def test_classes_that_look_like_numbers_stay_apart(classes, read):
    columns = {"x": X, "y": classes * 20}
    assert read(columns, task="classification").classes == classes
    assert read(columns, "x").features[0].categories == classes
    with pytest.raises(BadInput, match="--task classification"):
        read(columns)


def test_a_class_may_be_named_na(read):
    columns = {"x": X, "y": ["EU", "NA", "AS"] * 20}
    with pytest.raises(BadInput, match="--missing"):
        read(columns)
    assert read(columns, missing=[]).classes == ["EU", "NA", "AS"]
    assert len(read(columns, missing="NA").y) == 40
    assert len(read({"x": X, "y": ["male", "female"] * 29 + ["NA"] * 2}).y) == 58


def test_a_few_numbers_and_a_word_are_categories(read):
    (doors,) = read({"doors": ["2", "3", "4", "5more"] * 15, "y": Y}).features
    assert doors.categories == ["2", "3", "4", "5more"]


@pytest.mark.parametrize(("first", "step"), [(45292, 1), (1704067200, 86400)])
def test_dates_may_be_counted_as_spreadsheets_and_unix_do(first, step, read):
    dates = read({"sale_date": first + step * np.arange(60), "x": X, "y": Y}).ordered_by
    assert as_date(dates.values[31]) == "2024-02-01"


def test_a_number_may_mean_no_value(read):
    dataset = read({"x": [-999, *X[1:]], "y": Y}, missing=[-999])
    assert np.flatnonzero(dataset.features[0].is_empty).tolist() == [0]


def test_an_accent_is_one_letter_however_it_is_stored(read):
    (shop,) = read({"shop": ["Caf\u00e9", "Cafe\u0301", "Bar"] * 20, "y": Y}).features
    assert shop.categories == ["Café", "Bar"]


def test_dates_that_read_two_ways_are_not_guessed(read):
    days = [f"{RNG.integers(1, 13):02}/{RNG.integers(1, 13):02}/2024" for _ in range(60)]
    assert "which part of" in read({"day": days, "x": X, "y": Y}).notes[0]


def test_ordered_ratings_are_a_regression_and_numbered_classes_are_not():
    def task(X, y, name="y"):
        return dataset_of(table_of_arrays(X, pd.Series(y, name=name))).task

    rng = np.random.default_rng(0)
    x, even = rng.normal(size=(1000, 2)), rng.integers(1, 6, 1000)
    assert task(x, rng.normal(6, 1, 1000).round().clip(3, 9)) == "regression"
    assert task(x + even[:, None] / 2, even) == task(x, even, "starRating") == "regression"
    assert task(x, even) == task(x + even[:, None], even, "cover_type") == "classification"
    assert (
        task(*load_iris(return_X_y=True)) == task(*load_digits(return_X_y=True)) == "classification"
    )


def test_one_line_of_commas_takes_no_memory_for_the_others(tmp_path):
    rows = "".join(f"{i % 7},{i}\n" for i in range(5000))
    (tmp_path / "table.csv").write_text("x,y\n1,2" + "," * 5000 + "\n" + rows)
    tracemalloc.start()
    table = read_table(tmp_path / "table.csv", "y")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (len(table.row_numbers), peak < 10e6) == (5001, True)


def test_too_many_one_hot_columns_are_refused():
    letters = np.random.default_rng(0).choice(list("abcd"), (60, 900))
    with pytest.raises(BadInput, match="3,600 columns once it is one-hot encoded"):
        diagnose(letters, Y)
