"""`mlclass diagnose` on tables as people save them."""

import json
from pathlib import Path

import numpy as np
import pytest

from mlclass.diagnosis.reading.dataset import dataset_of
from mlclass.diagnosis.reading.table_file import read_table

RNG = np.random.default_rng(0)
AREA, TOWN = RNG.uniform(40, 200, 60).round(1), RNG.choice(["Köln", "Bonn"], 60)
PRICE = (20 * AREA + 300 * (TOWN == "Köln") + RNG.normal(0, 50, 60)).round(2)
ROWS = zip(AREA, TOWN, PRICE, strict=True)
CLEAN = "area,town,price\n" + "".join(f"{area},{town},{price}\n" for area, town, price in ROWS)
GERMAN = CLEAN.replace(",", ";").replace(".", ",")
SAVED = {
    "clean": CLEAN,
    "semicolons and decimal commas": GERMAN,
    "tabs": CLEAN.replace(",", "\t"),
    "tabs and decimal commas": GERMAN.replace(";", "\t"),
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n,,\n", 9),
    "a title": "House prices, 2020\n\n" + CLEAN,
    "a spreadsheet's title": "price;;\n;;\n" + GERMAN,
    "capitals": CLEAN.replace("price", " PRICE "),
    "spaces": CLEAN.replace(",", " , "),
    "commas at the end": CLEAN.replace("\n", ",\n"),
    "a total": CLEAN + f"Total,,{PRICE.sum()}\n",
}


def saved(text, folder=Path(), encoding="utf-8"):
    (folder / "table.csv").write_bytes(text.encode(encoding))
    return folder / "table.csv"


def results():
    return json.loads(Path("results/results.json").read_bytes())


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_data(way, tmp_path):
    dataset = dataset_of(read_table(saved(SAVED[way], tmp_path), "price"))
    area, town, *_ = dataset.features
    assert np.array_equal(dataset.y, PRICE)
    assert np.array_equal(area.values, AREA)
    assert np.array_equal(np.take(town.categories, town.values.astype(int)), TOWN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("price", "cost"), "The columns are 'area', 'town', 'cost'"),
        (CLEAN.replace("area", "price"), "2 columns are called 'price'"),
        (CLEAN + "about 90,Bonn,1\n", "'about 90' in row 62"),
        (CLEAN + "90,Bonn, Beuel,1\n", "row 62 has more cells"),
        (CLEAN + '90,"Bonn,1\n80,Bonn,2\n', "quotation mark"),
        ("area;price\n" + "1,250;7\n" * 30, "--decimal"),
        ("", "no header"),
        ("area,price\n", "at least 20"),
        ("area,price\n" + "1,2\n" * 500_001, "limit is 500,000"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_cannot_be_read_is_refused_in_one_line(text, cause, mlclass):
    run = mlclass("diagnose", saved(text), "--target", "price")
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert cause in run.err


def test_another_encoding_is_asked_for_and_then_read(mlclass):
    command = "diagnose", saved(CLEAN, encoding="cp1252"), "--target", "price"
    assert "--encoding cp1252" in mlclass(*command).err
    assert "'Köln'" in mlclass(*command, "--encoding", "cp1252").out


def test_the_report_says_what_was_done_and_names_stay_text(mlclass):
    name = "<b>[bold]$\\x$"
    lines = (CLEAN.replace("area", name) + ",Bonn,2000\n90,Bonn,\n").splitlines()
    table = "".join(f"{i or 'id'},{line}\n" for i, line in enumerate(lines))
    run = mlclass("diagnose", saved(table), "--target", "price")
    assert run.status == 0
    for words in [name, "for regression", "1 row (63)", "Left out 'id'", "1 empty cell filled"]:
        assert words in run.text
    page = Path("results/index.html").read_text(encoding="utf-8")
    assert "<b>" not in page
    assert "&lt;b&gt;[bold]" in page
    assert len(list(Path("results").glob("*.png"))) == 2
    assert (results()["task"], results()["rows"]) == ("regression", 61)
    assert f"Verdict: {results()['verdict']}" in run.text
    assert {"train_error", "validation_error", "test_error"} <= set(results())


def test_skewed_classes_lead_with_precision_and_recall(mlclass):
    rng = np.random.default_rng(0)
    x = rng.normal(size=1000)
    kinds = np.where(x + rng.normal(0, 0.3, 1000) > 1.7, "fraud", "fine")
    table = "x,kind\n" + "".join(f"{a},{b}\n" for a, b in zip(x, kinds, strict=True))
    text = mlclass("diagnose", saved(table), "--target", "kind").text
    assert text.index("Precision, recall and F1") < text.index("The validation curve")
    assert "F1 of 'fraud'" in text
    assert results()["test_error"] < 0.5 < results()["constant_test_error"]


def test_the_heart_data(mlclass, course_file):
    assert mlclass("diagnose", course_file("heart.csv"), "--target", "heartdisease").status == 0
    assert (results()["task"], results()["rows"]) == ("classification", 918)
    assert results()["test_error"] < 0.2  # The course's models get 11 to 15% wrong.
