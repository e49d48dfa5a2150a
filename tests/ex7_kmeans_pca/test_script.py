"""ex7's script, on the course's files and on others."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.io import savemat

from coursekit import BadInput
from ex7_kmeans_pca import load_data


def test_the_courses_figures(mlclass, course_file):
    run = mlclass("run", "ex7", "--data-dir", course_file("bird_small.png").parent)
    assert run.status == 0
    for figure in ["1, 3, 2", "2.428301", "65920", "-0.707107", "1.481274", "-1.047419"]:
        assert figure in run.out


def test_images_of_the_faces_width_and_a_photograph_in_one_colour(mlclass):
    Path("data").mkdir()
    savemat("data/ex7faces.mat", {"X": np.random.default_rng(0).normal(0, 40, (120, 1024))})
    Image.new("RGB", (5, 3), "red").save("data/bird_small.png")
    assert mlclass("run", "ex7").status == 0
    checks = {
        each["name"]: each
        for each in json.loads(Path("results/results.json").read_text())["checks"]
    }
    assert checks["Shape of Z"]["actual"] == [120, 100]
    assert checks["Variance kept plus squared error (%)"]["passed"] is True
    assert checks["Bits before and after"]["passed"] is None


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P"])
def test_a_png_of_any_kind_gives_red_green_and_blue(mode, tmp_path):
    Image.new("RGB", (4, 2), (51, 51, 51)).convert(mode).save(tmp_path / "bird_small.png")
    assert np.array_equal(load_data("bird_small", folder=tmp_path).A, np.full((2, 4, 3), 51))


def test_files_that_cannot_be_used(tmp_path):
    (tmp_path / "bird_small.png").write_text("<html>")
    savemat(tmp_path / "ex7data1.mat", {"X": np.ones((4, 3))})
    for name, said in {"bird_small": "not a PNG image", "ex7data1": "2 columns, not 3"}.items():
        with pytest.raises(BadInput, match=said):
            load_data(name, folder=tmp_path)
    Image.new("1", (1001, 1000)).save(tmp_path / "bird_small.png")
    with pytest.raises(BadInput, match="at most 1,000,000 pixels"):
        load_data("bird_small", folder=tmp_path)
