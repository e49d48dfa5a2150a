"""Shapes that well-known public tables have, in generated versions."""

import numpy as np
import pandas as pd
import pytest

from mlclass.diagnosis import diagnose
from mlclass.diagnosis.reading.table_file import read_table

M = 400
DAYS = pd.date_range("2020-01-01", periods=M)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize(
    ("parts", "split"),
    [
        ({"year": DAYS.year, "month": DAYS.month, "day": DAYS.day}, "by date"),
        ({"yr": DAYS.year - 2020, "mnth": DAYS.month, "day_of_week": DAYS.day_of_week}, "by date"),
        ({"arrival_year": DAYS.year, "ArrivalMonth": DAYS.month_name()}, "by date"),
        ({"model_year": np.arange(M) // 30 + 70}, "shuffled"),
        ({"Yr Sold": np.arange(M) // 80 + 2006, "Mo Sold": np.arange(M) * 7 % 12 + 1}, "shuffled"),
    ],
)
def test_a_date_may_be_spread_over_columns(rng, parts, split):
    X = pd.DataFrame({"x": rng.normal(size=M), **parts})
    assert diagnose(X, X["x"] + rng.normal(size=M)).split == split


@pytest.mark.parametrize("is_a_date", [False, True])
def test_copies_may_each_have_a_number_or_a_date_of_their_own(rng, is_a_date):
    rows = rng.permutation(np.arange(M) % 100)
    X = pd.DataFrame(rng.normal(size=(100, 3))[rows], columns=["a", "b", "c"])
    X["stamp"] = rng.permutation(DAYS) if is_a_date else rng.integers(10**6, size=M)
    assert diagnose(X, rng.integers(2, size=100)[rows]).copies == 300


def test_rows_that_differ_in_a_whole_amount_are_no_copies(rng):
    X = pd.DataFrame({"salary": rng.integers(10**5, size=M), "sex": rng.integers(2, size=M)})
    assert diagnose(X, rng.integers(2, size=M)).copies == 0


def test_a_cell_that_is_filled_for_nearly_all_of_one_class_is_a_leak(rng):
    survived = rng.random(M) < 0.4
    boats = np.where(survived & (np.arange(M) % 20 > 0), rng.choice(["A", "B", "C"], M), None)
    X = pd.DataFrame({"age": rng.normal(size=M), "boat": boats})
    assert diagnose(X, survived).leaks == ["boat"]


@pytest.mark.parametrize("factor", [0.4, 1.5])
def test_the_target_rounded_in_another_unit_is_a_leak(rng, factor):
    y = rng.lognormal(3, 0.45, size=700).round(1)
    X = pd.DataFrame({"x": rng.normal(size=700), "other": (factor * y).round()})
    assert diagnose(X, y).leaks == ["other"]


def test_a_whole_number_that_predicts_well_is_no_leak(rng):
    x = rng.integers(20, size=M)
    assert diagnose(pd.DataFrame({"x": x}), 3 * x + rng.normal(0, 0.4, size=M)).leaks == []


def test_a_few_tickets_with_letters_make_the_column_an_identifier(mlclass, rng):
    tickets = [f"PC {n}" if n % 50 == 0 else str(n) for n in range(17000, 17000 + 3 * M, 3)]
    table = {"ticket": tickets, "x": rng.normal(size=M), "y": rng.normal(size=M)}
    pd.DataFrame(table).to_csv("table.csv", index=False)
    assert "Left out 'ticket'" in mlclass("diagnose", "table.csv", "--target", "y").text


def test_more_data_is_not_advised_at_an_error_near_zero(rng):
    y = np.arange(300) % 3
    X = 4 * np.eye(3)[y] + rng.normal(size=(300, 3))
    assert [diagnose(X, y, seed=seed).more_data_helps for seed in range(2)] == [False, False]


def test_numbered_weeks_are_dates(rng):
    weeks = pd.date_range("2020-01-01", periods=M, freq="W").strftime("%G-W%V")
    X = pd.DataFrame({"x": rng.normal(size=M), "week": weeks})
    assert diagnose(X, X["x"] + rng.normal(size=M)).split == "by date"


@pytest.mark.parametrize(("other", "is_said"), [("a", False), ("2,5", True)])
def test_a_decimal_comma_is_reported_only_for_a_column_of_numbers(tmp_path, other, is_said):
    (tmp_path / "table.csv").write_text(f"tag;y\n1,2;1\n{other};2\n{other};3\n")
    notes = read_table(tmp_path / "table.csv", "y").notes
    assert any("decimal comma" in note for note in notes) == is_said
