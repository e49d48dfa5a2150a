"""ex8's script, on the course's files and on others."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from scipy.io import savemat

from coursekit import BadInput
from ex8_anomaly_recommender import loadMovieList
from ex8_anomaly_recommender.lesson import stand_ins


def verdicts():
    checks = json.loads(Path("results/results.json").read_text())["checks"]
    return {check["name"]: check["passed"] for check in checks}


def test_the_courses_figures(mlclass, course_file):
    run = mlclass("run", "ex8", "--data-dir", course_file("ex8_movies.mat").parent)
    for figure in ["8.99e-05", "1.38e-18", "117", "22.22", "31.34", "39030.147"]:
        assert figure in run.out
    assert set(verdicts().values()) == {True}


def test_on_the_stand_in_the_new_user_is_offered_what_they_like(mlclass, no_drawing):
    run = mlclass("run", "ex8", "--seed", 7, "--method", "L-BFGS-B")
    assert run.status == 0
    offered = re.findall(r"\((\w+)\) \d\.\d \d+", run.text.split("More useful")[1])
    assert offered == ["space"] * 10


def test_other_ratings_get_no_invented_titles_and_are_compared_with_nothing(mlclass):
    Path("data").mkdir()
    Y = np.array([[5, 0, 1], [0, 0, 0], [2, 4, 0]])
    savemat("data/ex8_movies.mat", {"Y": Y, "R": Y > 0})
    run = mlclass("run", "ex8")
    assert run.status == 0
    assert "Movie 2 3.2 0" in run.text  # Nobody rated it: the mean of 4, 5, 1, 2 and 4.
    assert verdicts()["Cost at λ = 0"] is verdicts()["The ten highest predictions"] is None


def test_every_stand_in_movie_has_a_title_of_its_own():
    assert len(set(stand_ins.titles())) == len(stand_ins.ratings()["Y"])


@pytest.mark.parametrize(
    "contents",
    [
        b"1 Caf\xe9 (1990)\n2 2 Days\n",
        b"\r\n 1\tCaf\xe9 (1990) \r\n\r\n2   2 Days",
        b"1 Caf\xe9 (1990)\r2 2 Days\r",
    ],
)
def test_titles_as_people_save_them(contents, tmp_path):
    (tmp_path / "movie_ids.txt").write_bytes(contents)
    assert loadMovieList(folder=tmp_path) == ["Café (1990)", "2 Days"]


@pytest.mark.parametrize(
    ("contents", "said"),
    [(b"", "is empty"), (b"1 One\n3 Three", "line 2: expected the number 2"), (b"1", "line 1")],
)
def test_titles_that_cannot_be_trusted(contents, said, tmp_path):
    (tmp_path / "movie_ids.txt").write_bytes(contents)
    with pytest.raises(BadInput, match=said):
        loadMovieList(folder=tmp_path)
