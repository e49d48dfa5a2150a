"""Copies, time, groups and leaks must not make a model look better than it is."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.datasets import load_iris

from mlclass.diagnosis import diagnose
from mlclass.diagnosis.reading.dataset import dataset_of
from mlclass.diagnosis.reading.table import table_of_arrays
from mlclass.diagnosis.study.copies import find_originals
from mlclass.diagnosis.study.leaks import find_leaks
from mlclass.diagnosis.study.splitting import split_dataset


def dataset(X, y, **options):
    return dataset_of(table_of_arrays(pd.DataFrame(X), y), **options)


def test_copies_of_coin_flips_cannot_be_predicted():
    rng = np.random.default_rng(0)
    rows = rng.permutation(np.repeat(np.arange(300), 4))
    X, y = rng.integers(20, 100, (300, 4)), rng.integers(2, size=300)
    result = diagnose(X[rows], y[rows], model="tree")
    assert (result.copies, result.rows) == (900, 1200)
    assert result.test_error > 0.35
    assert result.verdict != "good fit"
    assert "900 duplicate rows" in result.notes[0]


@pytest.mark.parametrize("columns", [3, 8, 16])
def test_rows_of_coarse_columns_merely_coincide(columns):
    rng = np.random.default_rng(0)
    party = rng.integers(2, size=1000)
    votes = (party ^ (rng.random((columns, 1000)) < 0.1)).astype(float)
    assert len(np.unique(votes, axis=1).T) < 600
    assert np.sum(find_originals(list(votes)) != np.arange(1000)) <= 10


@settings(max_examples=25, deadline=None)
@given(st.lists(st.integers(10, 60), min_size=2, max_size=6), st.integers(0, 99))
def test_every_row_is_dealt_once_and_every_class_fairly(sizes, seed):
    y = np.repeat(np.arange(len(sizes)), sizes)
    split = split_dataset(
        dataset({"x": np.sin(np.arange(len(y)))}, y, task="classification"),
        seed,
        shuffle=False,
        repeat=True,
    )
    for train, val in split.folds:
        assert sorted([*train, *val, *split.test]) == list(range(len(y)))
        for rows in val, split.test:
            assert np.all(np.abs(np.bincount(y[rows]) - 0.2 * np.array(sizes)) < 1.25)
        assert set(y[train[: len(train) * 3 // 4]]) == set(y)


def test_one_persons_rows_stay_together():
    rng = np.random.default_rng(0)
    person = np.repeat(np.arange(60), 6)
    X = {"person": person, "height": rng.normal(size=60)[person] + rng.normal(0, 0.001, 360)}
    y = rng.normal(size=60)[person] + rng.normal(0, 0.1, 360)
    split = split_dataset(dataset(X, y, group="person"), seed=1, shuffle=False)
    for rows in ([*fold, split.test] for fold in split.folds):
        assert sum(len(set(person[each])) for each in rows) == 60
    alone, together = (
        diagnose(pd.DataFrame(X), y, model="tree", group=g) for g in [None, "person"]
    )
    assert alone.test_error < 0.1 < together.test_error
    assert (together.split, [name for name, _ in together.columns]) == ("by group", ["height"])


def rentals(date_format="%Y-%m-%d"):
    """Each day has a level of its own, which no earlier day foretells."""
    rng = np.random.default_rng(0)
    day = np.repeat(np.arange(100), 6)
    dates = (pd.Timestamp("2031-01-01") + pd.to_timedelta(day, "D")).strftime(date_format)
    X = pd.DataFrame({"date": dates, "hour": np.tile(np.arange(6), 100)})
    return X, rng.normal(0, 50, 100)[day] + rng.normal(size=600)


@pytest.mark.parametrize(
    "written",
    [
        "%Y-%m-%d",
        "%d/%m/%Y",
        "%m/%d/%y",
        "%d.%m.%Y",
        "%Y-%m-%d %I:%M %p",
        "%Y%m%d",
        "%B %d, %Y",
        "%d-%b-%y",
        "%Y%m%dT%H%M%S",
    ],
)
@pytest.mark.parametrize("direction", [1, -1])
def test_a_table_in_date_order_is_split_in_that_order(written, direction):
    X, y = rentals(written)
    split = split_dataset(dataset(X[::direction], y[::direction]), seed=1, shuffle=False)
    ((train, val),), day = split.folds, np.repeat(np.arange(100), 6)[::direction]
    assert [(day[rows].min(), day[rows].max()) for rows in (train, val, split.test)] == [
        (0, 59),
        (60, 79),
        (80, 99),
    ]


def test_a_new_day_cannot_be_predicted_unless_the_rows_are_shuffled():
    X, y = rentals()
    X["date"] = pd.to_datetime(X["date"])
    by_date, shuffled = (diagnose(X, y, model="tree", shuffle=each) for each in [False, True])
    assert (by_date.split, shuffled.split) == ("by date", "shuffled")
    assert by_date.test_error > 0.8 * by_date.constant_test_error > 10 * shuffled.test_error
    assert "from 2031-03-22 on" in by_date.notes[0]
    assert diagnose(X, y, drop="date").split == diagnose(X.set_index("date"), y).split == "by date"


def test_a_change_over_time_is_not_variance():
    rng = np.random.default_rng(0)
    X, _ = rentals()
    X["x"] = rng.normal(size=600)
    y = np.where(np.arange(600) < 360, 3, 6) * X["x"] + rng.normal(size=600)
    result = diagnose(X, y, baseline=0.5)
    assert (result.verdict, result.more_data_helps) == ("unclear", None)


@pytest.mark.parametrize("model", ["linear", "boosted"])
def test_a_class_may_first_appear_late(model):
    X, _ = rentals()
    y = np.where(np.arange(600) >= 500, "new", np.where(X["hour"] % 2, "odd", "even"))
    assert diagnose(X, y, model=model).test_error >= 100 / 120


RNG = np.random.default_rng(0)
A, B, NOISE = RNG.integers(1, 200, 300), RNG.integers(1, 500, 300), RNG.normal(size=300)
LEFT = RNG.integers(2, size=300)
LEAKS = {
    "in words": ({"status": np.where(LEFT, "gone", "active")}, LEFT),
    "by its empty cells": ({"reason": np.where(LEFT, (A % 60).astype(str), None)}, LEFT),
    "by its zeros": ({"refund": LEFT * (A + 50)}, LEFT),
    "cut into classes": ({"points": B}, np.where(B >= 250, "pass", "fail")),
    "in another unit": ({"euros": (0.91 * B).round(2)}, B),
    "as a logarithm": ({"log": np.log(B)}, B),
    "as a band": ({"band": np.array(list("lmh"))[B // 170]}, B),
    "as a sum": ({"a": A, "b": B}, A + B),
    "as a sum with gaps": ({"a": np.where(np.arange(300) < 6, np.nan, A), "b": B}, A + B),
    "as a product": ({"a": A, "b": B}, A * B),
}


@pytest.mark.parametrize("kind", LEAKS)
def test_a_leak_is_found_until_it_is_vouched_for(kind):
    columns, y = LEAKS[kind]
    X = {"other": NOISE, **columns}
    (leak,) = find_leaks(dataset(X, y, keep=[]), np.arange(300))
    assert leak.columns == list(columns)
    assert find_leaks(dataset(X, y, keep=columns), np.arange(300)) == []


def test_a_leak_makes_the_verdict_unclear():
    X, y = pd.DataFrame({"a": A, "b": B, "other": NOISE}), A + B
    result = diagnose(X, y)
    assert (result.verdict, result.leaks, result.more_data_helps) == ("unclear", ["a", "b"], None)
    assert diagnose(X, y, keep=["a", "b"]).verdict == "good fit"
    assert diagnose(X, y, drop="a").leaks == []


def test_an_easy_table_is_no_leak():
    X, y = load_iris(return_X_y=True)
    easy = [(X, y), (X[:100], y[:100]), ({"x": NOISE}, 3 * NOISE + 0.1 * np.sin(A))]
    assert [find_leaks(dataset(X, y), np.arange(len(y))) for X, y in easy] == [[], [], []]
